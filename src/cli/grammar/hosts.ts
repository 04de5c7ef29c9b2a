import { Argument, Option, type Command } from 'commander';
import { MODES } from '../../boundary/closed/facts.ts';
import { portOption, publicUrlOption, sharedSocketOption } from '../hosting.ts';
import { json, runs } from '../options.ts';

export const HOSTS = ['claude-code', 'claude-desktop', 'claude-ai', 'inspector'] as const;

const clients = () => import('../commands/client.ts');

const NAMED = 'as "postern client list" shows it';

const withScope = (command: Command): Command =>
  command
    .option(
      '--account <name>',
      'an account that it may reach; may be repeated',
      (name, all?: string[]) => [...(all ?? []), name],
    )
    .addOption(new Option('--mode <mode>', 'the most that it may do there').choices(MODES));

export function declareHosts(postern: Command): void {
  postern.commandsGroup('Hosts:');
  postern
    .command('connect')
    .description('set a host up, or print what to paste into it')
    .addArgument(new Argument('<host>', 'where the session runs').choices(HOSTS))
    .option('--print', 'change no file, and print the entry instead')
    .option('--bundle <file>', 'for claude-desktop: write an .mcpb bundle to install instead')
    .addOption(sharedSocketOption())
    .action(runs(() => import('../commands/connect.ts'), 'connect'));

  postern
    .command('autostart')
    .description('start the service when you log in')
    .addOption(new Option('--remove', 'stop starting it at login').conflicts('system'))
    .option('--system', 'print a systemd unit that runs it as the OS user "postern" instead')
    .addOption(publicUrlOption())
    .addOption(portOption())
    .action(runs(() => import('../commands/autostart.ts'), 'autostart'));

  const client = postern.command('client').description('say who may call over HTTP');
  withScope(client.command('pair'))
    .description('let in the host whose browser shows this code; read-only unless you say more')
    .argument('<code>', 'as the page shows it')
    .option('--name <name>', 'what you call it')
    .action(runs(clients, 'pair'));
  withScope(client.command('token'))
    .description('issue a token for a client without OAuth; read-only unless you say more')
    .argument('<name>', 'what you call it')
    .action(runs(clients, 'token'));
  client
    .command('list')
    .description('show the clients, and what each may reach')
    .addOption(json())
    .action(runs(clients, 'list'));
  withScope(client.command('narrow'))
    .description('leave a client fewer accounts or a lower mode, and void its queued work')
    .argument('<name>', NAMED)
    .action(runs(clients, 'narrow'));
  client
    .command('rotate')
    .description('replace a token that you issued')
    .argument('<name>', NAMED)
    .action(runs(clients, 'rotate'));
  client
    .command('revoke')
    .description('put a client out, and void its queued work')
    .argument('<name>', NAMED)
    .action(runs(clients, 'revoke'));
}
