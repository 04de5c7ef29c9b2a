// An account as the operator names it.
import { allAccounts, type Account } from '../../vault/accounts.ts';
import { connectionOf } from '../../vault/connections.ts';
import type { Vault } from '../../vault/vault.ts';
import type { Options } from '../options.ts';
import { inert, nextCommand } from '../print.ts';
import { usage } from '../usage.ts';

export function accountNamed(vault: Vault, name: string): Account {
  const account = allAccounts(vault).find((each) => each.name === name);
  if (account) return account;
  throw usage(
    `There is no account named ${inert(name)}.`,
    '"postern account list" shows their names.',
  );
}

export function connectedAccount(vault: Vault, name: string) {
  const account = accountNamed(vault, name);
  const connection = connectionOf(vault, account.id)?.connection;
  if (connection) return { account, connection };
  throw usage('A practice mailbox has no credential.', 'There is nothing to do.');
}

/** The code that dials knows no account, so its remedies leave it and the vault to be filled in. */
export const naming = (options: Options, name: string, words: string): string =>
  words.replace(/(?<=")postern account login NAME ?([^"]*)/, (_, flags: string) =>
    nextCommand(options, 'account', 'login', name, ...flags.split(' ').filter(Boolean)),
  );
