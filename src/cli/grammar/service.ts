import type { Command } from 'commander';
import { json, runs, wholeNumber } from '../options.ts';
import { portOption, publicUrlOption, sharedSocketOption, socketOption } from '../hosting.ts';

/**
 * Otherwise the garbage of a first sync leaves the service half as large again, for good. Loading
 * its code grows the heap too, so this comes first.
 */
const keepHeapSmall = (): void =>
  process
    .getBuiltinModule('node:v8')
    .setFlagsFromString('--heap-growing-percent=50 --semi-space-growth-factor=1');

export function declareService(postern: Command): void {
  postern.commandsGroup('The service:');
  postern
    .command('mcp')
    .description(
      'what an MCP host starts: relays stdio to the service, and starts one if none runs',
    )
    .addOption(sharedSocketOption())
    .action(runs(() => import('../commands/mcp.ts'), 'mcp'));

  postern
    .command('serve')
    .description('run the service')
    .option('--until-idle', 'stop when no host is attached and nothing is pending')
    .addOption(publicUrlOption())
    .addOption(portOption())
    .addOption(socketOption("also listen here, for hosts whose OS user is in this user's group"))
    .hook('preAction', keepHeapSmall)
    .action(runs(() => import('../commands/serve.ts'), 'serve'));

  postern
    .command('console')
    .description('open the console, where you read mail and approve what leaves')
    .option('--no-open', 'print the link, and start no browser')
    .option('--port <number>', 'from now on, listen on this port of localhost', wholeNumber)
    .option('--origin <url>', 'from now on, also answer at this private HTTPS origin, for a phone')
    .option('--no-origin', 'answer on localhost alone again')
    .option('--cert <file>', 'with --origin and no proxy: its certificate chain, in PEM')
    .option('--key <file>', "that certificate's private key")
    .option('--listen <address>', "this machine's address on your private network")
    .addOption(json())
    .action(runs(() => import('../commands/console.ts'), 'open'));

  postern
    .command('status')
    .description('say what is synced, what is failing and what waits for you')
    .addOption(json())
    .action(runs(() => import('../commands/status.ts'), 'status'));

  postern
    .command('doctor')
    .description('check the installation, and say how to mend what fails')
    .addOption(sharedSocketOption())
    .addOption(json())
    .action(runs(() => import('../commands/doctor.ts'), 'doctor'));

  postern
    .command('stop')
    .description('stop the service')
    .action(runs(() => import('../commands/stop.ts'), 'stop'));
}
