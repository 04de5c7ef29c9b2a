import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3-multiple-ciphers';
import { expect, test } from 'vitest';
import { createPracticeVault } from '../../src/service/create.ts';
import { tryLock } from '../../src/vault/lock.ts';
import { migrate } from '../../src/vault/migrations.ts';
import { openVault } from '../../src/vault/open.ts';
import { scratch } from '../support/scratch.ts';
import { practice } from '../support/session.ts';

function closedVault() {
  const folder = scratch();
  createPracticeVault(folder, { engine: { name: 'none' } }).close();
  return folder;
}

test('no file of a vault holds an address or a word in the clear, and only its user can read the data', async () => {
  const { vault, deliver, call } = await practice();
  await deliver({ from: 'quillwort@ada.example', subject: 'quillwort' });
  expect((await call('search', { words: 'quillwort' })).messages).toHaveLength(1);
  for (const entry of readdirSync(vault.folder, { recursive: true, withFileTypes: true }).filter(
    (each) => each.isFile(),
  )) {
    const file = join(entry.parentPath, entry.name);
    expect(readFileSync(file, 'latin1')).not.toMatch(/quillwort|SQLite format/);
    if (entry.name.startsWith('vault.')) expect(statSync(file).mode & 0o077).toBe(0);
  }
});

test('the wrong key is refused, and the file is left as it was', () => {
  const folder = closedVault();
  const before = readFileSync(join(folder, 'vault.db'));
  writeFileSync(join(folder, 'vault.key'), 'ab'.repeat(32));
  expect(() => openVault(folder)).toThrow(/key is wrong/);
  expect(readFileSync(join(folder, 'vault.db')).equals(before)).toBe(true);
});

test('settings and a key that were saved with a BOM and CRLF still open the vault', () => {
  const folder = closedVault();
  for (const file of ['settings.json', 'vault.key'].map((name) => join(folder, name))) {
    writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
  }
  expect(() => openVault(folder).close()).not.toThrow();
});

test('settings that name no store are refused with the field and its choices', () => {
  const folder = closedVault();
  writeFileSync(join(folder, 'settings.json'), '{"key": {"store": "disk"}}');
  expect(() => openVault(folder)).toThrow(/key\.store: .*"file" or "keychain"/);
});

test('a vault is never made over another', () => {
  const folder = closedVault();
  expect(() => createPracticeVault(folder, { engine: { name: 'none' } })).toThrow(/already/);
  expect(() => openVault(folder).close()).not.toThrow();
});

test('migrations keep the data, run wholly or not at all, and refuse a newer format', () => {
  const database = new Database(':memory:');
  const first = "CREATE TABLE t (a); INSERT INTO t VALUES ('kept');";
  const second = 'ALTER TABLE t ADD b DEFAULT 2;';
  migrate(database, [first]);
  expect(() => migrate(database, [first, second, 'nonsense'])).toThrow('syntax');
  expect(database.prepare('SELECT * FROM t').all()).toEqual([{ a: 'kept' }]);
  migrate(database, [first, second]);
  expect(database.prepare('SELECT * FROM t').all()).toEqual([{ a: 'kept', b: 2 }]);
  expect(() => migrate(database, [first])).toThrow(/Upgrade Postern/);
});

test('a lock has one holder at a time', () => {
  const file = join(scratch(), 'lock');
  const unlock = tryLock(file);
  expect(tryLock(file)).toBeNull();
  unlock();
  expect(tryLock(file)?.()).toBeDefined();
});
