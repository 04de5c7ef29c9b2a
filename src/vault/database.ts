// One encrypted SQLite file: opening it, checking it and copying it.
import { existsSync, statSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3-multiple-ciphers';
import { SECOND } from '../boundary/closed/durations.ts';
import { damagedVault } from '../boundary/problem.ts';
import { reveal, type Secret } from '../boundary/sealed/secret.ts';
import { formatOf } from './migrations.ts';

export type Connection = Database.Database;

/** Up to this size, reading every page takes no time that a person notices. */
const CHECKED_ON_OPENING = 8 * 2 ** 20;

/** The key is random already, so deriving another from it would only cost time. */
const literal = (key: Secret): string => `'raw:${reveal(key)}'`;

function keyed(file: string, key: Secret, readonly = false): Connection {
  const database = new Database(file, { fileMustExist: true, readonly, timeout: 30 * SECOND });
  database.pragma(`key = ${literal(key)}`);
  return database;
}

export function using<Result>(database: Connection, work: (database: Connection) => Result) {
  try {
    return work(database);
  } finally {
    database.close();
  }
}

/** Made here for its mode, which SQLite then gives to its side files. */
export const createEmpty = (file: string): void =>
  writeFileSync(file, '', { mode: 0o600, flag: 'wx' });

export function connect(file: string, key: Secret): Connection {
  const database = keyed(file, key);
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = NORMAL');
  // A temporary file would not be encrypted.
  database.pragma('temp_store = MEMORY');
  database.pragma('cache_size = -12000');
  return database;
}

/** Whether this is the file's key. It throws if the file is damaged or too new, and writes nothing. */
export function opensWith(file: string, key: Secret, { whole = false } = {}): boolean {
  // A connection that may write folds the journal into the file as it closes.
  return using(keyed(file, key, existsSync(`${file}-wal`)), (database) => {
    try {
      // SQLite takes an emptied file for a new database.
      if (formatOf(database) === 0) throw damagedVault();
    } catch (error) {
      if (error instanceof Database.SqliteError && error.code === 'SQLITE_NOTADB') return false;
      throw error;
    }
    if (whole || statSync(file).size <= CHECKED_ON_OPENING) checkWhole(database);
    return true;
  });
}

/** Reads every page in use. Each carries a MAC, so one flipped bit fails this. */
export function checkWhole(database: Connection): void {
  if (database.pragma('quick_check(1)', { simple: true }) !== 'ok') throw damagedVault();
}

/** The copy is of one moment and under the same key, and holds nothing that has been deleted. */
export function copyTo(database: Connection, file: string): void {
  createEmpty(file);
  database.prepare('VACUUM INTO ?').run(file);
}

/** Only for a copy: it keeps no journal, so a kill ruins the file. */
export function rekey(file: string, from: Secret, to: Secret): void {
  using(keyed(file, from), (database) => {
    database.unsafeMode().pragma('journal_mode = OFF');
    database.pragma(`rekey = ${literal(to)}`);
  });
}
