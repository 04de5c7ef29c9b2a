// Deletes text. The rows of messages and drafts stay, blank, so that no reference names another.
// What is deleted lingers in free pages until the vault is rewritten.
import { unseal } from '../boundary/sealed/sealed.ts';
import { setRelationsStale } from './accounts.ts';
import { ANY } from './any.ts';
import { letterOf } from './contents.ts';
import { accountOf } from './mint.ts';
import { preference } from './preferences.ts';
import { OF_A_MESSAGE } from './tables.ts';
import { rememberAddress, rememberMessageId } from './tombstones.ts';
import type { Vault } from './vault.ts';

/** Everything that is to go, by number. */
export interface Erasure {
  readonly messages: readonly number[];
  readonly drafts: readonly number[];
  readonly pages: readonly number[];
  /** The entries of the log that lose their text. */
  readonly entries: readonly number[];
  readonly addresses: readonly string[];
  /** It is all of removed accounts, and may be fetched again if one is added again. */
  readonly ofRemoved?: true;
}

/** Set with the deletion and cleared by the rewrite, so that a kill between the two is made good. */
export const rewriteDue = preference('rewrite_due', false);

export const textsFrom = (vault: Vault, messages: readonly number[]): number[] =>
  vault.column(
    `SELECT DISTINCT text_id FROM text_sources WHERE message_id ${ANY}`,
    JSON.stringify(messages),
  );

/** Those whose standing may rest on these messages. */
export const correspondentsIn = (vault: Vault, messages: readonly number[]): string[] =>
  vault.column(
    `SELECT DISTINCT address FROM parties JOIN recipients ON party_id = id WHERE message_id ${ANY}`,
    JSON.stringify(messages),
  );

const REMOVED = 'account_id NOT IN (SELECT id FROM accounts)';

/** What removed accounts have left that still has its text. */
export const leftByRemoved = (vault: Vault) => ({
  messages: vault.column<number>(
    `SELECT id FROM contents JOIN messages USING (id) WHERE ${REMOVED}`,
  ),
  drafts: vault.column<number>(
    `SELECT id FROM draft_contents JOIN drafts USING (id) WHERE ${REMOVED}`,
  ),
  parties: vault.column<number>(`SELECT id FROM parties WHERE ${REMOVED}`),
});

/** Their tombstones will then match no other copy of the same mail. */
export function disownRemoved(vault: Vault): void {
  vault.run(`UPDATE messages SET identity = 'removed ' || id WHERE ${REMOVED}`);
  vault.run(
    `UPDATE draft_contents SET claim = hex(randomblob(16))
     WHERE id IN (SELECT id FROM drafts WHERE ${REMOVED})`,
  );
}

/** Call it in a transaction. */
export function deleteText(vault: Vault, { messages, drafts, pages, entries, addresses }: Erasure) {
  const run = (sql: string, ids: readonly unknown[]) => vault.run(sql, JSON.stringify(ids));
  const parties = partiesIn(vault, messages, addresses);

  run(`DELETE FROM texts WHERE id ${ANY}`, textsFrom(vault, messages));
  blankMessages(vault, messages);
  for (const messageId of vault.column<string>(
    `SELECT claim FROM draft_contents JOIN drafts USING (id) WHERE attempts > 0 AND id ${ANY}`,
    JSON.stringify(drafts),
  ))
    rememberMessageId(vault, messageId);
  run(`DELETE FROM draft_contents WHERE id ${ANY}`, drafts);
  run(`DELETE FROM draft_recipients WHERE draft_id ${ANY}`, drafts);
  run(`DELETE FROM draft_sources WHERE draft_id ${ANY}`, drafts);
  run(`UPDATE drafts SET due = NULL WHERE id ${ANY}`, drafts);
  run(`UPDATE pages SET title = 'Erased', body = '' WHERE id ${ANY}`, pages);
  run(`DELETE FROM log_texts WHERE seq ${ANY}`, entries);
  const contacts = run(`DELETE FROM contacts WHERE address ${ANY}`, addresses).changes;
  for (const address of addresses) rememberAddress(vault, address);
  for (const party of parties) forgetUnused(vault, party);
  // As for a mistyped address. A rewrite would cost the copy from before an upgrade.
  if ([messages, drafts, pages, entries, parties].flat().length + contacts === 0) return;

  // Until then an index keeps each word, with a note that its row is gone. Twice, because the
  // first may only finish a merge that had copied the word already.
  for (const index of ['words', 'words', 'name_words', 'name_words'])
    vault.run(`INSERT INTO ${index} (${index}) VALUES ('optimize')`);
  rewriteDue.write(vault, true);
}

