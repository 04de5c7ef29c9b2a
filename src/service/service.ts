// One service for each vault. It caches no authority: every call reads the vault afresh.
import { rmSync, writeFileSync } from 'node:fs';
import { checkpoint } from '../audit/checkpoints.ts';
import { SECOND } from '../boundary/closed/durations.ts';
import { Problem } from '../boundary/problem.ts';
import type { Turn } from '../intake/infer.ts';
import { Inferrer } from '../intake/inferrer.ts';
import { relateStale } from '../intake/relate.ts';
import { serviceLockFile, tryLock } from '../vault/lock.ts';
import type { Vault } from '../vault/vault.ts';
import { serveConsole } from './console.ts';
import { followAccounts } from './follow.ts';
import { openDoors, type Doors } from './doors.ts';
import { repeating, type Part } from './part.ts';
import { pidFile } from './paths.ts';
import { signOrRefuse, upkeep } from './upkeep.ts';
import { openWorkshop } from './workshop.ts';

const REST: Record<Turn, number> = {
  inferred: 0,
  postponed: 0,
  idle: SECOND / 4,
  unready: 5 * SECOND,
};

export async function startService(vault: Vault, doors: Doors = {}): Promise<Part> {
  const { folder } = vault;
  await signOrRefuse(vault);
  const unlock = tryLock(serviceLockFile(folder));
  if (!unlock) {
    throw new Problem(
      'refusal',
      'A service is running for this vault already.',
      'Use it, or end it with "postern stop".',
    );
  }
  writeFileSync(pidFile(folder), String(process.pid));
  // An import that was cut short may have left this undone.
  relateStale(vault);

  const workshop = openWorkshop(vault);
  const forOwner = await serveConsole(workshop);
  const forHosts = await openDoors(workshop, doors).catch(async (error: unknown) => {
    await forOwner.stop();
    throw error;
  });
  const inferrer = new Inferrer(vault, workshop.engine);
  const parts: Part[] = [
    forOwner,
    forHosts,
    ...upkeep(vault),
    repeating(async () => REST[await inferrer.turn()]),
    followAccounts(workshop),
    repeating(() => workshop.filer.resume().then(() => 15 * SECOND)),
    {
      ...repeating(() => workshop.courier.round().then(() => SECOND)),
      busy: () => workshop.courier.busy(),
    },
  ];

  return {
    busy: () => parts.some((part) => part.busy()),
    async stop() {
      const stopping = parts.map(async (part) => part.stop());
      // Ends any call that a part is waiting for.
      workshop.close();
      // A send in flight lands first, so that stopping leaves no outcome unknown.
      await Promise.all([...stopping, inferrer.land(), workshop.courier.round()]);
      await checkpoint(vault);
      rmSync(pidFile(folder), { force: true });
      unlock();
    },
  };
}
