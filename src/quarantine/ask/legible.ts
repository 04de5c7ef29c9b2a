// Rewrites what chrono would miss or misread. Every rewrite keeps its length, and so every position.
import { amountsIn } from './amounts.ts';
import { CHANGED } from './leanings.ts';

export const HOURS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const HOUR = `(${HOURS.join('|')}|1[0-2]|[1-9])`;

const hourOf = (word = ''): number => Number(word) || HOURS.indexOf(word.toLowerCase()) + 1;
const blank = (words: string): string => '_'.repeat(words.length);

type Rewrite = readonly [RegExp, (words: string, ...groups: string[]) => string];

const REWRITES: readonly Rewrite[] = [
  [/https?:\S+|\b[A-Z]{1,5}-?\d[\d-]{2,}\b/g, blank],
  [/[·•|]|(?<=day) the(?= \d)/gi, () => ''],
  [/\bmidday\b/gi, () => 'noon'],
  [/(?<!\bthe )\bday after tomorrow\b/gi, () => 'in 2 days'],
  [/\bin a fortnight\b/gi, () => 'in 14 days'],
  [/\b([01]?\d|2[0-3])h([0-5]\d)\b/g, (_, hour, minute) => `${hour}:${minute}`],
  [/\b([01]\d|2[0-3])([0-5]\d) ?(?:hrs|hours|h)\b/g, (_, hour, minute) => `${hour}:${minute}`],
  [new RegExp(`\\bhalf (?:past )?${HOUR}\\b`, 'gi'), (_, hour) => `${hourOf(hour)}:30`],
  [new RegExp(`\\b(?:a )?quarter past ${HOUR}\\b`, 'gi'), (_, hour) => `${hourOf(hour)}:15`],
  [
    new RegExp(`\\b(?:a )?quarter to ${HOUR}\\b`, 'gi'),
    (_, hour) => `${hourOf(hour) - 1 || 12}:45`,
  ],
  [
    new RegExp(
      `(?<=\\b(?:at|by|for|from|around|until) )${HOUR}(?= o.clock|[.,?!]|$| on | in the | [ap]m\\b)`,
      'gi',
    ),
    (hour) => String(hourOf(hour)),
  ],
  [/(?<=\d) in the evening\b/gi, () => ' pm'],
  [/\bbetween (\d[\d:.]{0,4} ?(?:[ap]m)?) and(?= \d)/gi, (_, start) => `from ${start} to`],
];

export function legible(written: string): string {
  const priceless = amountsIn([{ text: written }])
    .filter(({ doubt }) => doubt === 0)
    .reduce(
      (text, { start, end }) =>
        text.slice(0, start) + blank(text.slice(start, end)) + text.slice(end),
      written,
    )
    // "Moved from 3 to 2" is no range, and chrono would put its ends in order.
    .replace(/(?<=\bfrom .{1,60} )to(?= )/g, (to, at: number) =>
      CHANGED.test(written.slice(0, at)) ? '=>' : to,
    );
  return REWRITES.reduce(
    (text, [pattern, rewrite]) =>
      text.replace(pattern, (words, ...groups: string[]) => {
        const rewritten = rewrite(words, ...groups);
        return rewritten.startsWith(' ')
          ? rewritten.padEnd(words.length)
          : rewritten.padStart(words.length);
      }),
    priceless,
  );
}
