// Finds where a message or a person has left text. It reads sealed text, and gives back numbers.
import { DAY } from '../boundary/closed/durations.ts';
import { unseal } from '../boundary/sealed/sealed.ts';
import { ANY } from './any.ts';
import { letterOf, rawOf } from './contents.ts';
import { outgoingOf } from './draft-contents.ts';
import { finderOf, folded, stringsIn, wordsIn } from './needles.ts';
import type { Vault } from './vault.ts';
import { matchExpression } from './words.ts';

const among = <Value = number>(vault: Vault, sql: string, list: Iterable<unknown>): Value[] =>
  vault.column<Value>(sql, JSON.stringify([...list]));

function textOfMessage(vault: Vault, id: number): string {
  const letter = letterOf(vault, id);
  return letter ? folded(stringsIn(unseal(letter)).join('\n')) : '';
}

function textOfDraft(vault: Vault, id: number): string {
  const outgoing = outgoingOf(vault, id);
  return outgoing ? folded(stringsIn(unseal(outgoing)).join('\n')) : '';
}

/** Someone to be erased, by one address. */
export class Person {
  readonly parties: readonly number[];
  /** What they have been called, by themselves or by the owner. */
  readonly names: readonly string[];
  readonly #vault: Vault;
  readonly #hasAddress: (text: string) => boolean;
  readonly #hasName: (text: string) => boolean;
  readonly #read = new Map<number, 'address' | 'name' | null>();

  constructor(vault: Vault, address: string) {
    const addresses = [address];
    this.#vault = vault;
    this.parties = among(vault, `SELECT id FROM parties WHERE address ${ANY}`, addresses);
    this.names = [
      ...among<string>(vault, `SELECT name FROM names WHERE party_id ${ANY}`, this.parties),
      ...among<string>(vault, `SELECT name FROM contacts WHERE address ${ANY}`, addresses),
    ];
    this.#hasAddress = finderOf(addresses);
    // One word is too little to know a person by.
    this.#hasName = finderOf(this.names.filter((name) => wordsIn(name).length > 1));
  }

