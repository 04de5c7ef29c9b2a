import { styleText } from 'node:util';
import type { Options } from './options.ts';

export const say = (line = ''): void => void process.stdout.write(`${line}\n`);

export const warn = (line: string): void => void process.stderr.write(`${line}\n`);

/** `value` as JSON if that was asked for, and otherwise the lines. */
export function report({ json }: Options, value: unknown, lines: readonly string[]): void {
  say(json ? JSON.stringify(value, null, 2) : lines.join('\n'));
}

export const styled = (style: Parameters<typeof styleText>[0], text: string): string =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

/** A file's name can hold a terminal's control codes. */
export const inert = (text: string): string => text.replace(/[\p{Cc}\p{Cf}]/gu, '\ufffd');

/** Not `toLocaleString`, whose first use loads more than most commands do. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : plural}`;

export const dollars = (microdollars: number): string =>
  `$${(microdollars / 1e6).toFixed(microdollars < 1e6 ? 4 : 2)}`;

/** Rows of cells, with the columns lined up. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const width = (column: number) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
  const widths = (rows[0] ?? []).map((_, column) => width(column));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

/** Words as a shell must be given them. */
export const shellLine = (words: readonly string[]): string =>
  words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : quoted(word))).join(' ');

const quoted = (word: string): string =>
  process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;

/** A command to type next, on the vault that this one was given. */
export const nextCommand = ({ vault, vaultNamed }: Options, ...words: string[]): string =>
  shellLine(['postern', ...words, ...(vaultNamed ? ['--vault', vault] : [])]);
