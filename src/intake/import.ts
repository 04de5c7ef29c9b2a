import { recordCommand } from '../audit/command.ts';
import type { ParseRefusal, ParseResult } from '../mail/parsed.ts';
import { Parser } from '../mail/parser.ts';
import type { Found } from '../mail/sources.ts';
import type { Account } from '../vault/accounts.ts';
import type { Vault } from '../vault/vault.ts';
import { ingest, type Arrival, type Ingested } from './ingest.ts';
import { relateStale } from './relate.ts';

const BATCH_MESSAGES = 100;
const BATCH_BYTES = 16 * 2 ** 20;

export type Imported = Pick<Found, 'position'> & (Ingested | { readonly refusal: ParseRefusal });

export interface ImportOptions {
  readonly onProgress?: (done: number) => void;
  /** Added to every message's time. */
  readonly shift?: number;
}

type Parsing = readonly [Found, Promise<ParseResult>];

/** One outcome for each message, in input order. A message that is refused costs no other. */
export async function importMail(
  vault: Vault,
  account: Account,
  source: AsyncIterable<Found>,
  { onProgress, shift = 0 }: ImportOptions = {},
): Promise<Imported[]> {
  using parser = new Parser();
  const outcomes: Imported[] = [];
  const store = async (batch: readonly Parsing[]) => {
    outcomes.push(...(await storeBatch(vault, account, batch, shift)));
    onProgress?.(outcomes.length);
  };
  // The child parses one batch while this process stores the one before.
  let earlier: readonly Parsing[] = [];
  for await (const batch of batchesOf(source)) {
    const parsing = batch.map((found): Parsing => [found, parse(parser, account, found)]);
    await store(earlier);
    earlier = parsing;
  }
  await store(earlier);
  relateStale(vault);
  return outcomes;
}

const parse = (parser: Parser, { authRule }: Account, found: Found): Promise<ParseResult> =>
  found.raw
    ? parser.parse(found.raw, authRule)
    : Promise.resolve({ ok: false, refusal: found.refusal });

async function* batchesOf(source: AsyncIterable<Found>): AsyncIterable<Found[]> {
  let batch: Found[] = [];
  let bytes = 0;
  for await (const found of source) {
    batch.push(found);
    bytes += found.raw?.length ?? 0;
    if (batch.length < BATCH_MESSAGES && bytes < BATCH_BYTES) continue;
    yield batch;
    batch = [];
    bytes = 0;
  }
  yield batch;
}

async function storeBatch(
  vault: Vault,
  account: Account,
  batch: readonly Parsing[],
  shift: number,
): Promise<Imported[]> {
  if (batch.length === 0) return [];
  const parsed = await Promise.all(
    batch.map(async ([found, result]) => ({ found, result: await result })),
  );
  const arrivals = parsed.flatMap(
    ({ found: { role, unread, flagged, stored }, result }): Arrival[] => {
      if (!result.ok) return [];
      const placement = { role, folder: null, unread, flagged, labels: [] };
      return [{ mail: result.mail, received: (result.mail.received ?? stored) + shift, placement }];
    },
  );
  const ingested = vault.transaction(() => {
    const stored = ingest(vault, account, arrivals);
    const added = stored.filter((each) => each.added).length;
    recordCommand(vault, 'import', { added, refused: batch.length - stored.length });
    return stored;
  });
  return parsed.flatMap(({ found: { position }, result }): Imported[] =>
    result.ok
      ? ingested.splice(0, 1).map((each) => ({ position, ...each }))
      : [{ position, refusal: result.refusal }],
  );
}
