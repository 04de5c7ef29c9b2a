// The only other copies of its database that a vault's folder holds. Both are under its key.
import { existsSync, mkdirSync, mkdtempDisposableSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SECOND } from '../boundary/closed/durations.ts';
import { Problem } from '../boundary/problem.ts';
import { copyTo, type Connection } from './database.ts';
import { serviceRuns } from './lock.ts';
import { formatOf, migrate, MIGRATIONS } from './migrations.ts';
import { databaseFile, refuseIfAnothers } from './presence.ts';
import { putInPlace } from './put-in-place.ts';

const scratchFolder = (folder: string): string => join(folder, 'scratch');
export const snapshotFolder = (folder: string): string => join(folder, 'snapshots');

const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true });

/** Gives `work` a name for a database, which is gone afterwards unless it has been moved. */
export function withScratchFile<Result>(folder: string, work: (file: string) => Result): Result {
  mkdirSync(scratchFolder(folder), { recursive: true, mode: 0o700 });
  using own = mkdtempDisposableSync(join(scratchFolder(folder), 'copy-'));
  return work(databaseFile(own.path));
}

/** What a kill has left behind. Call it only while alone with the vault. */
export const removeScratch = (folder: string): void => remove(scratchFolder(folder));

const olderService = () =>
  new Problem(
    'refusal',
    'This vault has to be upgraded, and an older Postern is serving it.',
    'Run "postern stop", and try again.',
  );

export function migrateAfterSnapshot(folder: string, database: Connection, steps = MIGRATIONS) {
  const format = formatOf(database, steps);
  if (format > 0 && format < steps.length) {
    refuseIfAnothers(folder);
    // A new service upgrades the vault before it takes its lock.
    if (serviceRuns(folder, SECOND) && formatOf(database, steps) === format) throw olderService();
    mkdirSync(snapshotFolder(folder), { recursive: true, mode: 0o700 });
    withScratchFile(folder, (file) => {
      copyTo(database, file);
      // If another process has migrated it meanwhile, that one's snapshot is the true one.
      if (formatOf(database, steps) === format)
        putInPlace(file, join(snapshotFolder(folder), `format-${format}.db`));
    });
  }
  migrate(database, steps);
}

export const snapshotsIn = (folder: string): string[] =>
  existsSync(snapshotFolder(folder)) ? readdirSync(snapshotFolder(folder)) : [];

export const removeSnapshots = (folder: string): void => remove(snapshotFolder(folder));
