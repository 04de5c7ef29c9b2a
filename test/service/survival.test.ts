import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { createPracticeVault } from '../../src/service/create.ts';
import { migrateAfterSnapshot } from '../../src/vault/copies.ts';
import { MIGRATIONS } from '../../src/vault/migrations.ts';
import { openVault, workingKey } from '../../src/vault/open.ts';
import { databaseFile } from '../../src/vault/presence.ts';
import { emlFolder } from '../support/cli-vault.ts';
import { BIN, postern } from '../support/cli.ts';
import { filesIn, openRaw } from '../support/decrypted.ts';
import { eml } from '../support/eml.ts';
import { faultsIn, killRounds } from '../support/kills.ts';
import { scratch } from '../support/scratch.ts';
import { sendingPractice } from '../support/sending.ts';

test('after kills at random moments the vault is whole, and each effect has its entry', async () => {
  const seed = Number(process.env.POSTERN_TEST_SEED ?? 4417);
  const result = await killRounds(scratch(), { rounds: 4, seed, commandEvery: 2 });
  expect(result).toMatchObject({ service: 4, faults: [] });
}, 240_000);

test('the check after a kill notices an effect that has no entry', async () => {
  const { vault, deliver, send } = await sendingPractice();
  await deliver({});
  await send({ kind: 'new', to: 'lawyer', subject: 'Lease', body: 'Hello.' });
  expect(faultsIn(vault)).toEqual([]);
  writeFileSync(`${vault.folder}/outbox/d-9.eml`, '');
  vault.run('UPDATE messages SET flagged = 1 WHERE id = 1');
  expect(faultsIn(vault)).toEqual(['d-9 went with no entry', 'm-1 was filed with no entry']);
});

function closedVault() {
  const folder = scratch();
  createPracticeVault(folder, { engine: { name: 'none' } }).close();
  return folder;
}

const contentsOf = (folder) =>
  filesIn(folder).map((file) => [file, readFileSync(file).toString('base64')]);

const rewrite = (change) => (folder) =>
  writeFileSync(databaseFile(folder), change(readFileSync(databaseFile(folder))));

function fromTheFuture(folder) {
  const database = openRaw(databaseFile(folder), workingKey(folder));
  database.pragma('user_version = 99');
  database.close();
}

test.for([
  ['one flipped bit', rewrite((bytes) => bytes.with(200_000, bytes[200_000] ^ 1)), /damaged/],
  ['a spoilt first page', rewrite((bytes) => bytes.fill(7, 100, 200)), /damaged/],
  ['its second half lost', rewrite((bytes) => bytes.subarray(0, bytes.length / 2)), /damaged/],
  ['nothing left in it', rewrite(() => ''), /damaged/],
  ['a few bytes left in it', rewrite((bytes) => bytes.subarray(0, 5)), /damaged/],
  ['a newer format', fromTheFuture, /format 99.*Upgrade/],
])('a vault with %s is refused and left as it was', async ([, spoil, message]) => {
  const folder = closedVault();
  spoil(folder);
  const before = contentsOf(folder);
  expect(await postern(['keys', 'rotate', 'vault', '--vault', folder])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
  expect(contentsOf(folder)).toEqual(before);
});

test('a migration is preceded by a snapshot of the vault as it was', () => {
  const folder = closedVault();
  const key = workingKey(folder);
  const database = openRaw(databaseFile(folder), key);
  migrateAfterSnapshot(folder, database, [...MIGRATIONS, 'DELETE FROM accounts']);
  expect(database.prepare('SELECT name FROM accounts').all()).toEqual([]);
  database.close();
  const snapshot = openRaw(`${folder}/snapshots/format-${MIGRATIONS.length}.db`, key);
  expect(snapshot.prepare('SELECT name FROM accounts').all()).toEqual([{ name: 'practice' }]);
  expect(snapshot.pragma('user_version', { simple: true })).toBe(MIGRATIONS.length);
  snapshot.close();
});

test('when files can grow no more, a command says so, and the vault is whole afterwards', async () => {
  const folder = closedVault();
  const mail = emlFolder(
    Array.from({ length: 20 }, () => eml({ body: randomBytes(60_000).toString('base64') })),
  );
  const limited = (bytes, ...args) =>
    promisify(execFile)('bash', [
      '-c',
      `ulimit -f ${Math.floor(bytes / 1024)}; exec "$@"`,
      'bash',
      process.execPath,
      BIN,
      ...args,
      '--vault',
      folder,
    ]).catch((error) => error);
  const { size } = statSync(databaseFile(folder));
  const full = { code: 1, stderr: expect.stringContaining('The disk is full') };
  expect(await limited(size, 'import', mail)).toMatchObject(full);
  expect(await limited(size / 2, 'keys', 'rotate', 'vault')).toMatchObject(full);

  const again = await postern(['import', mail, '--json', '--vault', folder]);
  expect(again.json().refs).toHaveLength(20);
  const vault = openVault(folder);
  expect(faultsIn(vault)).toEqual([]);
  vault.close();
});
