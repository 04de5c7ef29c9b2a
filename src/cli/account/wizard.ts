// `account add` at a terminal: it asks for whatever the arguments left out.
import type { Access } from '../../actions/accounts.ts';
import type { Mode } from '../../boundary/closed/facts.ts';
import type { Connection, Purpose } from '../../boundary/connection.ts';
import { parseEndpoint } from '../../mail/endpoint.ts';
import { offeredCertificate } from '../../mail/pin.ts';
import { PRESETS, providerOf } from '../../mail/presets.ts';
import { Trouble } from '../../mail/trouble.ts';
import { askOne, askText, askYes, passing, tell } from '../ask.ts';
import { address as readAddress, authservName, ownerName } from '../options.ts';
import { tryCredentials, withTrust } from './access.ts';
import { credentialsFor } from './credentials.ts';
import type { AddOptions } from './plan.ts';

const MODES: Record<Mode, string> = {
  'read-only': 'read-only: search and triage, and change nothing',
  'draft-only': 'draft-only: also file mail, and put drafts in Drafts for you to send',
  send: 'send: also send what you approve',
};

const PROVIDERS = {
  ...Object.fromEntries(Object.entries(PRESETS).map(([name, { title }]) => [name, title])),
  other: 'Another IMAP server',
};

export async function askForAccount(
  given: AddOptions,
  named: string | undefined,
  taken: readonly string[],
) {
  const address = given.address ?? readAddress(await askText('Your address', passing(readAddress)));
  const unique = (text: string) =>
    taken.includes(text) ? 'That name is taken.' : passing(ownerName)(text);
  const name = named ?? (await askText('A name for this account, such as work', unique));
  const chosen = given.imap
    ? given.provider
    : (given.provider ??
      (await askOne<string>('Who hosts it?', PROVIDERS, providerOf(address) ?? 'other')));
  const preset = PRESETS[chosen ?? ''];
  const mode = given.mode ?? (await askOne('What may a session do?', MODES, 'read-only'));
  const options = { ...given, address, mode, provider: preset && chosen };

  const server = (protocol: 'imap' | 'smtp') =>
    askText(
      `The ${protocol.toUpperCase()} server, as ${protocol}s://USER@HOST:PORT (or ${protocol}:// for STARTTLS)`,
      passing((text) => parseEndpoint(text, protocol, address)),
      preset?.[protocol],
    );
  // Bridge picks other ports when these are taken.
  if (chosen === 'other' || chosen === 'proton') {
    options.imap ??= await server('imap');
    if (mode === 'send') options.smtp ??= await server('smtp');
  }
  if (chosen === 'other') {
    tell(
      'A sender is believed only if your server vouches for them in an Authentication-Results header.',
    );
    options.authserv ??= await askText(
      "The name that begins your server's header (empty if it writes none)",
      passing(authservName),
    );
  }
  if (preset?.oauth && !options.clientId) {
    const ways = { password: 'An app password', oauth: 'OAuth, with a client id of your own' };
    if (!preset.password || (await askOne('How will you sign in?', ways)) === 'oauth') {
      options.clientId = await askText(
        'The id of your OAuth client (docs/providers.md says how to register one)',
      );
      options.deviceCode ??= preset.oauth.deviceUrl !== undefined;
    }
  }
  return { name, options };
}

/** Asks again after a wrong password, and offers to pin a certificate that no authority signed. */
export async function askForAccess(
  first: Connection,
  purposes: readonly Purpose[],
  options: AddOptions,
): Promise<Access> {
  let connection = first;
  let credentials = await credentialsFor(connection, purposes, options);
  for (;;) {
    try {
      return await tryCredentials({ connection, credentials }, purposes);
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      if (error.code === 'login_refused') {
        tell(`${error.server} refused that user name or password.`);
        credentials = await credentialsFor(connection, purposes, options);
      } else if (error.code === 'untrusted_certificate') {
        connection = await askToPin(connection, error);
      } else throw error;
    }
  }
}

async function askToPin(connection: Connection, trouble: Trouble): Promise<Connection> {
  const { host, port } = connection.imap;
  const protocol = trouble.server === `${host}:${port}` ? 'imap' : 'smtp';
  const { fingerprint256 } = await offeredCertificate(connection, protocol);
  tell(
    `No trusted authority signed the certificate of ${trouble.server}. Its SHA-256 fingerprint is\n${fingerprint256}`,
  );
  if (!(await askYes('Does the server itself show the same fingerprint?', false))) throw trouble;
  const flag = protocol === 'imap' ? 'fingerprint' : 'smtpFingerprint';
  return withTrust(connection, { [flag]: fingerprint256 });
}
