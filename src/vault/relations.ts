// What is needed to relate a message to the people whom the owner knows. It holds addresses and
// names, so it comes out sealed.
import type { Standing } from '../boundary/closed/facts.ts';
import { Sealed } from '../boundary/sealed/sealed.ts';
import { firstIdOf } from './mint.ts';
import type { Vault } from './vault.ts';

export interface KnownParty {
  readonly id: number;
  readonly address: string;
  readonly names: readonly string[];
}

export interface Looks {
  /** Empty if the name is too short to tell. */
  readonly looks: string;
  readonly disguised: 0 | 1;
}

export interface Unrelated {
  readonly id: number;
  readonly party: number | null;
  readonly looks: string | null;
  readonly disguised: 0 | 1 | null;
  readonly own: 0 | 1;
  readonly authenticated: 0 | 1;
  readonly signs: number;
  readonly standing: Standing;
  readonly imitates: number | null;
  readonly address: string | null;
  readonly name: string | null;
  readonly partyStanding: Standing | null;
  readonly mentionsUnknown: 0 | 1;
}

const sealed = <T>(rows: T) => new Sealed(rows, { source: 'mail', readers: [] });

/** Each known party, with the names that are attested for them. */
export const knownParties = (vault: Vault, account: number): Sealed<KnownParty[]> =>
  sealed(
    vault
      .column<string>(
        `SELECT json_object('id', id, 'address', address, 'names', json((
           SELECT json_group_array(name) FROM names WHERE party_id = p.id AND attested)))
         FROM parties p WHERE account_id = ? AND standing != 'stranger'`,
        account,
      )
      .map((json) => JSON.parse(json) as KnownParty),
  );

/** Up to `limit` of an account's messages, from that id on. */
export const messagesToRelate = (vault: Vault, account: number, from: number, limit: number) =>
  sealed(
    vault.all<Unrelated>(
      `SELECT m.id, m.own, m.authenticated, m.signs, m.standing, m.imitates_id AS imitates,
         p.id AS party, p.looks, p.disguised, p.address, n.name, p.standing AS partyStanding,
         EXISTS (
           SELECT 1 FROM mentions x
           WHERE x.message_id = m.id AND x.kind = 'address' AND x.value IS NOT p.address
             AND NOT EXISTS (
               SELECT 1 FROM parties k
               WHERE k.account_id = m.account_id AND k.address = x.value AND k.standing != 'stranger')
         ) AS mentionsUnknown
       FROM messages m LEFT JOIN parties p ON p.id = m.sender_id LEFT JOIN names n ON n.id = m.name_id
       WHERE m.id >= ? AND m.id < ? ORDER BY m.id LIMIT ?`,
      from,
      firstIdOf(account + 1),
      limit,
    ),
  );

export function setRelation(
  vault: Vault,
  relation: Pick<Unrelated, 'id' | 'standing' | 'signs' | 'imitates'>,
): void {
  vault.run(
    'UPDATE messages SET standing = @standing, signs = @signs, imitates_id = @imitates WHERE id = @id',
    relation,
  );
}

export function setLooks(vault: Vault, party: number, looks: Looks): void {
  vault.run('UPDATE parties SET looks = @looks, disguised = @disguised WHERE id = ?', party, looks);
}

/** A sender is regular after this many authenticated messages. */
const REGULAR = 3;
const TWINS = `parties plain JOIN parties fake USING (account_id, looks)`;
const BEFORE_THE_FAKE = `
  plain.looks != '' AND plain.disguised = 0 AND fake.disguised = 1
  AND m.sender_id = plain.id AND m.authenticated
  AND m.received < (SELECT min(received) FROM messages WHERE sender_id = fake.id)`;

/** The sender whose plain domain this party's disguises, and who was regular before this one wrote. */
export const regularDisguisedBy = (vault: Vault, party: number): number | null =>
  vault.column<number>(
    `SELECT plain.id FROM ${TWINS}, messages m WHERE fake.id = ? AND ${BEFORE_THE_FAKE}
     GROUP BY plain.id HAVING count(*) >= ${REGULAR} ORDER BY plain.id LIMIT 1`,
    party,
  )[0] ?? null;

/** Whether a message from that one on could show a disguise for what it is. Sync goes newest first. */
export const exposesDisguise = (vault: Vault, account: number, from: number): boolean =>
  vault.get(
    `SELECT 1 FROM messages m CROSS JOIN ${TWINS} WHERE m.id >= ? AND m.id < ? AND ${BEFORE_THE_FAKE}`,
    from,
    firstIdOf(account + 1),
  ) !== undefined;

/** Those who are not contacts yet, by how often the owner wrote to them in person. */
export const frequentCorrespondents = (vault: Vault, account: number, limit: number) =>
  sealed(
    vault.all<{ address: string; messages: number }>(
      `SELECT p.address, count(*) AS messages FROM parties p JOIN recipients r ON r.party_id = p.id
       WHERE p.account_id = ? AND p.standing = 'correspondent' AND r.in_person
       GROUP BY p.id ORDER BY messages DESC, p.id LIMIT ?`,
      account,
      limit,
    ),
  );
