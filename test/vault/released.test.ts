import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { verifyVault } from '../../src/audit/checkpoints.ts';
import { latestEntries } from '../../src/audit/read.ts';
import { openWorkshop } from '../../src/service/workshop.ts';
import { serviceLockFile, tryLock } from '../../src/vault/lock.ts';
import { MIGRATIONS } from '../../src/vault/migrations.ts';
import { openVault, workingKey } from '../../src/vault/open.ts';
import { databaseFile } from '../../src/vault/presence.ts';
import { replay } from '../../src/views/replay.ts';
import { postern } from '../support/cli.ts';
import { openRaw } from '../support/decrypted.ts';
import { scratch } from '../support/scratch.ts';
import { connect, deliver } from '../support/session.ts';

const RELEASED = join(import.meta.dirname, 'released');
const formats = readdirSync(RELEASED).filter((name) => name.startsWith('format-'));

function copyOf(format) {
  const folder = scratch();
  cpSync(join(RELEASED, format), folder, { recursive: true });
  return folder;
}

/** Every row but the reading of the clock, and the word indexes, which a search tests. */
function rowsIn(file, key) {
  const database = openRaw(file, key);
  const tables = database
    .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE '%words%'")
    .pluck()
    .all();
  const rows = tables.map((table) => [
    table,
    database
      .prepare(`SELECT * FROM ${String(table)}`)
      .all()
      .filter((row) => !Object.values(row).includes('clock')),
  ]);
  database.close();
  return Object.fromEntries(rows);
}

test('every format before the current one has a released vault here', () => {
  const earlier = MIGRATIONS.slice(1).map((_, at) => `format-${at + 1}`);
  expect(formats).toEqual(expect.arrayContaining(earlier));
});

test.each(formats)('a vault of %s opens with every row that it had', (format) => {
  const folder = copyOf(format);
  const key = workingKey(folder);
  const before = rowsIn(databaseFile(folder), key);
  expect(before.messages).toHaveLength(5);
  openVault(folder).close();
  expect(rowsIn(databaseFile(folder), key)).toMatchObject(before);
});

test.each(formats)('a vault of %s verifies, replays and goes on working', async (format) => {
  const vault = openVault(copyOf(format));
  const workshop = openWorkshop(vault);
  onTestFinished(() => {
    workshop.close();
    vault.close();
  });
  expect(vault.get('PRAGMA user_version')).toEqual({ user_version: MIGRATIONS.length });
  expect(verifyVault(vault)).toMatchObject({ ok: true });
  const { decisions } = replay(vault, latestEntries(vault, { limit: -1 }));
  expect(new Set(decisions.map(({ reproduced }) => reproduced))).toEqual(new Set([true]));

  const { call } = await connect(workshop);
  await deliver(vault, [{ subject: 'Another flight' }]);
  const { messages } = await call('search', { words: 'flight' });
  expect(messages).toMatchObject([{ ref: 'm-6' }, { ref: 'm-2', role: 'archive' }]);
  expect(await call('inspect', { ref: 'd-1' })).toMatchObject({ ref: 'd-1' });
  expect(await call('undo', { ref: 'f-1' })).toMatchObject({ state: 'undone' });
});

test('doctor tells of the copy that an upgrade has kept', async () => {
  const { stdout } = await postern(['doctor', '--vault', copyOf('format-1')]);
  expect(stdout).toMatch(/note +snapshots .*format-1\.db/);
});

test("another OS user's vault is not upgraded, which would leave files that they cannot remove", () => {
  const folder = copyOf('format-1');
  const user = vi.spyOn(process, 'getuid').mockReturnValue(4417);
  onTestFinished(() => user.mockRestore());
  expect(() => openVault(folder)).toThrow('belongs to another OS user');
  expect(readdirSync(folder)).not.toContain('snapshots');
});

test('a vault is not upgraded under an older service, which could never open it again', () => {
  const folder = copyOf('format-1');
  const unlock = tryLock(serviceLockFile(folder));
  expect(() => openVault(folder)).toThrow('Run "postern stop"');
  unlock();
  openVault(folder).close();
});

test('a mistyped address costs no copy of the old vault, and an erasure says that it does', async () => {
  const folder = copyOf('format-1');
  const erase = async (target) => (await postern(['erase', target, '--vault', folder])).stdout;
  expect(await erase('typo@nowhere.example')).toContain('Check its spelling');
  expect(readdirSync(folder)).toContain('snapshots');
  expect(await erase('lawyer')).toMatch(/contact lawyer goes too.*before its upgrade/s);
  expect(readdirSync(folder)).not.toContain('snapshots');
});

test('mail that format 1 read with a full list of addresses no longer counts as read whole', () => {
  const folder = copyOf('format-1');
  const old = openRaw(databaseFile(folder), workingKey(folder));
  old.exec("DELETE FROM mentions; UPDATE messages SET inference = 'complete'");
  const ids = old.prepare('SELECT id FROM messages ORDER BY id LIMIT 2').pluck().all();
  const mention = old.prepare("INSERT INTO mentions VALUES (?, ?, 'address', 'a@pad.example')");
  for (const [id, count] of [
    [ids[0], 19],
    [ids[1], 20],
  ])
    for (let position = 0; position < count; position++) mention.run(id, position);
  old.close();
  const vault = openVault(folder);
  onTestFinished(() => vault.close());
  expect(vault.column("SELECT id FROM messages WHERE inference = 'cut'")).toEqual([ids[1]]);
});
