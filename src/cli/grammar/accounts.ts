import { Argument, Option, type Command } from 'commander';
import { MODES } from '../../boundary/closed/facts.ts';
import { PRESETS } from '../../mail/presets.ts';
import { address, authservName, json, ownerName, runs } from '../options.ts';

const accounts = () => import('../commands/account.ts');
const contacts = () => import('../commands/contact.ts');
const identities = () => import('../commands/identity.ts');

const NAMED = 'as "postern account list" shows it';

const addresses = (text: string, all: string[] = []) => [...all, address(text)];

export const withSignInOptions = (command: Command): Command =>
  command
    .option(
      '--password-stdin',
      'read the password from stdin; a second line is the one for sending',
    )
    .option('--device-code', 'sign in with OAuth on another device')
    .option('--client-secret-stdin', "read the OAuth client's secret from stdin");

const withLoginOptions = (command: Command): Command =>
  withSignInOptions(
    command
      .option('--smtp <url>', 'smtps://USER@HOST:PORT, or smtp:// for STARTTLS')
      .option(
        '--fingerprint <sha256>',
        "accept this certificate and no other, as for a server's self-signed one",
      )
      .option(
        '--smtp-fingerprint <sha256>',
        'the same, where the SMTP server has another certificate',
      ),
  );

export function declareAccounts(postern: Command): void {
  postern.commandsGroup('Accounts and contacts:');
  const account = postern
    .command('account')
    .description('add mailboxes, and say what a session may do in each');
  const add = account
    .command('add')
    .description('add a mailbox; at a terminal it asks for what you leave out')
    .argument('[name]', 'what you and the session call it', ownerName)
    .option('--address <address>', "the mailbox's own address", address)
    .option('--alias <address>', 'another address of yours there; may be repeated', addresses)
    .addOption(new Option('--provider <name>', 'a preset').choices(Object.keys(PRESETS)))
    .addOption(
      new Option('--mode <mode>', 'what a session may do (default: read-only)').choices(MODES),
    )
    .option('--imap <url>', 'imaps://USER@HOST:PORT, or imap:// for STARTTLS');
  withLoginOptions(add)
    .option('--client-id <id>', 'sign in with OAuth, as your own registered client')
    .option('--send-client-id <id>', 'a second client, for sending alone')
    .option('--tenant <id>', 'the Microsoft 365 tenant that the client is registered in')
    .option(
      '--authserv <host>',
      'the server whose Authentication-Results are believed',
      authservName,
    )
    .option('--files-sent-copy', 'the server puts sent mail into Sent by itself')
    .action(runs(accounts, 'add'));
  withLoginOptions(account.command('login'))
    .description("replace an account's credentials")
    .argument('<name>', NAMED)
    .option('--send', 'only the one for sending')
    .action(runs(accounts, 'login'));
  account
    .command('list')
    .description('show the accounts, and the hosts that each may dial')
    .addOption(json())
    .action(runs(accounts, 'list'));
  account
    .command('mode')
    .description('say what a session may do in an account')
    .argument('<name>', NAMED)
    .addArgument(
      new Argument('<mode>', 'draft-only also files; send sends what you approve').choices(MODES),
    )
    .action(runs(accounts, 'mode'));
  account
    .command('identity')
    .description("show or set the name, signature and aliases that an account's mail goes out with")
    .argument('<name>', NAMED)
    .option('--name <name>', 'your name, as recipients see it')
    .addOption(
      new Option('--signature <text>', 'put under every draft; "" for none').conflicts(
        'signatureFile',
      ),
    )
    .option('--signature-file <file>', 'the same, from a text file')
    .option('--alias <address>', 'add another address of yours; may be repeated', addresses)
    .option('--remove-alias <address>', 'take one away; may be repeated', addresses)
    .addOption(json())
    .action(runs(identities, 'identity'));
  account
    .command('authserv')
    .description('name the server whose Authentication-Results are believed, for stored mail too')
    .argument('<name>', NAMED)
    .argument('[host]', "the name that begins its header, or a preset's", authservName)
    .option('--none', 'believe no server')
    .action(runs(() => import('../commands/authserv.ts'), 'authserv'));
  account
    .command('remove')
    .description('forget an account and its credentials')
    .argument('<name>', NAMED)
    .action(runs(accounts, 'remove'));

  const contact = postern.command('contact').description('name the people whom you know');
  contact
    .command('add')
    .description('name an address; one name may have several')
    .argument('<name>', 'a session sees this', ownerName)
    .argument('<address>', 'a session never sees this', address)
    .action(runs(contacts, 'add'));
  contact
    .command('list')
    .description('show the contacts')
    .addOption(json())
    .action(runs(contacts, 'list'));
  contact
    .command('remove')
    .description('forget a contact')
    .argument('<who>', 'a name or an address')
    .action(runs(contacts, 'remove'));
}