  /** Reads each message once, so that asking again costs only what has come since. */
  messagesWith(what: 'address' | 'name'): number[] {
    if (this.parties.length === 0 && what === 'name') return [];
    const all = this.#vault.column<number>('SELECT id FROM messages');
    for (const id of all) if (!this.#read.has(id)) this.#read.set(id, this.#traceIn(id));
    return all.filter((id) => this.#read.get(id) === what);
  }

  draftsWith(what: 'address' | 'name'): number[] {
    const has = what === 'address' ? this.#hasAddress : this.#hasName;
    return this.#vault
      .column<number>('SELECT id FROM draft_contents')
      .filter((id) => has(textOfDraft(this.#vault, id)));
  }

  #traceIn(id: number): 'address' | 'name' | null {
    const text = textOfMessage(this.#vault, id);
    if (this.#hasAddress(text)) return 'address';
    const raw = rawOf(this.#vault, id);
    const bytes = raw && Buffer.from(unseal(raw)).toString('latin1').toLowerCase();
    if (bytes && this.#hasAddress(bytes)) return 'address';
    return this.#hasName(text) ? 'name' : null;
  }
}

export const sentBy = (vault: Vault, parties: readonly number[]): number[] =>
  among(vault, `SELECT id FROM messages WHERE sender_id ${ANY}`, parties);

/** Replies to these, and replies to those. Each may quote what it answers. */
export const repliesBelow = (vault: Vault, messages: Iterable<number>): number[] =>
  among(
    vault,
    `WITH RECURSIVE below (id) AS (
       SELECT id FROM messages WHERE parent_id ${ANY}
       UNION SELECT m.id FROM messages m JOIN below ON m.parent_id = below.id)
     SELECT id FROM below`,
    messages,
  );

/** These, and the same mail in any other account, if they still have their text. */
export const withTwins = (vault: Vault, messages: Iterable<number>): number[] =>
  among(
    vault,
    `SELECT id FROM messages WHERE identity IN (SELECT identity FROM messages WHERE id ${ANY})
       AND identity NOT IN (SELECT identity FROM erased_messages)`,
    messages,
  );

export const messagesOfThreads = (vault: Vault, threads: readonly number[]): number[] =>
  among(vault, `SELECT id FROM messages WHERE thread_id ${ANY}`, threads);

export const draftsFrom = (vault: Vault, messages: Iterable<number>): number[] =>
  among(vault, `SELECT DISTINCT draft_id FROM draft_sources WHERE message_id ${ANY}`, messages);

/** Each draft that was handed over, with its copy in the mailbox. A provider may rewrite a Message-ID. */
export function copiesOfDrafts(vault: Vault): { draft: number; message: number }[] {
  const handed = vault.all<{ id: number; claim: string; date: number }>(
    'SELECT id, claim, date FROM draft_contents JOIN drafts USING (id) WHERE attempts > 0',
  );
  const since = handed.reduce((first, { date }) => Math.min(first, date - DAY), Infinity);
  return vault
    .column<number>('SELECT id FROM messages WHERE received >= ? AND own', since)
    .flatMap((message) => {
      const letter = letterOf(vault, message);
      if (!letter) return [];
      const { messageId, date } = unseal(letter);
      const claimed = handed.filter(({ claim }) => claim === messageId);
      const drafts = claimed.length > 0 ? claimed : handed.filter((each) => each.date === date);
      return drafts.map(({ id }) => ({ draft: id, message }));
    });
}

const REFERENCE = /\b[a-z]-\d+\b/g;
const SHORTEST_TELLING_WORD = 4;

interface Going {
  readonly messages: readonly number[];
  readonly drafts: readonly number[];
  readonly refs: ReadonlySet<string>;
  readonly needles: readonly string[];
}

/**
 * The pages and logged texts that tell of what is going: by a reference, a name or an address, or by
 * a word that stands in no mail that stays, as when a session searched for it.
 */
export function tellingOf(vault: Vault, { messages, drafts, refs, needles }: Going) {
  const words = new Set<string>();
  for (const id of messages) for (const word of wordsIn(textOfMessage(vault, id))) words.add(word);
  for (const id of drafts) for (const word of wordsIn(textOfDraft(vault, id))) words.add(word);
  const [going, known] = [JSON.stringify(messages), new Map<string, boolean>()];
  const isOnlyThere = (word: string): boolean => {
    if (word.length < SHORTEST_TELLING_WORD || !words.has(word)) return false;
    const sql = `SELECT 1 FROM words WHERE words MATCH ? AND NOT +rowid ${ANY}`;
    return known.getOrInsertComputed(
      word,
      () => !vault.get(sql, matchExpression(word, 'all'), going),
    );
  };
  const hasNeedle = finderOf(needles);
  const tells = (text: string, data = ''): boolean =>
    (`${text} ${data}`.match(REFERENCE) ?? []).some((ref) => refs.has(ref)) ||
    hasNeedle(folded(text)) ||
    wordsIn(text).some(isOnlyThere);

  const pages = vault
    .all<{ id: number; text: string }>(
      "SELECT id, title || ' ' || body AS text FROM pages WHERE body != ''",
    )
    .filter(({ text }) => tells(text));
  const entries = vault.column<number>('SELECT seq FROM log_texts').filter((seq) => {
    const { text = '', data = '' } =
      vault.get<{ text: string; data: string }>(
        'SELECT text, data FROM log_texts JOIN log USING (seq) WHERE seq = ?',
        seq,
      ) ?? {};
    return tells(valuesOf(text), data);
  });
  return { pages: pages.map(({ id }) => id), entries };
}

/** Most logged text is JSON, whose escapes would hide a word and whose keys are nobody's words. */
function valuesOf(text: string): string {
  try {
    return stringsIn(JSON.parse(text)).join('\n');
  } catch {
    return text;
  }
}
