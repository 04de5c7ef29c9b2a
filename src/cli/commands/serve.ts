import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { SECOND } from '../../boundary/closed/durations.ts';
import { EXIT_CODES } from '../../boundary/problem.ts';
import type { Part } from '../../service/part.ts';
import { startService } from '../../service/service.ts';
import { hostingOf, type Reach } from '../hosting.ts';
import type { Options } from '../options.ts';
import { warn } from '../print.ts';
import { withVault } from '../with-vault.ts';

/** Long enough for a host that restarts to find it still there. */
const LINGER = 5 * SECOND;

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export async function serve(options: Options & Reach & { readonly untilIdle?: boolean }) {
  const { untilIdle: onDemand, socket: sharedSocket } = options;
  const hosting = hostingOf(options);
  const { promise: ended, resolve: end } = Promise.withResolvers<'asked' | 'idle' | 'stale'>();
  for (const signal of SIGNALS) process.on(signal, () => end('asked'));

  await withVault(options, async (vault) => {
    const onStale = () => end('stale');
    const service = await startService(vault, { onDemand, sharedSocket, hosting, onStale });
    if (onDemand) whenIdle(service, () => end('idle'));
    else warn(`Serving the vault in ${vault.folder}. Hosts attach with "postern mcp".`);
    if (sharedSocket) warn(`Hosts of other OS users add --socket ${sharedSocket}`);
    if (hosting) {
      warn(`Point your tunnel or proxy at http://127.0.0.1:${hosting.port}`);
      warn(`The connector's URL is ${hosting.origin}/mcp`);
    }
    await ended;
    await service.stop();
  });
  // For one that a host started, the relay starts the next.
  if ((await ended) === 'stale' && !onDemand) await serveAnew();
}

function whenIdle(service: Part, then: () => void): void {
  const linger = setTimeout(() => (service.busy() ? linger.refresh() : then()), LINGER).unref();
  setInterval(() => service.busy() && linger.refresh(), SECOND / 4).unref();
}

/** As a child, so that a terminal or a service manager keeps the process that it started. */
async function serveAnew(): Promise<void> {
  warn('Postern was upgraded. Starting the new one.');
  const child = spawn(process.execPath, process.argv.slice(1), { stdio: 'inherit' });
  for (const signal of SIGNALS) process.on(signal, () => child.kill(signal));
  await once(child, 'exit');
  process.exitCode = child.exitCode ?? EXIT_CODES.fault;
}
