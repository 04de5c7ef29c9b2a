// Finds the line breaks that a sender's mail client made to keep its lines short.

/** Mail clients wrap at 72 to 80 columns, and people by hand a little sooner. */
const [NARROWEST, WIDEST] = [64, 82];
/** Indented, quoted, or laid out in columns. */
const LAID_OUT = /^[\s>|]|\t|\S {3,}\S/;
/** A word that is no list's marker and no label. */
const RUNS_ON = /^(?!\w{1,3}[.)] |[\w -]{1,20}:\s)[("'“‘]?[\p{L}\p{N}]\S*/u;

function isWrap(line: string, next: string): boolean {
  if (line.length > WIDEST || !/\s\S/.test(line)) return false;
  const word = RUNS_ON.exec(next)?.[0];
  const full = word !== undefined && line.length + 1 + word.length > NARROWEST;
  return full && line.length > NARROWEST / 2 && !LAID_OUT.test(line) && !LAID_OUT.test(next);
}

/** Joined with line breaks, the pieces are the text again. */
export function splitAtWraps(text: string): string[] {
  const pieces: string[][] = [];
  const lines = text.split(/\r?\n/);
  for (const [index, line] of lines.entries()) {
    if (index === 0 || isWrap(lines[index - 1] ?? '', line)) pieces.push([]);
    pieces.at(-1)?.push(line);
  }
  return pieces.map((piece) => piece.join('\n'));
}
