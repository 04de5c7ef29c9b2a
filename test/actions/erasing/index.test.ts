// The indexes that are built from mail forget what is erased.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { applyRetention, erase } from '../../../src/actions/erasing/erase.ts';
import { planner } from '../../../src/actions/erasing/plan.ts';
import { addContact } from '../../../src/intake/contacts.ts';
import { relateStale } from '../../../src/intake/relate.ts';
import { openVault, workingKey } from '../../../src/vault/open.ts';
import { databaseFile } from '../../../src/vault/presence.ts';
import { filesHolding, openRaw } from '../../support/decrypted.ts';
import { scratch } from '../../support/scratch.ts';
import { practice } from '../../support/session.ts';

/** It sorts early, so a merge has written it out long before it ends. */
const WORD = 'aazqxvmarker';
/** An index keeps only the end of a word that begins like the one before it. */
const TRACE = WORD.slice(2);
const FILLER = Array.from({ length: 5000 }, (_, at) => `w${at.toString(36)}x`).join(' ');
const BEGIN_MERGE = "INSERT INTO words (words, rank) VALUES ('merge', -2)";

test('a word goes even while the index is in the middle of a merge', async () => {
  const { vault, deliver } = await practice();
  const [ref] = await deliver({ body: `${WORD} ${FILLER}` });
  await deliver({ body: FILLER });
  vault.run(BEGIN_MERGE);
  expect(filesHolding(vault.folder, TRACE)).not.toEqual([]);
  await erase(vault, 'erase', planner(vault, [ref]));
  expect(filesHolding(vault.folder, TRACE)).toEqual([]);
});

test('a word that an erasure in format 1 left behind goes after the upgrade', async () => {
  const folder = scratch();
  cpSync(join(import.meta.dirname, '../../vault/released/format-1'), folder, { recursive: true });
  const old = openRaw(databaseFile(folder), workingKey(folder));
  old.exec(`
    INSERT INTO words (rowid, body) VALUES (98, '${WORD} ${FILLER}');
    INSERT INTO words (rowid, body) VALUES (99, '${FILLER}');
    ${BEGIN_MERGE};
    DELETE FROM words WHERE rowid = 98;
    INSERT INTO erased_messages VALUES ('its hash');
    INSERT INTO words (words) VALUES ('optimize');
    VACUUM`);
  old.close();
  expect(filesHolding(folder, TRACE)).toEqual(['vault.db']);

  const vault = openVault(folder);
  await applyRetention(vault);
  vault.close();
  expect(filesHolding(folder, TRACE)).toEqual([]);
});

test('nobody imitates a name that only erased mail gave', async () => {
  const { vault, deliver, call } = await practice();
  addContact(vault, { name: 'binder', address: 'marta@kowalbindery.example' });
  const [named, ref] = await deliver(
    { from: 'Marta Kowal <marta@kowalbindery.example>' },
    { from: 'Marta Kowal <x@else.example>' },
  );
  expect((await call('inspect', { ref })).signs).toEqual(['lookalike']);
  await erase(vault, 'erase', planner(vault, [named]));
  relateStale(vault);
  expect((await call('inspect', { ref })).signs).toEqual([]);
});
