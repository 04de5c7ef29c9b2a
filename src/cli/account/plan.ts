// Turns what the owner typed into an account's settings. Nothing here dials.
import type { Mode } from '../../boundary/closed/facts.ts';
import type { Connection, Login } from '../../boundary/connection.ts';
import { parseEndpoint } from '../../mail/endpoint.ts';
import { PRESETS, providerOf, type Preset } from '../../mail/presets.ts';
import type { Options } from '../options.ts';
import { usage } from '../usage.ts';

export interface LoginOptions extends Options {
  readonly smtp?: string;
  readonly passwordStdin?: boolean;
  readonly clientSecretStdin?: boolean;
  readonly deviceCode?: boolean;
  readonly fingerprint?: string;
  readonly smtpFingerprint?: string;
}

export interface AddOptions extends LoginOptions {
  readonly address?: string;
  readonly alias?: readonly string[];
  readonly provider?: string;
  readonly imap?: string;
  readonly mode?: Mode;
  readonly authserv?: string;
  readonly filesSentCopy?: boolean;
  readonly clientId?: string;
  readonly sendClientId?: string;
  readonly tenant?: string;
}

export function planAccount(name: string, options: AddOptions) {
  const { address, alias = [], mode = 'read-only', authserv } = options;
  if (!address) throw usage('The account needs an address.', 'Add --address.');
  const provider =
    options.provider ?? (options.imap ? providerAt(options.imap, address) : providerOf(address));
  const preset = provider === undefined ? undefined : PRESETS[provider];
  const imap = options.imap ?? preset?.imap;
  // An owner who names one server has not listed the preset's other.
  const smtp = options.smtp ?? (options.imap && !options.provider ? undefined : preset?.smtp);
  if (!imap) {
    throw usage(
      `No preset is known for ${address}.`,
      `Add --provider (${Object.keys(PRESETS).join(', ')}) or --imap imaps://USER@HOST:PORT.`,
    );
  }
  if (mode === 'send' && !smtp) {
    throw usage('The mode send needs an SMTP server.', 'Add --smtp smtps://USER@HOST:PORT.');
  }
  const connection: Connection = {
    provider: provider ?? null,
    imap: parseEndpoint(imap, 'imap', address),
    smtp: smtp ? parseEndpoint(smtp, 'smtp', address) : null,
    login: loginOf(options, preset),
    filesSentCopy: options.filesSentCopy ?? preset?.filesSentCopy ?? false,
    dailyBytes: preset?.dailyBytes ?? null,
  };
  const authRule = authserv ? ruleFor(authserv.toLowerCase()) : (preset?.authRule ?? null);
  return { account: { name, address, aliases: alias, mode, authRule }, connection };
}

/** A provider's limits and rule hold however its server was named. Anything can be on loopback. */
function providerAt(imap: string, address: string): string | undefined {
  const hostOf = (url = '') => parseEndpoint(url, 'imap', address).host;
  const host = hostOf(imap);
  return [providerOf(address) ?? [], Object.keys(PRESETS)]
    .flat()
    .find((name) => name !== 'proton' && hostOf(PRESETS[name]?.imap) === host);
}

function loginOf({ clientId, sendClientId, tenant }: AddOptions, preset?: Preset): Login {
  if (!clientId) {
    if (!preset || preset.password) return { kind: 'password' };
    throw usage(
      `${preset.title} takes only OAuth.`,
      'Add --client-id: docs/providers.md says how to get one.',
    );
  }
  if (!preset?.oauth) {
    throw usage(
      'OAuth is for gmail, microsoft365 and outlook.',
      'Name one with --provider, or leave out --client-id.',
    );
  }
  const { scopes, authorizeUrl, tokenUrl, deviceUrl } = preset.oauth;
  const at = (url: string) =>
    tenant ? url.replace('/organizations/', () => `/${encodeURIComponent(tenant)}/`) : url;
  const urls = {
    authorizeUrl: at(authorizeUrl),
    tokenUrl: at(tokenUrl),
    deviceUrl: deviceUrl && at(deviceUrl),
  };
  return {
    kind: 'oauth',
    read: { ...urls, clientId, scope: scopes.read },
    send: { ...urls, clientId: sendClientId ?? clientId, scope: scopes.send },
  };
}

/** A preset's name stands for its whole rule. */
export const ruleFor = (name: string) =>
  Object.entries(PRESETS).find(([preset]) => preset === name)?.[1].authRule ?? { authservId: name };
