// Faces hostile input: splits an mbox in bounded memory, whatever the size of a message or a line.
import { createReadStream } from 'node:fs';
import type { Role } from '../../boundary/closed/facts.ts';
import { LIMITS } from '../limits.ts';
import type { Found } from './found.ts';
import { stateOf } from './state.ts';

/** Some writers leave "From " in a body unescaped, so a separator needs a time and a header. */
const SEPARATOR =
  /\nFrom (?:[^\n]{0,300}\d[ T]{1,2}\d\d?:\d\d[^\n]{0,60}|(?:-|\S{1,64}@\S{1,99})? ?\r?)\n(?=[!-9;-~]{1,80}:)/g;
const LONGEST_SEPARATOR = 500;
const LEAD_IN = /^(?:\xef\xbb\xbf)?\s*/;

interface Entry {
  fromLine: string;
  pieces: string[];
  size: number;
}

/** Whether a file that begins with this Latin-1 text is an mbox. */
export const beginsMbox = (head: string): boolean =>
  head.replace(LEAD_IN, '\n').search(SEPARATOR) === 0;

export async function* readMbox(
  { path, position }: { readonly path: string; readonly position: string },
  role: Role,
  modified: number,
): AsyncIterable<Found> {
  let number = 0;
  for await (const { fromLine, pieces, size } of entries(path)) {
    const text = pieces.join('').replace(/\n>(>*From )/g, '\n$1');
    yield {
      position: `${position}, message ${++number}`,
      ...(size > LIMITS.bytes ? { refusal: 'too_large' } : { raw: Buffer.from(text, 'latin1') }),
      ...stateOf(text, role),
      stored: timeOfFromLine(fromLine) || modified,
    };
  }
}

async function* entries(path: string): AsyncIterable<Entry> {
  let entry: Entry | undefined;
  let pending: string | undefined;
  const append = (text: string) => {
    if (!entry) return;
    entry.size += text.length;
    if (entry.size > LIMITS.bytes) entry.pieces = [];
    else entry.pieces.push(text);
  };
  for await (const chunk of createReadStream(path, 'latin1') as AsyncIterable<string>) {
    const text = pending === undefined ? chunk.replace(LEAD_IN, '\n') : pending + chunk;
    let done = 0;
    for (const { 0: fromLine, index } of text.matchAll(SEPARATOR)) {
      append(text.slice(done, index).replace(/\r$/, ''));
      if (entry) yield entry;
      entry = { fromLine, pieces: [], size: 0 };
      done = index + fromLine.length;
    }
    const safe = Math.max(done, text.length - LONGEST_SEPARATOR);
    append(text.slice(done, safe));
    pending = text.slice(safe);
  }
  append(pending ?? '');
  if (entry) yield entry;
}

function timeOfFromLine(line: string): number {
  const [, day, clock, rest = ''] = / (\w{3} +\d\d?) (\d\d?:\d\d(?::\d\d)?)(.*)/.exec(line) ?? [];
  const year = / \d{4}\b/.exec(rest)?.[0];
  return Date.parse(`${day}${year} ${clock} ${/[+-]\d{4}/.exec(rest)?.[0] ?? 'UTC'}`);
}
