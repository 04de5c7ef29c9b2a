import { randomInt } from 'node:crypto';
import type { Mode } from '../boundary/closed/facts.ts';
import type { Vault } from './vault.ts';

export interface Account {
  readonly id: number;
  readonly name: string;
  readonly kind: 'local' | 'imap';
  readonly address: string;
  readonly aliases: readonly string[];
  readonly mode: Mode;
  readonly authRule: { readonly authservId: string | null } | null;
}

type Row = Omit<Account, 'aliases' | 'authRule'> & { aliases: string; authRule: string | null };

export const allAccounts = (vault: Vault): Account[] =>
  vault
    .all<Row>('SELECT id, name, kind, address, aliases, mode, auth_rule AS authRule FROM accounts')
    .map((row) => ({
      ...row,
      aliases: JSON.parse(row.aliases) as Account['aliases'],
      authRule: JSON.parse(row.authRule ?? 'null') as Account['authRule'],
    }));

export function insertAccount(vault: Vault, account: Omit<Account, 'id'>): Account {
  const { id } = vault.run(
    `INSERT INTO accounts (name, kind, address, aliases, mode, auth_rule)
     VALUES (@name, @kind, @address, @aliases, @mode, @authRule)`,
    {
      ...account,
      aliases: JSON.stringify(account.aliases),
      authRule: account.authRule && JSON.stringify(account.authRule),
    },
  );
  return { ...account, id };
}

export const addressesOf = ({ address, aliases }: Account): string[] => [address, ...aliases];

export function setMode(vault: Vault, account: number, mode: Mode): void {
  vault.run('UPDATE accounts SET mode = ? WHERE id = ?', mode, account);
}

export function setAliases(vault: Vault, account: number, aliases: readonly string[]): void {
  vault.run('UPDATE accounts SET aliases = ? WHERE id = ?', JSON.stringify(aliases), account);
}

export function setRelationsStale(vault: Vault, account: number): void {
  vault.run(
    'UPDATE accounts SET relations_stale = 1, relations_stamp = ? WHERE id = ?',
    randomInt(2 ** 47),
    account,
  );
}

/** While it stays the same, so does whom the owner knows. */
export const relationsStamp = (vault: Vault, account: number): number | undefined =>
  vault.column<number>('SELECT relations_stamp FROM accounts WHERE id = ?', account)[0];

export const accountsWithStaleRelations = (vault: Vault): number[] =>
  vault.column('SELECT id FROM accounts WHERE relations_stale');

export function setRelationsFresh(vault: Vault, account: number): void {
  vault.run('UPDATE accounts SET relations_stale = 0 WHERE id = ?', account);
}

export const ownerWroteName = (vault: Vault, name: string): boolean =>
  vault.get(
    'SELECT 1 FROM contacts WHERE name = @name UNION ALL SELECT 1 FROM accounts WHERE name = @name',
    { name },
  ) !== undefined;
