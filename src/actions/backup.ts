import { mkdirSync } from 'node:fs';
import type { Checkpoint } from '../audit/checkpoint.ts';
import { keepOnly, keptCheckpoints } from '../audit/checkpoints.ts';
import { recordCommand } from '../audit/command.ts';
import { Secret } from '../boundary/sealed/secret.ts';
import { allAccounts } from '../vault/accounts.ts';
import { labelOf, newLabel, readBackup, writeBackup } from '../vault/backup-file.ts';
import { withScratchFile } from '../vault/copies.ts';
import { deleteStoredCredentials, noteCannotRead } from '../vault/credentials.ts';
import { rekey } from '../vault/database.ts';
import { noteNewKey } from '../vault/key-ages.ts';
import { newKey } from '../vault/key-file.ts';
import { newKeychainStore, writeKey, type KeyStore } from '../vault/key-store.ts';
import { logHead } from '../vault/log.ts';
import { amendCopy, refuseIfTaken, workingKey } from '../vault/open.ts';
import { hasPassphrase, keyFrom } from '../vault/passphrase.ts';
import { preference } from '../vault/preferences.ts';
import { databaseFile } from '../vault/presence.ts';
import { putInPlace } from '../vault/put-in-place.ts';
import { writeSettings } from '../vault/settings.ts';
import type { Vault } from '../vault/vault.ts';
import { distrust, type Distrusted } from './distrust.ts';

/** They travel with the log, so that a backup and a restore do not hide a breach. */
const carried = preference<Checkpoint[]>('carried_checkpoints', []);

const NONE = new Secret('');

/** Other processes go on writing meanwhile. Credentials stay behind. Returns the log's length. */
export async function backUp(vault: Vault, file: string, passphrase: Secret | null) {
  const { folder } = vault;
  const label = newLabel(passphrase !== null);
  const key = await keyFrom(passphrase ?? NONE, label.salt);
  const checkpoints = keptCheckpoints(folder);
  const entries = withScratchFile(folder, (copy) => {
    vault.copyTo(copy);
    rekey(copy, workingKey(folder), key);
    const head = amendCopy(folder, { file: copy, key }, (backup) => {
      deleteStoredCredentials(backup);
      carried.write(backup, checkpoints);
      return logHead(backup);
    });
    writeBackup(copy, label, file);
    return head?.seq ?? 0;
  });
  recordCommand(vault, 'backup', { entries }, { file });
  return entries;
}

export interface Restoring {
  readonly folder: string;
  /** An absolute path. Without one, a real vault's key goes into the OS keychain. */
  readonly keyFile?: string | undefined;
  readonly passphrase: () => Promise<Secret>;
}

/** The database is put in place last, so no vault ever exists that holds the backup's authority. */
export async function restore(file: string, into: Restoring): Promise<Distrusted> {
  const { folder, keyFile } = into;
  refuseIfTaken(folder);
  const label = await labelOf(file);
  const [backupKey, key] = [
    await keyFrom(label.locked ? await into.passphrase() : NONE, label.salt),
    newKey(),
  ];
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return withScratchFile(folder, (copy) => {
    readBackup(file, label.bytes, backupKey, copy);
    rekey(copy, backupKey, key);
    const { distrusted, real } = amendCopy(folder, { file: copy, key }, (vault) => {
      keepOnly(folder, carried.read(vault));
      carried.write(vault, []);
      recordCommand(vault, 'restore', {}, { file });
      noteNewKey(vault, 'vault');
      for (const { id } of allAccounts(vault)) noteCannotRead(vault, id);
      return { distrusted: distrust(vault), real: hasPassphrase(vault) };
    });
    const store: KeyStore =
      real && !keyFile ? newKeychainStore() : { store: 'file', path: keyFile ?? 'vault.key' };
    writeKey(folder, store, key);
    writeSettings(folder, { key: store });
    putInPlace(copy, databaseFile(folder));
    return distrusted;
  });
}
