// Fetches the mail at the places that a survey found. A message is stored with its place in one
// transaction, so a cut connection or a crash loses nothing and doubles nothing.
import { setImmediate } from 'node:timers/promises';
import { placementFrom } from '../../mail/imap/placement.ts';
import type { ImapSession } from '../../mail/imap/session.ts';
import { LIMITS } from '../../mail/limits.ts';
import type { ParseResult } from '../../mail/parsed.ts';
import type { Parser } from '../../mail/parser.ts';
import { unlessRefused } from '../../mail/trouble.ts';
import { noteDownload, overDailyLimit } from '../../vault/connections.ts';
import { attachPlace } from '../../vault/places.ts';
import type { Vault } from '../../vault/vault.ts';
import {
  attachByProviderId,
  newestWanted,
  refusePlace,
  type Reach,
  type Wanted,
} from '../../vault/wanted.ts';
import { ingest } from '../ingest.ts';
import { describeSome, NOT_SERVED } from './describe.ts';
import { Pace } from './pace.ts';
import { ROUNDS } from './rounds.ts';
import { settle } from './settle.ts';
import type { Surveyor } from './survey.ts';

const BATCH_MESSAGES = 100;
const BATCH_BYTES = 8 * 2 ** 20;

export interface Fetcher extends Surveyor {
  readonly parser: Parser;
  readonly onStored?: ((added: number) => void) | undefined;
}

/** `over_limit` is the provider's limit for a day's downloads. */
export type Fetched = 'all' | 'interrupted' | 'over_limit';

type Parsing = readonly [Wanted, Promise<ParseResult> | string];

export async function fetchRound(fetcher: Fetcher, reach: Reach): Promise<Fetched> {
  const { vault, session } = fetcher;
  const pace = new Pace();
  let steps = 0;
  // A batch of new mail is fetched whatever else waits, so that a stream of it cannot keep itself out.
  const interrupted = () =>
    (reach.round !== ROUNDS.arrived || ++steps > 2) && fetcher.interrupted();
  while (await describeSome(vault, session, reach)) if (interrupted()) return 'interrupted';

  // The server sends one batch while the child parses, and this process stores, the one before.
  let earlier: readonly Parsing[] = [];
  for (;;) {
    const batch = nextBatch(vault, reach, earlier);
    const stop = interrupted() ? 'interrupted' : overLimit(vault, reach, batch) && 'over_limit';
    const [parsing] = await Promise.all([
      download(fetcher, stop ? [] : batch),
      store(fetcher, earlier, pace),
    ]);
    if (stop) return stop;
    if (parsing.length + earlier.length === 0) return 'all';
    earlier = parsing;
  }
}

function nextBatch(vault: Vault, reach: Reach, earlier: readonly Parsing[]): Wanted[] {
  const keyOf = ({ providerId, folder, uid }: Wanted) => providerId ?? `${folder} ${uid}`;
  const taken = new Set(earlier.map(([place]) => keyOf(place)));
  const batch: Wanted[] = [];
  let bytes = 0;
  for (const place of newestWanted(vault, reach, BATCH_MESSAGES + earlier.length)) {
    if (batch.length === BATCH_MESSAGES || bytes >= BATCH_BYTES) break;
    if (taken.has(keyOf(place))) continue;
    taken.add(keyOf(place));
    batch.push(place);
    bytes += place.size;
  }
  return batch;
}

/** New mail is always fetched: the preset's limit leaves room for it. */
const overLimit = (vault: Vault, { account, round }: Reach, batch: readonly Wanted[]): boolean =>
  batch.length > 0 && round !== ROUNDS.arrived && overDailyLimit(vault, account);

async function download(fetcher: Fetcher, batch: readonly Wanted[]): Promise<Parsing[]> {
  const { vault, account, parser } = fetcher;
  const parsing = batch.flatMap((place): Parsing[] =>
    place.size > LIMITS.bytes ? [[place, 'too_large']] : [],
  );
  for (const folder of new Set(batch.map((place) => place.folder))) {
    const places = batch.filter((place) => place.folder === folder && place.size <= LIMITS.bytes);
    const sources = await sourcesOf(fetcher.session, places);
    noteDownload(
      vault,
      account.id,
      [...sources.values()].reduce((sum, raw) => sum + raw.length, 0),
    );
    for (const place of places) {
      const raw = sources.get(place.uid);
      parsing.push([place, raw ? parser.parse(raw, account.authRule) : NOT_SERVED]);
    }
  }
  return parsing;
}

/** A server refuses a whole command for one damaged message, so halves are tried. */
async function sourcesOf(
  session: ImapSession,
  places: readonly Wanted[],
): Promise<Map<number, Uint8Array>> {
  const [first] = places;
  const sources =
    first &&
    (await unlessRefused(
      session.download(
        first,
        places.map(({ uid }) => uid),
      ),
    ));
  if (sources || places.length <= 1) return sources ?? new Map();
  const half = places.length >> 1;
  return new Map([
    ...(await sourcesOf(session, places.slice(0, half))),
    ...(await sourcesOf(session, places.slice(half))),
  ]);
}

/** Each step stores some messages, or folds the journal. Calls are answered between them. */
async function store(fetcher: Fetcher, batch: readonly Parsing[], pace: Pace): Promise<void> {
  const rest = [...batch];
  for (let step = 1; rest.length > 0; step++) {
    const count = pace.take(rest.map(([{ size }]) => size));
    await storeAtOnce(fetcher, rest.splice(0, count), pace);
    await setImmediate();
    if (step % 2 === 0 && fetcher.session.usable) fetcher.vault.foldJournal();
  }
}

async function storeAtOnce(fetcher: Fetcher, batch: readonly Parsing[], pace: Pace): Promise<void> {
  const { vault, account, session } = fetcher;
  const parsed = await Promise.all(
    batch.map(async ([place, result]) => [place, await result] as const),
  );
  await setImmediate();
  // A parser that is being shut down refuses everything, which says nothing of these messages.
  if (!session.usable) return;
  const began = performance.now();
  const added = vault.transaction(() => {
    const arrivals = parsed.flatMap(([place, result]) => {
      if (typeof result !== 'string' && result.ok) {
        const { received, providerId } = place;
        const placement = placementFrom([place]);
        return [
          { place, mail: result.mail, received, placement, identity: providerId ?? undefined },
        ];
      }
      refusePlace(vault, place, typeof result === 'string' ? result : result.refusal);
      return [];
    });
    const ingested = ingest(vault, account, arrivals);
    for (const [at, { place }] of arrivals.entries()) {
      attachPlace(vault, place.folder, place.uid, ingested[at]?.id ?? 0);
      if (place.providerId) attachByProviderId(vault, account.id, place.providerId);
    }
    settle(vault, account.id);
    return ingested.filter((each) => each.added).length;
  });
  pace.took(performance.now() - began);
  fetcher.onStored?.(added);
}
