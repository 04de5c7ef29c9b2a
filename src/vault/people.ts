import { SECRET_SIGNS } from './messages.ts';
import { PARTY, type Party } from './parties.ts';
import type { Vault } from './vault.ts';
import { matchExpression } from './words.ts';

export type PartyMatch = 'address' | 'contact' | 'name' | 'claimed_name' | 'address_word';

const IN_SCOPE = 'p.account_id IN (SELECT value FROM json_each(@accounts))';
/** An address can be the code itself, so mail that carries one makes nobody findable. */
export const FINDABLE = `(p.standing != 'stranger'
  OR EXISTS (SELECT 1 FROM recipients WHERE party_id = p.id)
  OR EXISTS (SELECT 1 FROM messages
             WHERE sender_id = p.id AND NOT signs & ${SECRET_SIGNS}))`;
const NAMED = `p.id IN (
  SELECT party_id FROM names WHERE id IN (SELECT rowid FROM name_words WHERE name_words MATCH @words)`;

/** Strongest first. A party is reported under the first way that it matches. */
const WAYS: readonly [PartyMatch, condition: string, column?: string][] = [
  ['address', 'p.address = @query'],
  [
    'contact',
    "instr(' ' || replace(lower(c.name), '-', ' ') || ' ', ' ' || replace(@query, '-', ' ') || ' ')",
  ],
  ['name', `${NAMED} AND attested)`, 'name'],
  ['claimed_name', `${NAMED})`, 'name'],
  ['address_word', `${NAMED})`, 'address'],
];

export const WAYS_TO_MATCH = WAYS.length;

/** Whom an address stands for, as far as a session that typed it may be told. */
export const findableParty = (vault: Vault, account: number, address: string) =>
  vault.get<Party>(
    `${PARTY} WHERE p.account_id = ? AND p.address = ? AND ${FINDABLE}`,
    account,
    address,
  );

/** They have sent nothing but codes and reset links, so their address may be one. */
export const isUnfindable = (vault: Vault, party: number): boolean =>
  !vault.get(`SELECT 1 FROM parties p WHERE p.id = ? AND ${FINDABLE}`, party);

export function findParties(
  vault: Vault,
  accounts: readonly number[],
  query: string,
  limit: number,
) {
  const found = new Map<number, Party & { matched: PartyMatch }>();
  for (const [matched, condition, column] of WAYS) {
    const parties = vault.all<Party>(
      `${PARTY} WHERE ${condition} AND ${IN_SCOPE} AND ${FINDABLE}
       ORDER BY p.standing = 'stranger', p.id LIMIT @limit`,
      {
        accounts: JSON.stringify(accounts),
        query: query.trim().toLowerCase(),
        words: matchExpression(query, 'all', column),
        limit,
      },
    );
    for (const party of parties)
      if (!found.has(party.id)) found.set(party.id, { ...party, matched });
  }
  return [...found.values()].slice(0, limit);
}
