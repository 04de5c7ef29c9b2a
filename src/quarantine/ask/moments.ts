// The dates and times in one sentence, as chrono finds them. Faces hostile input, in the capped child.
import type { en, ParsedComponents } from 'chrono-node';
import { DAY } from '../../boundary/closed/durations.ts';
import { HHMM, HOURS, legible } from './legible.ts';
import type { Listed } from './listed.ts';
import { MONTH } from './month.ts';

/** As written. `day` counts from 1970, and is missing for a bare time. */
export interface Moment extends Omit<Listed, 'value' | 'doubt' | 'joins' | 'unsure'> {
  doubt: number;
  unsure?: boolean;
  joins?: number;
  borrowed?: boolean;
  day?: number;
  time?: string;
  offset?: number;
  /** Only its weekday or its day of the month is stated. */
  readonly loose?: 'weekday' | 'ordinal';
}

const PAST =
  /\b(?:was|were|had|did|last|ago|since|paid|sent|issued|placed|received|dated|signed|posted|shipped|ordered|came|went|met|took)\b/i;
const COMING = /\b(?:will|due|by|until|next|before|expires?|renews?|now|moved|to)\b[^.]{0,24}$/i;
/** chrono reads these as moments, and they are lengths of time or turns of phrase. */
const NO_MOMENT =
  /^(?:now|for |(?:the )?day (?:before|after)$|(?:the |this |next |last |past )?(?:morning|afternoon|evening|night|day|week|month|year|second|sat|sun|mar|may)$)|^[\d.]+ ?[a-z]$|\b(?:hours?|minutes?|mins?|seconds?(?! of))\b/i;
/** A fraction looks like a date, and "within 30 days" may count from some other day. */
const VAGUE = /^\d\d?\/\d\d?$|\b(?:days|weeks?|months?)\b/i;
/** Other names, such as IST, CST and ET, stand for more than one offset. */
const SURE_ZONE = /\d ?[+-]\d\d:?\d\d\b|\dZ\b|\b(?:UTC|GMT|BST|CEST|[EMP][SD]T|CDT|AE[SD]T|JST)\b/;
/** What stands before the day in "a week on Friday". */
const WEEKS_ON = new RegExp(
  `\\b(a|\\d|${HOURS.join('|')}) (week|fortnight)s? (?:on|from|after)? ?$`,
  'i',
);
const ORDINAL = new RegExp(
  String.raw`\b(?:the|(?:mon|tues|wednes|thurs|fri|satur|sun)day,?(?: the)?) (\d\d?)(?:st|nd|rd|th)\b(?! (?:floor|time|of (?!this|the month|each|every|next|last month)|edition|anniversary|birthday|year|${MONTH}))`,
  'gi',
);

/** chrono takes the weekday of these for the coming one, or the last. */
const UNREAD =
  /\b(?:first|second|third|fourth|last|\d(?:st|nd|rd|th)) [a-z]+day (?:in|of)\b|day (?:after next|before last)\b|\bago (?:on|last) [a-z]+day\b/gi;

const isPast = (before: string): boolean => PAST.test(before) && !COMING.test(before);

export function momentsIn(
  written: string,
  sentence: number,
  today: number,
  parser: typeof en.casual,
): Moment[] {
  const { text, placeOf } = legible(written);
  const noon = { instant: new Date((today + 0.5) * DAY), timezone: 0 };
  const unread = [...text.matchAll(UNREAD)];
  const moments: Moment[] = [];
  for (const { index: start, text: words, start: from, end: to } of parser.parse(text, noon)) {
    if (NO_MOMENT.test(words)) continue;
    const past = isPast(text.slice(0, start));
    const end = start + words.length;
    const year = counted('year', text.slice(end), today);
    const read = (parts: ParsedComponents, day = today, back = past) =>
      momentOf(parts, words, day, back, year);
    const found = read(from);
    if (!found) continue;
    const first = later(found, text.slice(0, start));
    let last = to && read(to);
    if (to && last?.day !== undefined && first.day !== undefined) {
      // A range runs forwards. chrono ends "11 to 2" in the small hours, and so a day late.
      if (last.day < first.day) last = read(to, first.day - 1, false);
      else if (wraps(from, to) && last.day === first.day + 1 && `${last.time}` > `${first.time}`)
        last.day = first.day;
    }
    const middle = last
      ? start + Math.max(0, words.search(/ (?:to|until|till|through) | - |–|(?<!\d{4}|-\d\d)-/))
      : end;
    const timed = !last && !first.time && yearAsTime(from, today, past);
    const unsure =
      !!timed ||
      unread.some(({ 0: phrase, index }) => index < end && start < index + phrase.length);
    const span = (a: number, b: number) => ({
      sentence,
      start: placeOf(a),
      end: placeOf(b),
      unsure,
    });
    if (timed) moments.push({ ...timed, ...span(start, end) });
    moments.push({ ...first, ...span(start, middle), ...(last && { implied: 'start' }) });
    if (last)
      moments.push({ ...last, ...span(middle, end), doubt: last.doubt + 0.1, implied: 'end' });
  }
  for (const { 0: words, 1: number, index: start } of written.matchAll(ORDINAL)) {
    const end = start + words.length;
    const month = counted('month', written.slice(end), today);
    const day =
      month === undefined
        ? nextDayOfMonth(Number(number), today, isPast(written.slice(0, start)))
        : Date.UTC(yearOf(today), month, Number(number)) / DAY;
    const same = moments.find((moment) => moment.start < end && start < moment.end);
    if (same && same.day !== undefined && !same.loose) continue;
    const loose = month === undefined ? ('ordinal' as const) : undefined;
    const ordinal = { sentence, start, end, doubt: 0, ...same, day, loose };
    if (same) moments.splice(moments.indexOf(same), 1, ordinal);
    else moments.push(ordinal);
  }
  return moments.sort((a, b) => a.start - b.start);
}

