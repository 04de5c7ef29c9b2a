// Finds messages by closed facts and whole words. Every value is bound; none is put into the SQL.
import { bitsOf } from '../boundary/closed/bit-set.ts';
import { ATTACHMENT_KINDS, type AttachmentKind, type Sign } from '../boundary/closed/facts.ts';
import { ANY } from './any.ts';
import { messageRows, signBits, type MessageRow } from './messages.ts';
import { SPOKEN } from './threads.ts';
import type { Vault } from './vault.ts';
import { matchExpression } from './words.ts';

/** Columns that a filter can hold to a list of values. */
const LISTED = [
  'account_id',
  'sender_id',
  'thread_id',
  'standing',
  'role',
  'folder',
  'category',
  'urgency',
  'issue',
  'concerns',
  'confidence',
  'non_fit',
  'inference',
] as const;
const FLAGS = ['unread', 'flagged', 'authenticated', 'addresses_ai', 'own'] as const;

export type Filter = Partial<
  Record<(typeof LISTED)[number], readonly (string | number)[]> &
    Record<(typeof FLAGS)[number], boolean> & {
      to: readonly number[];
      label: readonly string[];
      requests: readonly string[];
      asks: boolean;
      unanswered: boolean;
      signs: readonly Sign[];
      withoutSigns: readonly Sign[];
      attachments: readonly AttachmentKind[];
      since: number;
      before: number;
      words: { text: string; match: 'all' | 'any'; in?: 'subject' | 'body' | 'sender' };
    }
> & { account_id: readonly number[] };

type Clause = readonly [sql: string, ...values: unknown[]];

/**
 * The other side has not answered. The owner's message is answered by one of its recipients, and
 * not by a forged claim to be one; it is also superseded by the owner's next. Nobody owes an answer
 * to what bounced, to an automatic reply, or to a forgery that landed in Sent.
 */
const UNANSWERED = `(m.role != 'sent' OR (m.own AND ${SPOKEN('m')} AND NOT EXISTS (
  SELECT 1 FROM messages back WHERE back.parent_id = m.id AND back.signs & ${signBits('bounce')}
    AND (SELECT count(*) FROM recipients WHERE message_id = m.id) = 1)))
AND NOT EXISTS (
  SELECT 1 FROM messages later
  WHERE later.thread_id = m.thread_id AND later.received > m.received AND ${SPOKEN('later')}
    AND (later.own OR (
      later.sender_id IN (SELECT party_id FROM recipients WHERE message_id = m.id)
      AND (later.authenticated OR (SELECT auth_rule IS NULL FROM accounts WHERE id = m.account_id)))))`;

/** Up to so many hits, fetching each is quicker than walking the mailbox from its newest message. */
const FEW_HITS = 300;

function matching(vault: Vault, expression: string): Clause {
  const hits = 'SELECT rowid FROM words WHERE words MATCH ?';
  const first = vault.column<number>(`${hits} LIMIT ${FEW_HITS + 1}`, expression);
  // The "+" keeps the plan on the time index.
  return first.length > FEW_HITS
    ? [`+m.id IN (${hits})`, expression]
    : [`m.id ${ANY}`, JSON.stringify(first)];
}

