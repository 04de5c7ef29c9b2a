// Runs, and what has been spent against each ceiling.
import { DAY } from '../boundary/closed/durations.ts';
import type { Vault } from './vault.ts';

/** The client's current run, or a new one if it has been idle for that long. */
export function continueRun(vault: Vault, client: string, idle: number): number {
  const times = { now: vault.now(), steady: vault.steady() };
  const last = vault.get<{ id: number; idle_since: number }>(
    'SELECT id, idle_since FROM runs WHERE client = ? ORDER BY id DESC LIMIT 1',
    client,
  );
  if (!last || times.steady - last.idle_since >= idle) {
    return vault.run('INSERT INTO runs VALUES (NULL, ?, @now, @now, @steady)', client, times).id;
  }
  vault.run(
    'UPDATE runs SET last_seen = @now, idle_since = max(idle_since, @steady) WHERE id = ?',
    last.id,
    times,
  );
  return last.id;
}

export const spent = (vault: Vault, ceiling: string, run: number) =>
  vault.get<{ inRun: number; inDay: number }>(
    `SELECT
       (SELECT total(amount) FROM spending WHERE ceiling = @ceiling AND run_id = @run) AS inRun,
       (SELECT total(amount) FROM spending WHERE ceiling = @ceiling AND at > @since) AS inDay`,
    { ceiling, run, since: vault.steady() - DAY },
  ) ?? { inRun: 0, inDay: 0 };

export const spentInDayBy = (vault: Vault, ceiling: string, client: string): number =>
  vault.column<number>(
    `SELECT total(amount) FROM spending JOIN runs ON runs.id = run_id
     WHERE ceiling = ? AND at > ? AND client = ?`,
    ceiling,
    vault.steady() - DAY,
    client,
  )[0] ?? 0;

export function charge(vault: Vault, ceiling: string, run: number, amount: number): void {
  vault.run('INSERT INTO spending VALUES (?, ?, ?, ?)', ceiling, run, vault.steady(), amount);
}

/** The run in which a session last acted, or 0 if none has. */
export const latestRun = (vault: Vault): number =>
  vault.column<number>(
    `SELECT id FROM runs r WHERE EXISTS (SELECT 1 FROM log WHERE run_id = r.id AND kind = 'request')
     ORDER BY id DESC LIMIT 1`,
  )[0] ?? 0;
