import { applyRetention } from '../actions/erasing/erase.ts';
import { checkpoint, notAsSigned } from '../audit/checkpoints.ts';
import { MINUTE, SECOND } from '../boundary/closed/durations.ts';
import { relateStale, relateStaleInSteps } from '../intake/relate.ts';
import { markTime } from '../vault/clock.ts';
import type { Vault } from '../vault/vault.ts';
import { repeating, type Part } from './part.ts';

/** An older database may hold an approval that has been used since, so none is served. */
export async function signOrRefuse(vault: Vault): Promise<void> {
  if (!(await checkpoint(vault))) throw notAsSigned();
}

/** None of this keeps a service going that a host started. */
export const upkeep = (vault: Vault): Part[] =>
  [
    repeating(() => signOrRefuse(vault).then(() => 5 * SECOND)),
    repeating(async () => {
      markTime(vault);
      // An erasure can take standing away, and no grant may go by the old one.
      if (await applyRetention(vault)) relateStale(vault);
      await relateStaleInSteps(vault);
      return 5 * MINUTE;
    }),
  ].map((part) => ({ ...part, busy: () => false }));
