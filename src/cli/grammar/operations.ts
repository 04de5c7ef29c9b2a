import { Argument, type Command } from 'commander';
import { json, runs } from '../options.ts';
import { withSignInOptions } from './accounts.ts';

const keys = () => import('../commands/keys.ts');
const backups = () => import('../commands/backup.ts');

const whichKey = (command: Command): Command =>
  command
    .addArgument(
      new Argument('<key>', "read and send are an account's credentials").choices([
        'vault',
        'log',
        'read',
        'send',
        'model',
        'client',
      ]),
    )
    .argument('[name]', "the account's or the client's name");

export function declareOperations(postern: Command): void {
  postern.commandsGroup('Keys, backups and erasure:');
  const key = postern.command('keys').description('list, rotate and revoke keys and credentials');
  key
    .command('list')
    .description('show each key, where it is kept and its age')
    .addOption(json())
    .action(runs(keys, 'list'));
  withSignInOptions(whichKey(key.command('rotate')))
    .description('replace a key; a new credential is tried before the old one is dropped')
    .option('--key-stdin', "read the language model's new API key from stdin")
    .action(runs(keys, 'rotate'));
  whichKey(key.command('revoke'))
    .description('drop a credential, or put a client out')
    .action(runs(keys, 'revoke'));

  postern
    .command('backup')
    .description('write the vault to one file that the passphrase opens')
    .argument('<file>')
    .addOption(json())
    .action(runs(backups, 'backup'));
  postern
    .command('restore')
    .description('make a read-only vault from a backup, in a folder that has none')
    .argument('<file>')
    .option('--key-file <file>', "keep the vault's new key in this file, not in the OS keychain")
    .addOption(json())
    .action(runs(backups, 'restore'));
  postern
    .command('erase')
    .description("erase Postern's copies of mail, or of a person; the mailbox is not touched")
    .argument(
      '[target...]',
      "a message (m-12), thread (t-3), party (p-7), address or contact's name",
    )
    .option('--dry-run', 'only say what would go')
    .option('--removed', 'erase all the mail that removed accounts left')
    .option('--by-name', "also erase mail that holds only a stranger's full name")
    .addOption(json())
    .action(runs(() => import('../commands/erase.ts'), 'erase'));
}
