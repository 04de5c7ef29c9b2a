// Reaches a service, starting one if none runs. This holds no key and opens no vault.
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../boundary/closed/durations.ts';
import { EXIT_CODES, Problem } from '../boundary/problem.ts';
import { VERSION } from '../boundary/version.ts';
import { knock, type Greeting } from '../service/greeting.ts';
import { THIS_PROGRAM, type Program } from '../service/installation.ts';
import { socketPath } from '../service/paths.ts';
import { requireVault } from '../vault/presence.ts';
import { usage } from './usage.ts';

const PATIENCE = 45 * SECOND;

/** How long a service that the owner keeps running is given to come back. */
const RESTART = 20 * SECOND;

/** `performance` would be one more module to load while a host waits. */
const now = (): number => process.uptime() * SECOND;

export async function attach(folder: string, program = THIS_PROGRAM): Promise<Socket> {
  requireVault(folder);
  const path = socketPath(folder);
  const deadline = now() + PATIENCE;
  let startAfter = 0;
  let started: Started | undefined;
  try {
    while (now() < deadline) {
      const answer = await knock(path, PATIENCE);
      if (answer.socket) {
        const { socket, greeting } = answer;
        // Never one that this relay started, or two installations could take turns for ever.
        const replace = !started && isOutdated(greeting);
        if (!greeting.stale && !replace) return socket;
        socket.destroy();
        if (replace) end(greeting.pid);
        if (!greeting.onDemand) startAfter = now() + RESTART;
      } else if (started?.problem) {
        throw started.problem;
      } else if (now() > startAfter && (!started || started.ended)) {
        // One that ended without a problem lost the lock to another, which may since have stopped.
        started = startService(folder, program);
      }
      await sleep(15);
    }
  } finally {
    started?.letGo();
  }
  throw new Problem(
    'fault',
    'The service did not answer.',
    'Run "postern stop", then "postern serve" to see why.',
  );
}

/** A service that runs as another OS user. It cannot be started from here. */
export async function attachShared(path: string): Promise<{ socket: Socket; greeting: Greeting }> {
  for (let deadline = 0; ; await sleep(50)) {
    const answer = await knock(path, PATIENCE);
    if (answer.socket) {
      if (!answer.greeting.stale) return answer;
      answer.socket.destroy();
      deadline ||= now() + RESTART;
    } else if (answer.denied) {
      throw usage(
        `This OS user may not use ${path}.`,
        "Add it to the service's group, and log in again.",
      );
    }
    if (now() > deadline) {
      throw usage(
        `No service answers at ${path}.`,
        'Start it, as with "sudo systemctl start postern".',
      );
    }
  }
}

/** A host started it from an older Postern that is installed somewhere else. A first collation takes 10 ms. */
const isOutdated = ({ version, onDemand }: Greeting): boolean =>
  onDemand && version !== VERSION && version.localeCompare(VERSION, 'en', { numeric: true }) < 0;

function end(pid: number): void {
  try {
    if (pid > 1) process.kill(pid, 'SIGTERM');
  } catch {
    // Another relay was quicker.
  }
}

interface Started {
  ended: boolean;
  problem?: Problem;
  letGo(): void;
}

function startService(folder: string, { node, main }: Program): Started {
  const { spawn } = process.getBuiltinModule('node:child_process');
  const child = spawn(node, [main, 'serve', '--until-idle', '--vault', folder], {
    cwd: folder,
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  child.unref();
  const started: Started = { ended: false, letGo: () => child.stderr.destroy() };
  let said = '';
  child.stderr.on('data', (chunk: Buffer) => (said += chunk.toString()));
  child.on('error', () => (said = `${node} does not run. Run "postern connect" again.`));
  child.on('close', (code) => {
    started.ended = true;
    if (code === 0 || code === EXIT_CODES.refusal) return;
    const kind = code === EXIT_CODES.configuration ? 'configuration' : 'fault';
    started.problem = new Problem(kind, 'The service did not start.', said.trim());
  });
  return started;
}
