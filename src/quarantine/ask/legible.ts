// Rewrites what chrono would miss or misread. Faces hostile input, in the capped child.
import { amountsIn, COUNTED } from './amounts.ts';
import { CHANGED } from './leanings.ts';
import { MONTH } from './month.ts';
import { speltNumber, UNDER_100 } from './spelt.ts';

export const HOURS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const HOUR = `(${HOURS.join('|')}|1[0-2]|[1-9])`;
const NTH = String.raw`\b\d\d?(?:st|nd|rd|th)?`;
const NAMED_DAY = '\\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|to)day|tomorrow)';
const DAY_MONTH = `${NTH}(?: of)? ${MONTH}`;
const ANY_DAY = `(?:(?:${DAY_MONTH}|\\b${MONTH} ${NTH})(?:,? \\d{4})?|${NAMED_DAY}|\\b(?:mon|tue|wed|thu|fri|sat|sun))`;
const CLOCK = String.raw`([1-9]|1\d|2[0-3])(?:[:.]([0-5]\d))?`;
export const HHMM = String.raw`([01]\d|2[0-3])([0-5]\d)`;
const TILL = '(?: ?[-–] ?| (?:to|till?|until) )';

const anyCase = (pattern: string): RegExp => new RegExp(pattern, 'gi');
const hourOf = (word = ''): number => Number(word) || HOURS.indexOf(word.toLowerCase()) + 1;
const blank = (words: string): string => '_'.repeat(words.length);

/** "9-5" and "9-5pm" are one day's hours. */
function hours(
  words: string,
  ...[from, fromMinute = '00', to, toMinute = '00', pm]: string[]
): string {
  const [first, last] = [Number(from), Number(to)];
  const afternoon = pm
    ? first < last % 12 || (first === last && fromMinute < toMinute)
    : first <= 7 && last <= 12;
  const begins = afternoon ? first + 12 : first;
  const ends = last < 12 && (pm || last < begins) ? last + 12 : last;
  const [start, end] = [`${begins}:${fromMinute}`, `${ends}:${toMinute}`].map((time) =>
    time.padStart(5, '0'),
  );
  if (`${start}` < `${end}`) return `from ${start} to ${end}`;
  return /^\d+-\d+$/.test(words) ? blank(words) : words;
}

type Rewrite = readonly [RegExp, (words: string, ...groups: string[]) => string];

