import type { Caller } from '../audit/caller.ts';
import { record } from '../audit/record.ts';
import { decide, type Decision } from '../transitions/decide.ts';
import type { Snapshot } from '../transitions/snapshot.ts';
import { draftsIn } from '../vault/drafts.ts';
import { filingsIn } from '../vault/filings.ts';

/** What a decision is about: its machine, and its reference once it has one. */
export interface Subject {
  readonly machine: string;
  readonly ref?: string;
}

/**
 * Decides, and logs the decision with its snapshot. Call it in the transaction that took the
 * snapshot and makes the change, so that the three stand or fall together.
 */
export function step(
  caller: Caller,
  { machine, ref }: Subject,
  event: string,
  snapshot: Snapshot,
): Decision {
  const request = { machine, event, by: caller.by };
  const decision = decide(caller.policy, snapshot, request);
  record(caller.vault, {
    kind: 'decision',
    run: caller.run,
    data: { ref, request, snapshot, decision },
  });
  return decision;
}

/** The part of a snapshot that every machine has. */
export function situation(caller: Caller, state: string, accounts: readonly number[]): Snapshot {
  const held = caller.accounts.filter(({ id }) => accounts.includes(id));
  return {
    state,
    inScope: held.length === accounts.length,
    modes: held.map(({ mode }) => mode),
    ...(caller.by === 'session' && caller.highestMode === 'read-only' && { reader: true }),
    waiting:
      filingsIn(caller.vault, ['awaiting_approval']).length +
      draftsIn(caller.vault, ['awaiting_approval']).length,
  };
}
