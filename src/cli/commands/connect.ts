import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { SECOND } from '../../boundary/closed/durations.ts';
import { knock } from '../../service/greeting.ts';
import { socketPath } from '../../service/paths.ts';
import { requireVault } from '../../vault/presence.ts';
import type { HOSTS } from '../grammar/hosts.ts';
import { DEFAULT_PORT } from '../hosting.ts';
import { bundle } from '../hosts/bundle.ts';
import { claudeCodeFile, claudeDesktopFile, writeEntry } from '../hosts/config-file.ts';
import { relayEntry } from '../hosts/entry.ts';
import type { Options } from '../options.ts';
import { nextCommand, say, shellLine, warn } from '../print.ts';
import { usage, writing } from '../usage.ts';

interface ConnectOptions extends Options {
  readonly socket?: string;
  readonly print?: boolean;
  readonly bundle?: string;
}

export async function connect(options: ConnectOptions, host: (typeof HOSTS)[number]) {
  if (!options.socket) requireVault(options.vault);
  if (options.bundle !== undefined && host !== 'claude-desktop')
    throw usage('Only Claude Desktop takes a bundle.', 'Leave out --bundle.');
  switch (host) {
    case 'claude-code':
      configure(options, claudeCodeFile(), 'Start a new session of Claude Code');
      return warnOfShell(options);
    case 'claude-desktop':
      return options.bundle === undefined
        ? configure(options, claudeDesktopFile(), 'Quit Claude Desktop and open it again')
        : writeBundle(options, resolve(options.bundle));
    case 'claude-ai':
      return claudeAi(options);
    case 'inspector':
      return inspector(options);
  }
}

function configure(options: ConnectOptions, file: string, restart: string): void {
  const entry = relayEntry(options);
  if (options.print) {
    warn(`Merge this into ${file}:`);
    return say(JSON.stringify({ mcpServers: { postern: entry } }, null, 2));
  }
  const replaced = writing(file, () => writeEntry(file, entry));
  say(replaced ? `Replaced Postern's entry in ${file}.` : `Added Postern to ${file}.`);
  say(`${restart}, then ask "What needs me today?"`);
}

function warnOfShell({ socket }: ConnectOptions): void {
  if (socket) return;
  warn('Claude Code has a shell as this OS user, so it could open the vault itself.');
  warn('To rule that out, run the service as its own user: see "postern autostart --system".');
}

function writeBundle(options: ConnectOptions, file: string): void {
  if (!/\.mcpb$/i.test(file)) throw usage("A bundle's name ends in .mcpb.", 'Try postern.mcpb.');
  writing(file, () => writeFileSync(file, bundle(options)));
  say(`Wrote ${file}, for this machine. Open it with Claude Desktop to install it.`);
}

function inspector(options: ConnectOptions): void {
  const { command, args, env } = relayEntry(options);
  // The Inspector takes every option for its own, so the relay's go by the environment.
  const target = options.socket
    ? { POSTERN_SOCKET: options.socket }
    : { POSTERN_VAULT: options.vault };
  const variables = Object.entries({ ...target, ...env }).flatMap((pair) => ['-e', pair.join('=')]);
  const relay = [command, ...args.slice(0, 2), ...variables];
  warn('Run this:');
  say(shellLine(['npx', '@modelcontextprotocol/inspector', ...relay]));
}

async function claudeAi(options: ConnectOptions): Promise<void> {
  const answer = await knock(options.socket || socketPath(options.vault), 10 * SECOND);
  answer.socket?.destroy();
  const origin = answer.socket && answer.greeting.publicUrl;
  const next = (...words: string[]) => nextCommand(options, ...words);
  const first = [
    `Point an HTTPS tunnel or proxy of your own at http://127.0.0.1:${DEFAULT_PORT}`,
    `${answer.socket ? `End the service with "${next('stop')}", then run` : 'Run'}: ${next('serve', '--public-url', 'https://YOUR-HOST')}`,
  ];
  const steps = [
    ...(origin ? [] : first),
    'In claude.ai, open Settings, then Connectors, and add a custom connector with this URL:\n' +
      `   ${origin ?? 'https://YOUR-HOST'}/mcp`,
    `Press Connect. A page shows a code. Enter it in the console, or run: ${next('client', 'pair', 'CODE')}`,
  ];
  for (const [index, step] of steps.entries()) say(`${index + 1}. ${step}`);
}
