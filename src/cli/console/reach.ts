import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../boundary/closed/durations.ts';
import { knock } from '../../console/sign-in/knock.ts';
import { consolePort } from '../../vault/console-address.ts';
import type { Vault } from '../../vault/vault.ts';
import { usage } from '../usage.ts';

/** A running service takes up a new port within a second. */
const PATIENCE = 8 * SECOND;

/** The console's origin on this machine, once its service answers there. */
export async function reachConsole(vault: Vault): Promise<string> {
  const deadline = performance.now() + PATIENCE;
  do {
    const origin = await knock(vault);
    if (origin) return origin;
    await sleep(SECOND / 4);
  } while (performance.now() < deadline);
  throw usage(
    `The console does not answer on port ${consolePort.read(vault)}: another program may hold it.`,
    'Free it, or name another with "postern console --port N".',
  );
}

/** Nothing happens where there is no desktop, so the caller prints the link too. */
export function openInBrowser(link: string): void {
  const { platform, env } = process;
  const desktop = env['DISPLAY'] || env['WAYLAND_DISPLAY'] || env['BROWSER'];
  const [command, ...args] =
    platform === 'darwin'
      ? ['open']
      : platform === 'win32'
        ? ['rundll32', 'url.dll,FileProtocolHandler']
        : [desktop && 'xdg-open'];
  if (!command) return;
  spawn(command, [...args, link] as string[], { detached: true, stdio: 'ignore' })
    .on('error', () => undefined)
    .unref();
}
