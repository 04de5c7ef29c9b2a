// Replaces the database with a fresh copy of itself. The old file is never changed, and one rename
// decides which of the two is the vault, so a kill at any step leaves a vault that opens.
import { existsSync } from 'node:fs';
import type { Secret } from '../boundary/sealed/secret.ts';
import { removeScratch, removeSnapshots, withScratchFile } from './copies.ts';
import { connect, copyTo, rekey, using } from './database.ts';
import { nextKey } from './key-store.ts';
import { amendCopy, keyStoreOf, workingKey } from './open.ts';
import { databaseFile, refuseIfAnothers } from './presence.ts';
import { putInPlace } from './put-in-place.ts';
import { alone } from './sharing.ts';
import type { Vault } from './vault.ts';

/**
 * Afterwards no file in the vault's folder holds anything deleted, or opens with a key that
 * `newKey` has replaced. What `amend` writes stands or falls with the rewrite.
 */
export function rewriteVault(vault: Vault, amend: (copy: Vault) => void, newKey?: Secret): void {
  const { folder } = vault;
  refuseIfAnothers(folder);
  vault.letGo();
  alone(folder, () => {
    const [live, key] = [databaseFile(folder), workingKey(folder)];
    const waiting = nextKey(folder, keyStoreOf(folder));
    removeScratch(folder);
    withScratchFile(folder, (file) => {
      using(connect(live, key), (database) => copyTo(database, file));
      if (existsSync(`${live}-wal`)) throw new Error('The old journal would outlive its database');
      if (newKey) rekey(file, key, newKey);
      amendCopy(folder, { file, key: newKey ?? key }, amend);
      if (newKey) waiting.write(newKey);
      removeSnapshots(folder);
      putInPlace(file, live);
      if (newKey) waiting.promote(newKey);
    });
  });
}
