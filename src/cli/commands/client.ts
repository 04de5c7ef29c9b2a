import {
  checkNewClient,
  issueToken,
  knownClient,
  narrowClient,
  revokeClient,
  rotateToken,
} from '../../actions/clients.ts';
import { consent, describePairing, findPairing } from '../../actions/pairing.ts';
import type { Mode } from '../../boundary/closed/facts.ts';
import { timeOf } from '../../boundary/closed/values.ts';
import { allAccounts } from '../../vault/accounts.ts';
import type { Client } from '../../vault/clients.ts';
import type { Vault } from '../../vault/vault.ts';
import { accountNamesOf, listClients, MODE_MEANINGS } from '../../views/clients.ts';
import { accountNamed } from '../account/named.ts';
import { askOne, askSome, atTerminal } from '../ask.ts';
import type { Options } from '../options.ts';
import { confirmOwner } from '../passphrase.ts';
import { inert, report, say, table, warn } from '../print.ts';
import { usage } from '../usage.ts';
import { withVault } from '../with-vault.ts';

interface ScopeOptions extends Options {
  readonly account?: readonly string[];
  readonly mode?: Mode;
}

export const pair = (options: ScopeOptions & { readonly name?: string }, code: string) =>
  withVault(options, async (vault) => {
    const { name, goesTo } = describePairing(vault, findPairing(vault, code));
    warn(`This gives access to ${inert(goesTo)}.`);
    warn('Go on only if the code is in your own browser, and you began connecting just now.');
    const client = await confirmed(vault, options, options.name ?? name);
    consent(vault, code, client);
    say(`Paired ${described(vault, client)}. The browser goes on by itself.`);
  });

/** The token alone goes to stdout, so that it can be piped to where it is kept. */
export const token = (options: ScopeOptions, name: string) =>
  withVault(options, async (vault) => {
    const client = await confirmed(vault, options, name);
    say(issueToken(vault, client));
    warn(`For ${described(vault, client)}. It is shown only now.`);
    warn('The client sends it in the header "Authorization: Bearer …".');
  });

export const rotate = (options: Options, name: string) =>
  withVault(options, async (vault) => {
    knownClient(vault, name);
    await confirmOwner(vault, options);
    say(rotateToken(vault, name));
    warn('It is shown only now. The old one is refused.');
  });

export const list = (options: Options) =>
  withVault(options, (vault) => {
    const clients = listClients(vault).map((client) => ({
      name: client.name,
      kind: client.kind,
      accounts: client.accounts,
      mode: client.highestMode,
      admitted: timeOf(client.admitted),
      last_call: client.lastCall === null ? null : timeOf(client.lastCall),
    }));
    const rows = clients.map(({ name, kind, accounts, mode, last_call }) => [
      name,
      kind,
      inert(accounts.join(', ')),
      mode,
      last_call ?? 'never',
    ]);
    const heads = ['Client', 'By', 'Accounts', 'Highest mode', 'Last call'];
    const none = ['No client may call over HTTP. "postern connect claude-ai" says how to add one.'];
    report(options, { clients }, rows.length > 0 ? table([heads, ...rows]) : none);
  });

export const narrow = (options: ScopeOptions, name: string) =>
  withVault(options, async (vault) => {
    if (!options.account && !options.mode)
      throw usage('Nothing to narrow.', 'Add --account or --mode.');
    const accounts = options.account && idsOf(vault, options.account);
    const client = await narrowClient(vault, name, { accounts, highestMode: options.mode });
    say(`Narrowed ${described(vault, client)}. Its queued work is void.`);
  });

export const revoke = (options: Options, name: string) =>
  withVault(options, async (vault) => {
    await revokeClient(vault, name);
    say(`Revoked ${name}. Its queued work is void.`);
  });

/** A new client with the scope that the owner chose, once they have given the passphrase. */
async function confirmed(vault: Vault, options: ScopeOptions, name: string): Promise<Client> {
  const accounts = idsOf(vault, options.account ?? (await chooseAccounts(vault)));
  const highestMode =
    options.mode ?? (atTerminal() ? await askOne('What may it do?', MODE_MEANINGS) : 'read-only');
  const client = { name, accounts, highestMode };
  checkNewClient(vault, client);
  await confirmOwner(vault, options);
  return client;
}

async function chooseAccounts(vault: Vault): Promise<readonly string[]> {
  const names = allAccounts(vault).map(({ name }) => name);
  if (names.length <= 1) return names;
  if (!atTerminal()) {
    throw usage(
      'This vault has several accounts.',
      'Name each that the client may reach with --account.',
    );
  }
  const choices = Object.fromEntries(names.map((name) => [name, name]));
  return askSome('Which accounts may it reach?', choices);
}

const idsOf = (vault: Vault, names: readonly string[]): number[] => [
  ...new Set(names.map((name) => accountNamed(vault, name).id)),
];

const described = (vault: Vault, client: Client): string =>
  `${client.name}: ${inert(accountNamesOf(vault, client).join(', '))}, at most ${client.highestMode}`;
