// Everything in a vault's folder, as someone who has its key can read it.
import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import Database from 'better-sqlite3-multiple-ciphers';
import { reveal, type Secret } from '../../src/boundary/sealed/secret.ts';
import { workingKey } from '../../src/vault/open.ts';
import { scratch } from './scratch.ts';

export const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

export function openRaw(file: string, key: Secret) {
  const database = new Database(file);
  database.pragma(`key = 'raw:${reveal(key)}'`);
  return database;
}

/** Every page, the free ones too, and then what the live rows hold compressed. */
function decrypt(file: string, key: Secret, withJournal: boolean) {
  const copy = join(scratch(), 'copy.db');
  copyFileSync(file, copy);
  if (withJournal && existsSync(`${file}-wal`)) copyFileSync(`${file}-wal`, `${copy}-wal`);
  const database = openRaw(copy, key);
  const packed = database.prepare('SELECT letter, raw FROM contents').raw().all().flat();
  const pages = database.serialize();
  database.close();
  return [pages, ...packed.map((blob) => inflateRawSync(blob))];
}

/** The files that hold these bytes, in their name, as they lie on disk, or once decrypted. */
export function filesHolding(folder: string, needle: string | Buffer) {
  const key = workingKey(folder);
  const sought = Buffer.from(needle).toString('latin1').toLowerCase();
  return filesIn(folder)
    .filter((file) =>
      [
        Buffer.from(file),
        readFileSync(file),
        ...(file.endsWith('.db') ? [false, true].flatMap((both) => decrypt(file, key, both)) : []),
      ].some((bytes) => bytes.toString('latin1').toLowerCase().includes(sought)),
    )
    .map((file) => file.slice(folder.length + 1));
}

export function filesOpenedBy(folder: string, key: Secret) {
  return filesIn(folder).filter((file) => {
    const copy = join(scratch(), 'copy.db');
    copyFileSync(file, copy);
    let database;
    try {
      database = openRaw(copy, key);
      return database.prepare('SELECT 1 FROM sqlite_schema').get() !== undefined;
    } catch {
      return false;
    } finally {
      database?.close();
    }
  });
}
