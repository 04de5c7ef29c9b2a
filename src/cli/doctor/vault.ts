import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { verifyVault } from '../../audit/checkpoints.ts';
import { snapshotFolder, snapshotsIn } from '../../vault/copies.ts';
import { databaseFile } from '../../vault/presence.ts';
import { readSettings } from '../../vault/settings.ts';
import { describeVerdict } from '../commands/log.ts';
import { failed, note, ok, type Check } from './finding.ts';

/** Windows has no such bits. */
const openToOthers = (path: string): boolean =>
  process.platform !== 'win32' && (statSync(path).mode & 0o077) !== 0;

export const key: Check = ({ folder }) => {
  const store = readSettings(folder)?.key;
  const keyFile = store?.store === 'file' ? resolve(folder, store.path) : undefined;
  const exposed = [databaseFile(folder), keyFile ?? []].flat().filter(openToOthers);
  return exposed.length > 0
    ? exposed.map((path) => failed('key', `Other users may read ${path}. Run "chmod 600" on it.`))
    : [ok('key', `The vault opens with its key from ${keyFile ?? 'the OS keychain'}.`)];
};

export const log: Check = (vault) => {
  vault.checkWhole();
  const verdict = verifyVault(vault);
  return [(verdict.ok ? ok : failed)('log', describeVerdict(verdict))];
};

export const snapshots: Check = ({ folder }) =>
  snapshotsIn(folder).map((name) =>
    note(
      'snapshots',
      `${join(snapshotFolder(folder), name)} is the vault as it was before an upgrade. Delete it once you will not go back.`,
    ),
  );
