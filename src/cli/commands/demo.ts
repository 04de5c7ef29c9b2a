import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { verifyVault } from '../../audit/checkpoints.ts';
import { SECOND } from '../../boundary/closed/durations.ts';
import type { EngineName } from '../../boundary/closed/facts.ts';
import { EXIT_CODES } from '../../boundary/problem.ts';
import { catchUp } from '../../intake/catch-up.ts';
import { stopService } from '../../service/running.ts';
import { createSampleVault } from '../../service/sample.ts';
import { refuseIfTaken } from '../../vault/open.ts';
import { atTerminal } from '../ask.ts';
import { lookAround } from '../demo/look-around.ts';
import { heading, triage } from '../demo/triage.ts';
import { fetchModelOrSaySo } from '../fetch-model.ts';
import type { Options } from '../options.ts';
import { counted, nextCommand, say } from '../print.ts';
import { withProgress } from '../progress.ts';
import { withVault } from '../with-vault.ts';
import { describeVerdict } from './log.ts';

/** What a shell reports for a process that Ctrl-C ended. */
const INTERRUPTED = 130;

export async function demo(options: Options & { readonly engine: EngineName }): Promise<void> {
  // Never the default vault: that is for the owner's real mail.
  const folder = options.vaultNamed ? options.vault : mkdtempSync(join(tmpdir(), 'postern-demo-'));
  // Before anything else, because the demo ends by stopping this folder's service.
  refuseIfTaken(folder);
  // Ctrl-C at any moment still stops the service and removes the folder.
  const interrupted = new Promise<'interrupted'>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.on(signal, () => resolve('interrupted'));
  });
  let ending;
  try {
    ending = await Promise.race([interrupted, perform(folder, options.engine).catch(failLate)]);
    if (!ending && atTerminal() && process.stdout.isTTY)
      await withVault({ ...options, vault: folder }, (vault) => lookAround(vault, interrupted));
  } finally {
    await stopService(folder);
    // The service lets go of its lock a moment before it closes its files.
    if (!options.vaultNamed) await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  }
  say();
  if (ending) process.exit(INTERRUPTED);
  say(
    options.vaultNamed
      ? `The vault is in ${folder}. Next: ${nextCommand(options, 'connect', 'claude-code')}`
      : 'To keep the vault and attach a session of your own, run "postern demo --vault DIR".',
  );
}

/** Ctrl-C kills the children too, and this process may hear of their end before its own signal. */
async function failLate(error: unknown): Promise<never> {
  await sleep(SECOND / 4);
  throw error;
}

async function perform(folder: string, wanted: EngineName): Promise<void> {
  const name = (await fetchModelOrSaySo({ name: wanted })) ? wanted : 'none';
  const { vault, imported } = await createSampleVault(folder, { name });
  try {
    say(
      `A week of a small shop's mail: ${counted(imported.length, 'message')}, many of them hostile.`,
    );
    const began = performance.now();
    const { inferred } = await withProgress('Reading in quarantine', (advance) =>
      catchUp(vault, { all: true }, advance),
    );
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    if (name !== 'none')
      say(`The ${name} engine, which has no tools, read ${inferred} of them in ${seconds} s.`);

    await triage(folder);

    heading('The log');
    const verdict = verifyVault(vault);
    say(`  ${describeVerdict(verdict)}`);
    if (!verdict.ok) process.exitCode = EXIT_CODES.fault;
  } finally {
    vault.close();
  }
}