type Stated = Omit<Moment, 'sentence' | 'start' | 'end'>;

const wraps = (from: ParsedComponents, to: ParsedComponents): boolean =>
  (to.get('hour') ?? 0) < (from.get('hour') ?? 0);

/** The year or month, as `Date` counts it, if the words after a date are such as "of next month". */
function counted(unit: 'year' | 'month', after: string, today: number): number | undefined {
  const [, which] =
    new RegExp(`^(?: of)? (last|this|next) ${unit}\\b(?!['’])`, 'i').exec(after) ?? [];
  const now = unit === 'year' ? yearOf(today) : new Date(today * DAY).getUTCMonth();
  return which ? now + ['last', 'this', 'next'].indexOf(which.toLowerCase()) - 1 : undefined;
}

const FAR_YEAR = new RegExp(`^(?!20)${HHMM}$`);

/** The other reading of "3 May 1430". */
function yearAsTime(parts: ParsedComponents, today: number, past: boolean): Stated | undefined {
  const [, hour, minute] = FAR_YEAR.exec(`${parts.get('year')}`) ?? [];
  if (!hour) return undefined;
  const day = nearestYear(parts.get('month') ?? 1, parts.get('day') ?? 1, undefined, today, past);
  return { day, time: `${hour}:${minute}`, doubt: 0 };
}

function later(moment: Stated, before: string): Stated {
  const [, count = '', unit] = WEEKS_ON.exec(before) ?? [];
  if (!unit || moment.day === undefined) return moment;
  const weeks =
    (Number(count) || HOURS.indexOf(count.toLowerCase()) + 1 || 1) * (/week/i.test(unit) ? 1 : 2);
  return { ...moment, day: moment.day + 7 * weeks, loose: undefined };
}

function momentOf(
  parts: ParsedComponents,
  words: string,
  today: number,
  past: boolean,
  saidYear: number | undefined,
): Stated | undefined {
  const sure = (part: Parameters<ParsedComponents['get']>[0]) =>
    parts.isCertain(part) ? (parts.get(part) ?? undefined) : undefined;
  const year = sure('year') ?? saidYear;
  const [month, date, weekday] = [sure('month'), sure('day'), sure('weekday')];
  const time = clockOf(parts, words);

  const rest = {
    time,
    offset: SURE_ZONE.test(words) ? sure('timezoneOffset') : undefined,
    doubt: 0,
  };

  if (month && date) {
    const day = year
      ? Date.UTC(year, month - 1, date) / DAY
      : nearestYear(month, date, weekday, today, past);
    return { ...rest, day, doubt: VAGUE.test(words) ? 0.2 : 0 };
  }
  if (weekday !== undefined) {
    const ahead = (weekday - weekdayOf(today) + 7) % 7;
    if (/\b(?:next|last|this)\b/i.test(words)) {
      const day =
        Date.UTC(parts.get('year') ?? 0, (parts.get('month') ?? 1) - 1, parts.get('day') ?? 1) /
        DAY;
      return { ...rest, day: /this/i.test(words) && !past ? today + ahead : day };
    }
    return { ...rest, day: today + (past ? ahead - 7 : ahead || 7), loose: 'weekday' as const };
  }
  return time ? rest : undefined;
}

function clockOf(parts: ParsedComponents, words: string): string | undefined {
  if (!parts.isCertain('hour') && !/noon|midnight/i.test(words.replace(/afternoon/gi, '')))
    return undefined;
  const hour = parts.get('hour') ?? 0;
  // Nobody who writes "at 3" means the small hours.
  const early = new RegExp(`(?<![\\d:.])0${hour}[:.]\\d\\d(?!\\.\\d)|morning`, 'i');
  const afternoon = hour >= 1 && hour <= 7 && !parts.isCertain('meridiem') && !early.test(words);
  const two = (number: number) => String(number).padStart(2, '0');
  return `${two(afternoon ? hour + 12 : hour)}:${two(parts.get('minute') ?? 0)}`;
}

const yearOf = (day: number): number => new Date(day * DAY).getUTCFullYear();
export const weekdayOf = (day: number): number => new Date(day * DAY).getUTCDay();

/** The year that fits its weekday, or else the one that puts it a little behind or well ahead. */
function nearestYear(
  month: number,
  date: number,
  weekday: number | undefined,
  today: number,
  past: boolean,
): number {
  const year = yearOf(today);
  const centre = today + (past ? -60 : 90);
  const days = [year - 1, year, year + 1]
    .map((each) => Date.UTC(each, month - 1, date) / DAY)
    .sort((a, b) => Math.abs(a - centre) - Math.abs(b - centre));
  return days.slice(0, 2).find((day) => weekdayOf(day) === weekday) ?? days[0] ?? today;
}

export function nextDayOfMonth(date: number, today: number, past: boolean): number {
  const days = Array.from({ length: 62 }, (_, step) => today + (past ? -step : step));
  return days.find((day) => new Date(day * DAY).getUTCDate() === date) ?? today;
}
