// The facts that a message has only beside the people whom the owner knows.
import { setImmediate } from 'node:timers/promises';
import { RELATION_SIGNS, type Sign, type Standing } from '../boundary/closed/facts.ts';
import { unseal } from '../boundary/sealed/sealed.ts';
import {
  accountsWithStaleRelations,
  relationsStamp,
  setRelationsFresh,
} from '../vault/accounts.ts';
import { signBits } from '../vault/messages.ts';
import { firstIdOf } from '../vault/mint.ts';
import {
  knownParties,
  messagesToRelate,
  regularDisguisedBy,
  setLooks,
  setRelation,
  type Unrelated,
} from '../vault/relations.ts';
import type { Vault } from '../vault/vault.ts';
import { Lookalikes, looksOf } from './lookalikes.ts';

const PAGE = 250;

/** Relates an account's messages from that one on. */
export function relate(vault: Vault, account: number, from: number): void {
  const imitatedBy = imitationsIn(vault, account);
  for (let next = from; next > 0;) next = relatePage(vault, account, next, imitatedBy);
}

/** Relates all of an account's mail again if whom the owner knows has changed. */
export function relateStale(vault: Vault): void {
  for (const account of accountsWithStaleRelations(vault)) {
    vault.transaction(() => {
      relate(vault, account, firstIdOf(account));
      setRelationsFresh(vault, account);
    });
  }
}

/** The same, with a session's calls answered between pages. A change meanwhile leaves it stale. */
export async function relateStaleInSteps(vault: Vault): Promise<void> {
  for (const account of accountsWithStaleRelations(vault)) {
    const stamp = relationsStamp(vault, account);
    for (let next = firstIdOf(account); next > 0; await setImmediate()) {
      next = vault.transaction(() => relatePage(vault, account, next));
    }
    vault.transaction(() => {
      if (relationsStamp(vault, account) === stamp) setRelationsFresh(vault, account);
    });
  }
}

/** Returns where the next page begins, or 0 after the last. */
function relatePage(
  vault: Vault,
  account: number,
  from: number,
  imitatedBy = imitationsIn(vault, account),
): number {
  const page = unseal(messagesToRelate(vault, account, from, PAGE));
  for (const message of page) {
    const now = relationOf(message, imitatedBy(message));
    if (
      now.standing !== message.standing ||
      now.signs !== message.signs ||
      now.imitates !== message.imitates
    ) {
      setRelation(vault, now);
    }
  }
  const last = page[PAGE - 1];
  return last ? last.id + 1 : 0;
}

/** Whom a message's sender imitates. Each stranger and name is judged once. */
function imitationsIn(vault: Vault, account: number) {
  const judged = new Map<string, number | null>();
  let lookalikes: Lookalikes | undefined;
  return (message: Unrelated): number | null => {
    if (message.partyStanding !== 'stranger') return null;
    const key = `${message.party} ${message.name}`;
    const known = (lookalikes ??= lookalikesOf(vault, account));
    return judged.getOrInsertComputed(key, () => imitated(vault, message, known));
  };
}

type Built = Map<number, { stamp: number | undefined; lookalikes: Lookalikes }>;
const lastBuilt = new WeakMap<Vault, Built>();

/** A sync relates a few messages at a time, and thousands of known parties are slow to index. */
function lookalikesOf(vault: Vault, account: number): Lookalikes {
  const built = lastBuilt.getOrInsertComputed(vault, () => new Map());
  const [last, stamp] = [built.get(account), relationsStamp(vault, account)];
  if (last && last.stamp === stamp) return last.lookalikes;
  const known = unseal(knownParties(vault, account));
  const lookalikes = last?.lookalikes.growTo(known) ? last.lookalikes : new Lookalikes(known);
  built.set(account, { stamp, lookalikes });
  return lookalikes;
}

/**
 * Anyone can become a regular sender, so one counts only against a disguise of their domain. A near
 * miss or a shared name does not say which of two strangers is the imitator.
 */
function imitated(vault: Vault, message: Unrelated, lookalikes: Lookalikes): number | null {
  const { party, address, name } = message;
  if (party === null || !address) return null;
  const fresh = message.looks === null ? looksOf(address) : undefined;
  if (fresh) setLooks(vault, party, fresh);
  const known = lookalikes.imitated(address, name ?? '');
  if (known !== null || !(fresh ?? message).disguised) return known;
  return lookalikes.knowsDomainOf(address) ? null : regularDisguisedBy(vault, party);
}

function relationOf(message: Unrelated, imitates: number | null) {
  const { id, own, authenticated } = message;
  const claimed = message.partyStanding ?? 'stranger';
  const standing: Standing = own || authenticated ? claimed : 'stranger';

  const signs: Sign[] = [];
  if (standing !== claimed) signs.push('unauthenticated_claim');
  if (imitates !== null) signs.push('lookalike');
  if (message.mentionsUnknown && !own) signs.push('unknown_address');
  return {
    id,
    standing,
    imitates,
    signs: (message.signs & ~signBits(...RELATION_SIGNS)) | signBits(...signs),
  };
}
