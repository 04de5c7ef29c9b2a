import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3-multiple-ciphers';

const TAKING = {
  single: 'BEGIN IMMEDIATE',
  shared: 'BEGIN; SELECT 1 FROM sqlite_schema',
  /** While it waits for those who share, it lets no new one in. */
  alone: 'BEGIN EXCLUSIVE',
};

/**
 * Takes a lock that the OS lets go of if the process dies, so none is ever stale. Returns what
 * releases it, or null if another process still has it after `timeout`.
 */
export function tryLock(
  file: string,
  how: keyof typeof TAKING = 'single',
  timeout = 0,
): (() => void) | null {
  const holder = new Database(file, { timeout });
  try {
    holder.exec(`PRAGMA journal_mode = MEMORY; ${TAKING[how]}`);
    return () => holder.close();
  } catch (error) {
    holder.close();
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY') return null;
    throw error;
  }
}

export const serviceLockFile = (folder: string): string => join(folder, 'service.lock');

export function serviceRuns(folder: string, patience = 0): boolean {
  if (!existsSync(serviceLockFile(folder))) return false;
  const unlock = tryLock(serviceLockFile(folder), 'single', patience);
  unlock?.();
  return !unlock;
}