function clausesOf(vault: Vault, filter: Filter): Clause[] {
  const when = <T>(value: T | undefined, clause: (value: T) => Clause): Clause[] =>
    value === undefined ? [] : [clause(value)];
  const json = JSON.stringify;
  return [
    // First, so that a row is fetched only for a hit.
    ...when(filter.words, ({ text, match, in: column }) =>
      matching(vault, matchExpression(text, match, column)),
    ),
    ['NOT m.gone'],
    ...(filter.role || filter.thread_id ? [] : [["m.role NOT IN ('junk', 'trash')"] as const]),
    ...LISTED.flatMap((column) => when(filter[column], (values) => oneOf(column, values))),
    ...FLAGS.flatMap((column) => when(filter[column], (on) => [`m.${column} = ?`, Number(on)])),
    ...when(filter.since, (time) => ['m.received >= ?', time]),
    ...when(filter.before, (time) => ['m.received < ?', time]),
    ...when(filter.signs, (signs) => ['m.signs & ?', signBits(...signs)]),
    ...when(filter.withoutSigns, (signs) => ['NOT m.signs & ?', signBits(...signs)]),
    ...when(filter.attachments, (kinds) => [
      'm.attachment_kinds & ?',
      bitsOf(ATTACHMENT_KINDS, kinds),
    ]),
    ...when(filter.to, (ids) => [
      `m.id IN (SELECT message_id FROM recipients WHERE party_id ${ANY})`,
      json(ids),
    ]),
    ...when(filter.label, (labels) => [
      `EXISTS (SELECT 1 FROM json_each(m.labels) WHERE value ${ANY})`,
      json(labels),
    ]),
    ...when(filter.asks, (asks) => ["(m.requests != '[]') = ?", Number(asks)]),
    ...when(filter.requests, (classes) => [
      `EXISTS (SELECT 1 FROM json_each(m.requests) WHERE value ->> 'class' ${ANY})`,
      json(classes),
    ]),
    ...when(filter.unanswered, (is) => [`(${UNANSWERED}) = ?`, Number(is)]),
  ];
}

function oneOf(column: (typeof LISTED)[number], values: readonly unknown[]): Clause {
  const name = column === 'account_id' ? '+m.account_id' : `m.${column}`;
  return values.length === 1
    ? [`${name} = ?`, values[0]]
    : [`${name} ${ANY}`, JSON.stringify(values)];
}

function where(clauses: readonly Clause[]): Clause {
  return [
    `WHERE ${clauses.map(([sql]) => sql).join(' AND ')}`,
    ...clauses.flatMap(([, ...values]) => values),
  ];
}

/** Newest first, starting after the message `cursor`. */
export function findMessages(
  vault: Vault,
  filter: Filter,
  limit: number,
  cursor?: number,
): MessageRow[] {
  const clauses = clausesOf(vault, filter);
  if (cursor !== undefined) {
    clauses.push(['(m.received, m.id) < (SELECT received, id FROM messages WHERE id = ?)', cursor]);
  }
  const [sql, ...values] = where(clauses);
  return messageRows(vault, `${sql} ORDER BY m.received DESC, m.id DESC LIMIT ?`, ...values, limit);
}

export function countMessages(vault: Vault, filter: Filter): number {
  const [sql, ...values] = where(clausesOf(vault, filter));
  return vault.column<number>(`SELECT count(*) FROM messages m ${sql}`, ...values)[0] ?? 0;
}

/** The largest groups first. */
export function countMessagesBy(
  vault: Vault,
  filter: Filter,
  column: (typeof LISTED)[number],
  limit: number,
) {
  const [sql, ...values] = where(clausesOf(vault, filter));
  return vault.all<{ value: string | number | null; count: number }>(
    `SELECT m.${column} AS value, count(*) AS count FROM messages m ${sql}
     GROUP BY +m.${column} ORDER BY count DESC, value LIMIT ?`,
    ...values,
    limit,
  );
}

/** Unanswered mail in the inbox that asks, is urgent, or is new from someone known, who goes first. */
export function needingOwner(
  vault: Vault,
  accounts: readonly number[],
  since: number,
  limit: number,
): MessageRow[] {
  const [sql, ...values] = where([
    ...clausesOf(vault, { account_id: accounts, role: ['inbox'], since, withoutSigns: ['list'] }),
    [`(m.standing != 'stranger' OR m.category IS NOT 'scam')`],
    [
      `(m.requests != '[]' OR m.urgency = 'high' OR (m.unread AND (m.standing != 'stranger' OR m.signs & ?)))`,
      signBits('bounce'),
    ],
    [UNANSWERED],
  ]);
  return messageRows(
    vault,
    `${sql}
     ORDER BY m.standing = 'stranger', m.urgency IS NOT 'high', m.received DESC, m.id DESC LIMIT ?`,
    ...values,
    limit,
  );
}

export const talliesOf = (vault: Vault, account: number) =>
  vault.all<Pick<MessageRow, 'role' | 'unread' | 'inference'> & { messages: number }>(
    'SELECT role, unread, inference, messages FROM tallies WHERE account_id = ?',
    account,
  );