export function blankMessages(vault: Vault, messages: readonly number[]): void {
  const ids = JSON.stringify(messages);
  for (const [table, column] of Object.entries(OF_A_MESSAGE))
    vault.run(`DELETE FROM ${table} WHERE ${column} ${ANY}`, ids);
  vault.run(`UPDATE messages SET parent_id = NULL WHERE parent_id ${ANY}`, ids);
  // Its tombstone comes last: a message that has one can no longer be changed.
  vault.run(
    `UPDATE messages SET gone = 1, size = 0, parent_id = NULL, claim = NULL, sender_id = NULL,
       name_id = NULL, imitates_id = NULL, signs = 0, attachment_kinds = 0, folder = NULL,
       labels = '[]', category = NULL, urgency = NULL, issue = NULL, concerns = NULL,
       addresses_ai = NULL, confidence = NULL, requests = NULL, non_fit = NULL, missing_field = NULL
     WHERE id ${ANY}`,
    ids,
  );
  vault.run(`REPLACE INTO erased_messages SELECT identity FROM messages WHERE id ${ANY}`, ids);
}

const partiesIn = (vault: Vault, messages: readonly number[], addresses: readonly string[]) =>
  vault.all<{ id: number; address: string }>(
    `SELECT id, address FROM parties WHERE address ${ANY}
       OR id IN (SELECT sender_id FROM messages WHERE id ${ANY})
       OR id IN (SELECT party_id FROM recipients WHERE message_id ${ANY})`,
    [addresses, messages, messages].map((list) => JSON.stringify(list)),
  );

/** Drops each name that only erased mail gave a party, and the party if nothing else knows of it. */
function forgetUnused(vault: Vault, { id, address }: { id: number; address: string }): void {
  const writtenTo = vault.column<number>(
    'SELECT message_id FROM recipients WHERE party_id = ?',
    id,
  );
  const unused = new Map(
    vault
      .all<{ id: number; name: string }>(
        `SELECT id, name FROM names n WHERE party_id = @id
           AND NOT EXISTS (SELECT 1 FROM messages WHERE sender_id = @id AND name_id = n.id)`,
        { id },
      )
      .map((row) => [row.name, row.id]),
  );
  for (const message of writtenTo) {
    const letter = unused.size > 0 && letterOf(vault, message);
    if (!letter) continue;
    const { to, cc, bcc } = unseal(letter);
    for (const each of [...to, ...cc, ...bcc])
      if (each.address === address) unused.delete(each.name);
  }
  const names = JSON.stringify([...unused.values()]);
  vault.run(`DELETE FROM name_words WHERE rowid ${ANY}`, names);
  vault.run(`DELETE FROM names WHERE id ${ANY}`, names);
  // Whatever was marked as imitating them is judged again.
  setRelationsStale(vault, accountOf(id));
  if (writtenTo.length > 0) return;
  vault.run(
    `DELETE FROM parties WHERE id = @id AND standing != 'self'
       AND address NOT IN (SELECT address FROM contacts)
       AND NOT EXISTS (SELECT 1 FROM messages WHERE sender_id = @id)`,
    { id },
  );
}