const REWRITES: readonly Rewrite[] = [
  [/https?:\S+|\b[A-Z]{1,5}-?\d[\d-]{2,}\b/g, blank],
  [/[·•|]|(?<=day) the(?= \d)/gi, () => ''],
  [anyCase(`(?<=day) the(?= [a-z-]+ of ${MONTH})`), () => ''],
  [/\bmidday\b/gi, () => 'noon'],
  [/(?<!\bthe )\bday after tomorrow\b/gi, () => 'in 2 days'],
  [
    anyCase(
      `(${NAMED_DAY}) (week|fortnight)\\b(?! (?:of|commencing|beginning|starting|ending)\\b| \\d\\d?\\b(?![:.]\\d| ?[ap]m)|-)`,
    ),
    (_, day, unit) => `a ${unit} on ${day}`,
  ],
  [
    anyCase(`\\b(\\d\\d?(?:st|nd|rd|th))(?= (?:and|&|or) ${NTH}(?: of)? (${MONTH}(?: \\d{4})?))`),
    (_, day, month) => `${day} ${month}`,
  ],
  [/\bin a fortnight\b/gi, () => 'in 14 days'],
  [/\b([01]?\d|2[0-3])h([0-5]\d)\b/g, (_, hour, minute) => `${hour}:${minute}`],
  [anyCase(`\\b${HHMM} ?(?:hrs|hours|h)\\b`), (_, hour, minute) => `${hour}:${minute}`],
  [new RegExp(`\\bhalf (?:past )?${HOUR}\\b`, 'gi'), (_, hour) => `${hourOf(hour)}:30`],
  [new RegExp(`\\b(?:a )?quarter past ${HOUR}\\b`, 'gi'), (_, hour) => `${hourOf(hour)}:15`],
  [
    new RegExp(`\\b(?:a )?quarter to ${HOUR}\\b`, 'gi'),
    (_, hour) => `${hourOf(hour) - 1 || 12}:45`,
  ],
  [
    anyCase(`(?<=\\bat )(five|ten|twenty(?:[ -]five)?) (past|to) ${HOUR}\\b`),
    (_, minutes = '', way, hour) =>
      way?.toLowerCase() === 'to'
        ? `${hourOf(hour) - 1 || 12}:${60 - speltNumber(minutes)}`
        : `${hourOf(hour)}:${String(speltNumber(minutes)).padStart(2, '0')}`,
  ],
  [
    anyCase(`(?<=\\bat )${HOUR}[ -](?=fifteen|twenty|thirty|forty|fifty)(${UNDER_100})`),
    (_, hour, minutes = '') => `${hourOf(hour)}:${speltNumber(minutes)}`,
  ],
  [
    new RegExp(
      `(?<=\\b(?:at|by|for|from|around|until) )${HOUR}(?= o.clock|[.,?!]|$| on | in the | [ap]m\\b)`,
      'gi',
    ),
    (hour) => String(hourOf(hour)),
  ],
  [/(?<=\d) in the morning\b/gi, () => ' am'],
  [/(?<=\d) in the evening\b/gi, () => ' pm'],
  [/\bbetween (\d[\d:.]{0,4} ?(?:[ap]m)?) and(?= \d)/gi, (_, start) => `from ${start} to`],
  [
    anyCase(
      `(?:\\bfrom |(?<![\\w:./-])(?<!(?<!\\d(?:st|nd|rd|th)? )\\b${MONTH} ))${CLOCK}${TILL}${CLOCK} ?(p\\.m\\.|pm\\b)`,
    ),
    hours,
  ],
  [
    anyCase(
      `(?=\\d)(?<=${ANY_DAY}[,:]? )${CLOCK}${TILL}${CLOCK}()(?![\\w/%-]|[:.]\\d|${COUNTED.source.slice(1)})`,
    ),
    hours,
  ],
  [
    anyCase(
      `(?<=\\b(?:dinner|supper)(?: is)?(?: on)?(?: ${ANY_DAY}){0,2} at )(?:[89]|10)(?:[:.]\\d\\d)?(?=[.,?!]?(?:$| (?![ap]\\.?m\\b)))`,
    ),
    (time) => `${time}pm`,
  ],
  [
    anyCase(`(?<!${NTH} )(\\b${MONTH} ${NTH}) [-–] (?=\\d[\\d:.]* ?[ap]m\\b)`),
    (_, day) => `${day} at `,
  ],
  // These early hours would be taken for the afternoon.
  [/(?<=\b2[0-3]:\d\d ?[-–] ?)[1-7]:\d\d\b/g, (time) => `0${time}`],
  [
    anyCase(`(?<![\\w:./-])([1-7])(?::\\d\\d)?(?=${TILL}([1-9]|1[01])(?::\\d\\d)? ?am\\b)`),
    (time, first, last) => (Number(first) <= Number(last) ? `${time}am` : time),
  ],
  // chrono takes "from 3 May" for three o'clock.
  [anyCase(`\\bfrom(?= (?:${NTH}${TILL})?${DAY_MONTH})`), () => ''],
  // chrono takes a short figure after "3 May" for its year, as it is only in "3 May 26 Invoice".
  [
    anyCase(`(${DAY_MONTH}),? (?=\\d\\d?(?:\\.\\d\\d\\b| noon| o.clock|${TILL}[\\d:.]+ ?am\\b))`),
    (_, day) => `${day} at `,
  ],
  [
    anyCase(
      `(${DAY_MONTH},? )(\\d\\d?(?:-\\d\\d?)?)(?! ?[ap]\\.?m\\b| ${MONTH})(?=(${COUNTED.source.slice(1)}))`,
    ),
    (words, day, count = '', next) =>
      /^2\d [A-Z]/.test(count + next) ? words : day + blank(count),
  ],
];

/** `placeOf` gives the position in `written` of one in `text`. */
export function legible(written: string) {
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
  let text = priceless;
  const places = Array.from({ length: written.length }, (_, at) => at);
  for (const [pattern, rewrite] of REWRITES) {
    for (const match of [...text.matchAll(pattern)].toReversed()) {
      const [words, ...groups] = match;
      const end = match.index + words.length;
      const rewritten = rewrite(words, ...groups);
      const padded = rewritten[rewritten.startsWith(' ') ? 'padEnd' : 'padStart'](words.length);
      text = text.slice(0, match.index) + padded + text.slice(end);
      const grown = Array<number>(padded.length - words.length).fill(places[end - 1] ?? 0);
      places.splice(end, 0, ...grown);
    }
  }
  return { text, placeOf: (at: number): number => places[at] ?? written.length };
}
