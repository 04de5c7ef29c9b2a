import { grouped } from './print.ts';

const WIDTH = 24;

export type Advance = (done: number, total?: number) => void;

/**
 * Draws a bar on stderr while `work` reports progress, and nothing if it reports none. Where that is
 * not a terminal, it writes a line for each quarter, or a count every few seconds.
 */
export async function withProgress<Result>(
  label: string,
  work: (advance: Advance) => Promise<Result>,
  unit: (amount: number) => string = grouped,
): Promise<Result> {
  const { stderr } = process;
  const began = performance.now();
  let drawn = 0;
  const advance: Advance = (done, total) => {
    const share = total ? Math.min(1, done / total) : 0;
    const elapsed = performance.now() - began;
    const frame = Math.floor(stderr.isTTY ? elapsed / 80 : total ? share * 4 : elapsed / 5000);
    if (frame === drawn) return;
    drawn = frame;
    const bar = '█'.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, '░');
    const line = total
      ? `${label} ${bar} ${unit(done)} of ${unit(total)}`
      : `${label} ${unit(done)}`;
    stderr.write(stderr.isTTY ? `\r\x1b[K${line}` : `${line}\n`);
  };
  try {
    return await work(advance);
  } finally {
    if (stderr.isTTY) stderr.write('\r\x1b[K');
  }
}
