import { describeError, EXIT_CODES, problemOf } from '../boundary/problem.ts';

function report(error: unknown): void {
  process.stderr.write(`${describeError(error)}\n`);
  process.exitCode = EXIT_CODES[problemOf(error)?.kind ?? 'fault'];
}

/** Runs a process's whole work. However it fails, only a Problem's words are printed. */
export async function runToEnd(work: () => Promise<unknown>): Promise<void> {
  // Node would print the error's own text.
  process.on('uncaughtException', (error) => {
    report(error);
    process.exit();
  });
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // It is no fault that whoever was reading has gone, as in `postern log show | head`.
    if (error.code !== 'EPIPE' && error.code !== 'ECONNRESET') report(error);
    process.exit();
  });
  process.stderr.on('error', () => {});
  // Left with nothing to wait for, Node would end as if all were done.
  const unfinished = () => report(new Error('The work was left waiting'));
  process.once('beforeExit', unfinished);
  await work().catch(report);
  process.off('beforeExit', unfinished);
}
