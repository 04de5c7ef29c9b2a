// A draft's closed facts. Its text and addresses are in `draft-contents.ts`.
import {
  GONE,
  isFixed,
  type Clearance,
  type Disclosure,
  type DraftKind,
  type DraftMachine,
  type DraftState,
  type Flaw,
  type Setback,
} from '../boundary/closed/drafts.ts';
import { DAY } from '../boundary/closed/durations.ts';
import type { RefusalCode } from '../boundary/closed/refusals.ts';
import { ANY } from './any.ts';
import { signBits } from './messages.ts';
import { firstIdOf, mint } from './mint.ts';
import { FINDABLE } from './people.ts';
import type { Vault } from './vault.ts';

/** What is settled when a draft is composed. */
export interface DraftOrigin {
  readonly account: number;
  readonly client: string;
  readonly run: number;
  readonly kind: DraftKind;
  readonly template: string | null;
  readonly key: string;
  readonly terms: string;
  readonly chosenFrom: string;
  readonly message: number | null;
  readonly resent: number | null;
  readonly replaces: number | null;
  readonly watermark: number;
  readonly inherits: Disclosure | null;
  readonly secret: 0 | 1;
  readonly flaw: Flaw | null;
}

/** What changes as it goes. */
export interface Progress {
  readonly machine: DraftMachine;
  readonly state: DraftState;
  readonly reason: RefusalCode | Setback | null;
  readonly clearance: Clearance | null;
  readonly attempts: number;
  readonly due: number | null;
}

export interface Draft extends DraftOrigin, Progress {
  readonly id: number;
  readonly at: number;
  /** When it came into its state. */
  readonly changed: number;
}

const DRAFT = `
  SELECT id, account_id AS account, client, run_id AS run, at, kind, template, key,
    terms, chosen_from AS chosenFrom,
    message_id AS message, resent_id AS resent, replaces_id AS replaces, watermark, inherits, secret,
    flaw, machine, state, changed, reason, clearance, attempts, due
  FROM drafts`;

const select = (vault: Vault, rest: string, ...values: unknown[]): Draft[] =>
  vault
    .all<Omit<Draft, 'clearance'> & { clearance: string | null }>(`${DRAFT} ${rest}`, ...values)
    .map((row) => ({ ...row, clearance: JSON.parse(row.clearance ?? 'null') as Clearance | null }));

export const draftById = (vault: Vault, id: number) => select(vault, 'WHERE id = ?', id)[0];

export const draftsIn = (vault: Vault, states: readonly DraftState[]) =>
  select(vault, `WHERE state ${ANY} ORDER BY changed, id`, JSON.stringify(states));

/** What the owner has yet to deal with. Nobody can act on a draft of a removed account. */
export const draftsForOwner = (vault: Vault, states: readonly DraftState[]) =>
  select(
    vault,
    `WHERE state ${ANY} AND account_id IN (SELECT id FROM accounts) ORDER BY changed, id`,
    JSON.stringify(states),
  );

export const draftsDue = (vault: Vault) =>
  select(vault, 'WHERE due <= ? ORDER BY due, id', vault.now());

export const draftsWithKey = (vault: Vault, key: string) =>
  select(vault, 'WHERE key = ? ORDER BY id DESC', key);

/** Newest first: those that went under a grant, or all the others. */
export const draftsSince = (
  vault: Vault,
  accounts: readonly number[],
  { since, granted, limit }: { since: number; granted: boolean; limit: number },
) =>
  select(
    vault,
    `WHERE changed >= ? AND account_id ${ANY} AND (machine = 'granted' AND state ${ANY}) = ?
     ORDER BY changed DESC, id DESC LIMIT ?`,
    since,
    JSON.stringify(accounts),
    JSON.stringify(GONE),
    Number(granted),
    limit,
  );

export const replacementOf = (vault: Vault, { id, key }: Draft) =>
  select(vault, 'WHERE key = ? AND replaces_id = ?', key, id)[0];

export const lastMessageId = (vault: Vault, account: number): number =>
  vault.column<number | null>(
    'SELECT max(id) FROM messages WHERE id < ?',
    firstIdOf(account + 1),
  )[0] ?? 0;

export function insertDraft(vault: Vault, origin: DraftOrigin, sources: readonly number[]): Draft {
  const id = mint(vault, origin.account, 'draft');
  vault.run(
    `INSERT INTO drafts VALUES (
       @id, @account, @client, @run, @now, @kind, @template, @key, @terms, @chosenFrom, @message,
       @resent, @replaces, @watermark, @inherits, @secret, @flaw,
       'drafting', 'drafted', @now, NULL, NULL, 0, NULL)`,
    { ...origin, id, now: vault.now() },
  );
  vault.run(
    'INSERT OR IGNORE INTO draft_sources SELECT ?, value FROM json_each(?)',
    id,
    JSON.stringify(sources),
  );
  return draftById(vault, id) as Draft;
}

/** Writes all that can change of `draft`, with `progress` over it. A queued draft is always due. */
export function updateDraft(vault: Vault, draft: Draft, progress: Partial<Progress>): Draft {
  const moved = progress.state !== undefined && progress.state !== draft.state;
  const now = { ...draft, ...progress, changed: moved ? vault.now() : draft.changed };
  if (now.state === 'queued') now.due ??= vault.now();
  vault.run(
    `UPDATE drafts SET client = @client, run_id = @run, machine = @machine, state = @state,
       changed = @changed, reason = @reason, clearance = @clearance, attempts = @attempts, due = @due
     WHERE id = @id`,
    { ...now, clearance: now.clearance && JSON.stringify(now.clearance) },
  );
  return now;
}

export const sourcesOf = (vault: Vault, draft: number): number[] =>
  vault.column('SELECT message_id FROM draft_sources WHERE draft_id = ?', draft);

/**
 * Whether a recipient, or whoever is being answered, has written since it was drafted. A forged
 * message counts too, since it can only stop a send. Old mail that is fetched late does not.
 */
export const isStale = (vault: Vault, draft: Draft): boolean =>
  vault.get(
    `SELECT 1 FROM messages m
     WHERE m.sender_id IN (
         SELECT p.id FROM draft_recipients r JOIN parties p USING (address)
         WHERE r.draft_id = @id AND p.account_id = @account AND p.standing != 'self'
           AND (r.origin != 'typed' OR ${FINDABLE})
         UNION SELECT sender_id FROM messages WHERE id = @message AND NOT own AND @kind != 'forward')
       AND m.id > @watermark AND NOT m.signs & ${signBits('automatic')}
       AND m.received >= min(@at - ${DAY}, coalesce((SELECT received FROM messages WHERE id = @message), @at))`,
    draft,
  ) !== undefined;

/** Whether another draft has carried out the same intent: since then, or ever if it is a fixed one. */
export const isRepeat = (vault: Vault, draft: Draft, since: number): boolean =>
  vault.get(
    `SELECT 1 FROM drafts
     WHERE key = ? AND id != ? AND +state ${ANY} AND (changed > ? OR state IN ('sending', 'unknown'))`,
    draft.key,
    draft.id,
    JSON.stringify(GONE),
    isFixed(draft.kind) ? 0 : since,
  ) !== undefined;
