// Finding and stopping a vault's service from another process.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../boundary/closed/durations.ts';
import { Problem } from '../boundary/problem.ts';
import { serviceRuns } from '../vault/lock.ts';
import { pidFile } from './paths.ts';

const PATIENCE = 30 * SECOND;

/** False if none was running. The process id is believed only while the lock is held. */
export async function stopService(folder: string): Promise<boolean> {
  if (!serviceRuns(folder)) return false;
  const deadline = performance.now() + PATIENCE;
  let signalled = false;
  while (serviceRuns(folder)) {
    if (performance.now() > deadline) {
      throw new Problem(
        'fault',
        'The service has not stopped.',
        `Its process id is in ${pidFile(folder)}.`,
      );
    }
    signalled ||= signal(folder);
    await sleep(20);
  }
  return true;
}

/** False if the service is only just starting, or has just gone. */
function signal(folder: string): boolean {
  try {
    const pid = Number(readFileSync(pidFile(folder), 'utf8'));
    return pid > 1 && process.kill(pid, 'SIGTERM');
  } catch {
    return false;
  }
}
