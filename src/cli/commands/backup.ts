import { resolve } from 'node:path';
import { backUp, restore as restoreFrom } from '../../actions/backup.ts';
import { checkpoint, verifyVault } from '../../audit/checkpoints.ts';
import { allAccounts } from '../../vault/accounts.ts';
import { refuseToOverwrite } from '../../vault/backup-file.ts';
import { hasPassphrase } from '../../vault/passphrase.ts';
import type { Options } from '../options.ts';
import { askPassphrase, choosePassphrase, confirmedPassphrase } from '../passphrase.ts';
import { counted, nextCommand, report } from '../print.ts';
import { withVault } from '../with-vault.ts';
import { describeDistrust, describeVerdict } from './log.ts';

export const backup = (options: Options, name: string): Promise<void> =>
  withVault(options, async (vault) => {
    const file = resolve(name);
    refuseToOverwrite(file);
    const passphrase = hasPassphrase(vault)
      ? await confirmedPassphrase(vault, options)
      : options.passphraseFile === undefined
        ? null
        : await choosePassphrase(options);
    const entries = await backUp(vault, file, passphrase);
    report(options, { file, entries, passphrase: passphrase !== null }, [
      `Backed up to ${file}, with ${counted(entries, 'log entry', 'log entries')} and no credential.`,
      passphrase
        ? 'The passphrase alone opens it.'
        : 'Anyone who has this file can open it. Add --passphrase-file to lock the backup of a practice vault.',
    ]);
  });

export async function restore(options: Options & { readonly keyFile?: string }, name: string) {
  const distrusted = await restoreFrom(resolve(name), {
    folder: options.vault,
    keyFile: options.keyFile && resolve(options.keyFile),
    passphrase: () => askPassphrase(options),
  });
  await withVault(options, async (vault) => {
    await checkpoint(vault);
    const log = verifyVault(vault);
    const logins = allAccounts(vault).filter(({ kind }) => kind !== 'local');
    report(options, { vault: vault.folder, ...distrusted, log }, [
      `Restored into ${vault.folder}, under a new key. ${describeVerdict(log)}`,
      ...describeDistrust(distrusted),
      'What was erased after the backup is back: erase it again.',
      ...logins.map(
        (account) => `Next: "${nextCommand(options, 'account', 'login', account.name)}".`,
      ),
    ]);
  });
}
