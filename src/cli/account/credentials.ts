// Gets credentials from the owner: from a prompt, stdin or a sign-in, and never from an argument.
import { text } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import type { Access } from '../../actions/accounts.ts';
import type { Connection, OAuthClient, Purpose } from '../../boundary/connection.ts';
import { Secret } from '../../boundary/sealed/secret.ts';
import { signInWithBrowser } from '../../mail/oauth/browser.ts';
import { signInWithDeviceCode } from '../../mail/oauth/device-code.ts';
import { PRESETS } from '../../mail/presets.ts';
import { askSecret, askYes, atTerminal, tell } from '../ask.ts';
import { warn } from '../print.ts';
import { usage } from '../usage.ts';
import type { LoginOptions } from './plan.ts';

type Credentials = Access['credentials'];

export interface Asking extends LoginOptions {
  /** The password to read must not stand in for the one to send, which is its own or was revoked. */
  readonly sendsApart?: boolean;
}

/** The credentials for `purposes`, and the one to send with if it comes at no further cost. */
export async function credentialsFor(
  connection: Connection,
  purposes: readonly Purpose[],
  options: Asking,
): Promise<Credentials> {
  const { login, smtp } = connection;
  const preset = PRESETS[connection.provider ?? ''];
  if (login.kind === 'password') {
    const both = purposes.includes('read') && smtp !== null;
    const [first, second] = options.passwordStdin
      ? await linesOfStdin()
      : await askPasswords(preset?.password, both && purposes.includes('send'));
    if (!purposes.includes('read')) return { send: second ?? first };
    const send = second ?? (options.sendsApart ? undefined : first);
    return { read: first, ...(both && { send }) };
  }

  if (options.passwordStdin)
    throw usage('This account signs in with OAuth.', 'Leave out --password-stdin.');
  const [clientSecret = null] = options.clientSecretStdin
    ? await linesOfStdin()
    : preset?.oauth?.clientSecret
      ? [await asked("The OAuth client's secret", '--client-secret-stdin')]
      : [];
  if (isDeepStrictEqual(login.read, login.send)) {
    const credential = await signIn(login.read, 'read and send', clientSecret, options);
    return { read: credential, send: credential };
  }
  const credentials: Partial<Record<Purpose, Secret>> = {};
  for (const purpose of purposes) {
    credentials[purpose] = await signIn(login[purpose], purpose, clientSecret, options);
  }
  return credentials;
}

async function askPasswords(hint: string | undefined, both: boolean): Promise<Secret[]> {
  if (hint && atTerminal()) tell(hint);
  const first = await asked('Password', '--password-stdin');
  if (!both) return [first];
  const another = await askYes('Is there a separate password for sending?', false);
  return [first, another ? await askSecret('Password for sending') : first];
}

function asked(what: string, flag: string): Promise<Secret> {
  if (atTerminal()) return askSecret(what);
  throw usage(
    'A secret is needed, and there is no terminal to ask at.',
    `Pipe it in, with ${flag}.`,
  );
}

/** One secret: from stdin if `flag` was given, and otherwise from a prompt. */
export async function secretFrom(given: unknown, what: string, flag: string): Promise<Secret> {
  const [piped] = given ? await linesOfStdin() : [];
  return piped ?? asked(what, flag);
}

async function linesOfStdin(): Promise<Secret[]> {
  // A terminal would show what is typed.
  if (process.stdin.isTTY) return [await askSecret('The secret')];
  const lines = (await text(process.stdin)).split(/\r?\n|\r/).filter(Boolean);
  if (lines.length === 0) throw usage('Nothing came on stdin.', 'Pipe the secret in, on one line.');
  return lines.map((line) => new Secret(line));
}

function signIn(
  client: OAuthClient,
  purpose: string,
  clientSecret: Secret | null,
  { deviceCode }: LoginOptions,
): Promise<Secret> {
  const show = (url: string, code?: string) =>
    warn(`To let Postern ${purpose}, open this${code ? ` and enter ${code}` : ''}:\n${url}`);
  if (!deviceCode) return signInWithBrowser(client, clientSecret, show);
  if (client.deviceUrl) return signInWithDeviceCode(client, clientSecret, show);
  throw usage(
    'This provider gives no access to mail through a device code.',
    'Leave out --device-code, or use an app password.',
  );
}
