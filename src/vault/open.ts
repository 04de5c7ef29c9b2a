import { existsSync, mkdirSync } from 'node:fs';
import { Problem } from '../boundary/problem.ts';
import type { Secret } from '../boundary/sealed/secret.ts';
import { migrateAfterSnapshot } from './copies.ts';
import { connect, createEmpty, opensWith, using } from './database.ts';
import { newKey } from './key-file.ts';
import { nextKey, readKey, writeKey, type KeyStore } from './key-store.ts';
import { migrate } from './migrations.ts';
import { databaseFile, noVault, requireVault } from './presence.ts';
import { readSettings, writeSettings, type Settings } from './settings.ts';
import { share } from './sharing.ts';
import { Vault } from './vault.ts';

export function keyStoreOf(folder: string): KeyStore {
  requireVault(folder);
  const settings = readSettings(folder);
  if (!settings) throw noVault(folder);
  return settings.key;
}

/** The key that opens the vault now. If a rotation was killed at its last step, this finishes it. */
export function workingKey(folder: string): Secret {
  const store = keyStoreOf(folder);
  const waiting = nextKey(folder, store);
  // In this order, since another process may promote the next key at any moment.
  const [next, current] = [waiting.read(), readKey(folder, store)];
  if (opensWith(databaseFile(folder), current)) return current;
  if (next && opensWith(databaseFile(folder), next)) {
    waiting.promote(next);
    return next;
  }
  throw new Problem(
    'configuration',
    `The vault in ${folder} does not open: its key is wrong, or the file is damaged.`,
    'Put back the right key, or restore a backup. The file was not changed.',
  );
}

export function openVault(folder: string): Vault {
  keyStoreOf(folder);
  return new Vault(folder, (letGo) => {
    const release = share(folder, letGo);
    try {
      const database = connect(databaseFile(folder), workingKey(folder));
      migrateAfterSnapshot(folder, database);
      return { database, release };
    } catch (error) {
      release();
      throw error;
    }
  });
}

/** Changes a copy of the database that no other process knows of. */
export function amendCopy<Result>(
  folder: string,
  { file, key }: { file: string; key: Secret },
  amend: (copy: Vault) => Result,
): Result {
  using copy = new Vault(folder, () => {
    const database = connect(file, key);
    migrate(database);
    // What is deleted from it must not travel with it.
    database.pragma('secure_delete = ON');
    return { database };
  });
  const result = amend(copy);
  // Closing does this too, but says nothing if the disk is full.
  copy.get('PRAGMA wal_checkpoint(TRUNCATE)');
  return result;
}

export function refuseIfTaken(folder: string): void {
  if (existsSync(databaseFile(folder))) {
    throw new Problem(
      'configuration',
      `There is a vault in ${folder} already.`,
      'Name another folder with --vault.',
    );
  }
}

export function createVault(folder: string, settings: Settings): Vault {
  refuseIfTaken(folder);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const key = newKey();
  writeKey(folder, settings.key, key);
  writeSettings(folder, settings);
  createEmpty(databaseFile(folder));
  using(connect(databaseFile(folder), key), migrate);
  return openVault(folder);
}
