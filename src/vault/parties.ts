// Parties and contacts. An address is not sealed here, so the exit is what keeps it from a session.
import type { Standing } from '../boundary/closed/facts.ts';
import { addressesOf, setRelationsStale, type Account } from './accounts.ts';
import { accountOf, mint } from './mint.ts';
import type { Vault } from './vault.ts';
import { indexable } from './words.ts';

export interface Party {
  readonly id: number;
  readonly standing: Standing;
  /** The owner's name for them. */
  readonly contact: string | null;
}

export const PARTY = `
  SELECT p.id, p.standing, c.name AS contact FROM parties p LEFT JOIN contacts c USING (address)`;

export const partyById = (vault: Vault, id: number) =>
  vault.get<Party>(`${PARTY} WHERE p.id = ?`, id);

export const partyByAddress = (vault: Vault, account: number, address: string) =>
  vault.get<Party>(`${PARTY} WHERE p.account_id = ? AND p.address = ?`, account, address);

export const addressOfParty = (vault: Vault, id: number): string | undefined =>
  vault.column<string>('SELECT address FROM parties WHERE id = ?', id)[0];

export function ensureParty(vault: Vault, account: Account, address: string): number {
  const found = partyByAddress(vault, account.id, address);
  if (found) return found.id;
  const id = mint(vault, account.id, 'party');
  vault.run(
    "INSERT INTO parties VALUES (?, ?, ?, 'stranger', NULL, NULL)",
    id,
    account.id,
    address,
  );
  updateStanding(vault, account, address);
  return id;
}

/** Standing is worked out here and nowhere else. */
export function updateStanding(vault: Vault, account: Account, address: string): void {
  const { changes } = vault.run(
    `UPDATE parties SET standing = earned FROM (
       SELECT id AS party, CASE
         WHEN @self THEN 'self'
         WHEN address IN (SELECT address FROM contacts) THEN 'contact'
         WHEN EXISTS (SELECT 1 FROM recipients WHERE party_id = p.id AND in_person) THEN 'correspondent'
         ELSE 'stranger' END AS earned
       FROM parties p WHERE account_id = @account AND address = @address)
     WHERE id = party AND standing != earned`,
    { account: account.id, address, self: Number(addressesOf(account).includes(address)) },
  );
  if (changes > 0) setRelationsStale(vault, account.id);
}

export function ensureName(
  vault: Vault,
  party: number,
  { name, address }: { name: string; address: string },
  attested: boolean,
): number {
  const found = vault.get<{ id: number; attested: number }>(
    'SELECT id, attested FROM names WHERE party_id = ? AND name = ?',
    party,
    name,
  );
  if (attested && !found?.attested && partyById(vault, party)?.standing !== 'stranger') {
    setRelationsStale(vault, accountOf(party));
  }
  if (found) {
    if (attested && !found.attested)
      vault.run('UPDATE names SET attested = 1 WHERE id = ?', found.id);
    return found.id;
  }
  const { id } = vault.run(
    'INSERT INTO names VALUES (NULL, ?, ?, ?)',
    party,
    name,
    Number(attested),
  );
  vault.run(
    'INSERT INTO name_words (rowid, name, address) VALUES (?, ?, ?)',
    id,
    indexable(name),
    indexable(address),
  );
  return id;
}

export function insertRecipient(
  vault: Vault,
  message: number,
  party: number,
  inPerson: boolean,
): void {
  vault.run('INSERT OR IGNORE INTO recipients VALUES (?, ?, ?)', message, party, Number(inPerson));
}

export const recipientsOf = (vault: Vault, message: number): number[] =>
  vault.column('SELECT party_id FROM recipients WHERE message_id = ?', message);

export interface Contact {
  readonly name: string;
  readonly address: string;
}

export const allContacts = (vault: Vault): Contact[] =>
  vault.all('SELECT name, address FROM contacts ORDER BY name, address');

export function saveContact(vault: Vault, { name, address }: Contact): void {
  vault.run('REPLACE INTO contacts VALUES (?, ?)', address, name);
}

export function deleteContact(vault: Vault, address: string): void {
  vault.run('DELETE FROM contacts WHERE address = ?', address);
}

export const partyActivity = (vault: Vault, party: number) =>
  vault.get<{ received: number; sent: number; last: number | null }>(
    `SELECT count(*) AS received, max(received) AS last,
       (SELECT count(*) FROM recipients WHERE party_id = @party) AS sent
     FROM messages WHERE sender_id = @party`,
    { party },
  ) ?? { received: 0, sent: 0, last: null };
