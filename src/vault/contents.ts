// A message's text. It comes in sealed and goes out sealed.
import { inflateRawSync } from 'node:zlib';
import type { Letter, Mention } from '../boundary/sealed/letter.ts';
import { Sealed, unseal, type Provenance } from '../boundary/sealed/sealed.ts';
import { firstIdOf } from './mint.ts';
import type { Vault } from './vault.ts';
import { indexable } from './words.ts';

/** The words of a longer body are indexed up to here. */
const INDEXED_CHARACTERS = 200_000;
/** Merging has to keep up with what is added, or SQLite does a whole level of it in one go. */
const CHARACTERS_PER_MERGED_PAGE = 1500;

export function insertContent(
  vault: Vault,
  id: number,
  letter: Sealed<Letter>,
  packed: Sealed<{ readonly raw: Uint8Array; readonly letter: Uint8Array }>,
): void {
  vault.run('INSERT INTO contents VALUES (?, @letter, @raw)', id, unseal(packed));
  for (const [position, { kind, value }] of unseal(letter).mentions.entries()) {
    vault.run('INSERT INTO mentions VALUES (?, ?, ?, ?)', id, position, kind, value);
  }
}

/** Call it once in a transaction: the index is written out whenever another statement comes between. */
export function indexWords(vault: Vault, letters: ReadonlyMap<number, Sealed<Letter>>): void {
  let characters = 0;
  for (const [id, letter] of letters) {
    const { subject, body, from } = unseal(letter);
    const sender = from ? `${from.name} ${from.address}` : '';
    const texts = [subject, body.slice(0, INDEXED_CHARACTERS), sender].map(indexable);
    vault.run('INSERT INTO words (rowid, subject, body, sender) VALUES (?, ?, ?, ?)', id, texts);
    characters += texts.join('').length;
  }
  if (letters.size === 0) return;
  const pages = Math.ceil(characters / CHARACTERS_PER_MERGED_PAGE) + letters.size;
  vault.run("INSERT INTO words (words, rank) VALUES ('merge', ?)", BigInt(pages));
}

export function letterOf(vault: Vault, id: number): Sealed<Letter> | undefined {
  const [packed] = vault.column<Buffer>('SELECT letter FROM contents WHERE id = ?', id);
  if (!packed) return undefined;
  const letter = JSON.parse(inflateRawSync(packed).toString()) as Letter;
  return new Sealed(letter, provenanceOf(letter));
}

export function rawOf(vault: Vault, id: number): Sealed<Uint8Array> | undefined {
  const [packed] = vault.column<Buffer>('SELECT raw FROM contents WHERE id = ?', id);
  const letter = letterOf(vault, id);
  return packed && letter && new Sealed(inflateRawSync(packed), letter.provenance);
}

/** The next of an account's messages that still have their text. */
export const storedAfter = (vault: Vault, account: number, after: number, limit: number) =>
  vault.column<number>(
    'SELECT id FROM contents WHERE id > ? AND id >= ? AND id < ? ORDER BY id LIMIT ?',
    after,
    firstIdOf(account),
    firstIdOf(account + 1),
    limit,
  );

const provenanceOf = ({ from, to, cc }: Letter): Provenance => ({
  source: 'mail',
  readers: [...(from ? [from] : []), ...to, ...cc].map(({ address }) => address),
});

/** What a message mentions at that position, and the party with that address if there is one. */
export const mentionAt = (vault: Vault, message: number, position: number) =>
  vault.get<{ kind: Mention['kind']; party: number | null; known: 0 | 1 | null }>(
    `SELECT x.kind, p.id AS party, p.standing != 'stranger' AS known
     FROM mentions x JOIN messages m ON m.id = x.message_id
     LEFT JOIN parties p ON p.account_id = m.account_id AND p.address = x.value
     WHERE x.message_id = ? AND x.position = ?`,
    message,
    position,
  );
