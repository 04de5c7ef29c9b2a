import { Command } from 'commander';
import { EXIT_CODES } from '../boundary/problem.ts';
import { VERSION } from '../boundary/version.ts';
import { declareAccounts } from './grammar/accounts.ts';
import { declareHosts } from './grammar/hosts.ts';
import { declareLog } from './grammar/log.ts';
import { declareMail } from './grammar/mail.ts';
import { declareOperations } from './grammar/operations.ts';
import { declarePolicy } from './grammar/policy.ts';
import { declareService } from './grammar/service.ts';
import { declareSetup } from './grammar/setup.ts';
import { folder } from './options.ts';

const GRAMMAR = [
  // In the order that --help lists them.
  declareSetup,
  declareAccounts,
  declareMail,
  declareService,
  declareHosts,
  declarePolicy,
  declareLog,
  declareOperations,
];

export function program(): Command {
  const postern = new Command('postern')
    .description('Lets a Claude session work a mailbox without reading it.')
    .version(VERSION)
    .option(
      '--vault <dir>',
      "the vault's folder (default: POSTERN_VAULT, or the OS's data folder)",
      folder,
    )
    .option('--passphrase-file <file>', "read the owner's passphrase from a file")
    .configureHelp({ showGlobalOptions: true })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_CODES.configuration))
    .addHelpText(
      'after',
      '\nExit codes: 0 done, 1 a fault, 2 bad usage or configuration, 3 a refusal.',
    );
  for (const declare of GRAMMAR) declare(postern);
  showUsageAfterErrors(postern, 'postern');
  return postern;
}

/** A missing or swapped argument is plain from the usage line. */
function showUsageAfterErrors(command: Command, path: string): void {
  command.showHelpAfterError(`Usage: ${path} ${command.usage()}\nAdd --help for more.`);
  for (const each of command.commands) showUsageAfterErrors(each, `${path} ${each.name()}`);
}
