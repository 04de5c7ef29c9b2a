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

interface Staleness {
  readonly account: number;
  readonly stamp: number;
}

/** Each change gets a stamp of its own, so that a pass which began before it cannot clear it. */
export function setRelationsStale(vault: Vault, account: number): void {
  vault.run('UPDATE accounts SET relations_stale = ? WHERE id = ?', randomInt(1, 2 ** 48), account);
}

export const staleRelations = (vault: Vault) =>
  vault.all<Staleness>(
    'SELECT id AS account, relations_stale AS stamp FROM accounts WHERE relations_stale',
  );

export function setRelationsFresh(vault: Vault, staleness: Staleness): void {
  vault.run(
    'UPDATE accounts SET relations_stale = 0 WHERE id = @account AND relations_stale = @stamp',
    staleness,
  );
}

export const ownerWroteName = (vault: Vault, name: string): boolean =>
  vault.get(
    'SELECT 1 FROM contacts WHERE name = @name UNION ALL SELECT 1 FROM accounts WHERE name = @name',
    { name },
  ) !== undefined;
