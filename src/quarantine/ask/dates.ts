// Lists the dates and times in a message. Faces hostile input, in the capped child.
// Which day a partial one means is decided here, from the rest of the message.
import { en } from 'chrono-node';
import { DAY, MINUTE } from '../../boundary/closed/durations.ts';
import type { Listed } from './listed.ts';
import { HOURS } from './legible.ts';
import { momentsIn, nextDayOfMonth, weekdayOf, type Moment } from './moments.ts';
import { MONTH } from './month.ts';
import type { Sentence } from './sentences.ts';

export const MAY_BE_DATE = new RegExp(
  `\\p{N}|\\b(?:${MONTH}|[a-z]*days?|mon|tues?|wed|thur?s?|fri|sat|sun|tomorrow|tonight|week[a-z]*|fortnight|months?|years?|hours?|minutes?|morning|afternoon|evening|noon|midnight|o.clock|christmas|easter|halloween|thanksgiving|spring|summer|autumn|fall|winter|first|second|third|[a-z]+(?:teen|tie|our|if|ix|ven|igh|in|ten|elf)th|${HOURS.join('|')})\\b`,
  'iu',
);

/** `zone` is the owner's offset from UTC in minutes, which decides what day "today" is. */
export function datesIn(sentences: readonly Sentence[], received: number, zone: number): Listed[] {
  const today = Math.floor((received + zone * MINUTE) / DAY);
  const [likelier, other] = writesMonthFirst(sentences) ? [en.casual, en.GB] : [en.GB, en.casual];
  const moments = sentences.flatMap(({ text }, sentence) => {
    // The British parser takes "March 16" for a month and a year, so it reads only figures.
    if (!/\d\/\d|\d[.-]\d\d?[.-]\d/.test(text)) return momentsIn(text, sentence, today, en.casual);
    const found = momentsIn(text, sentence, today, likelier);
    const swapped = momentsIn(text, sentence, today, other).filter(
      ({ day }) => !found.some((each) => each.day === day),
    );
    return [...found, ...swapped.map((moment) => ({ ...moment, doubt: moment.doubt + 0.4 }))];
  });
  for (const moment of moments) if (moment.loose) moment.day = firmDay(moment, moments, today);
  for (const moment of moments)
    if (moment.day === undefined) borrowDay(moment, moments, sentences, today);
  return moments.map(
    ({ day = today, time, offset, loose: _loose, borrowed: _borrowed, ...place }) => ({
      ...place,
      value: {
        date: new Date(day * DAY).toISOString().slice(0, 10),
        ...(time && { time }),
        ...(time && offset !== undefined && { utc_offset_minutes: offset }),
      },
    }),
  );
}

function writesMonthFirst(sentences: readonly Sentence[]): boolean {
  const whole = sentences.map(({ text }) => text).join('\n');
  if (/\b(?:1[3-9]|2\d|3[01])\/\d\d?\//.test(whole)) return false;
  if (/\b\d\d?\/(?:1[3-9]|2\d|3[01])\b/.test(whole)) return true;
  if (new RegExp(`[£€₹]|\\bGST\\b|\\b\\d\\d?(?:st|nd|rd|th)? ${MONTH}\\b`, 'i').test(whole))
    return false;
  return new RegExp(`\\$|\\b${MONTH}\\.? \\d\\d?\\b|\\d [AP]M\\b`, 'i').test(whole);
}

/** "Friday" or "the 14th" belongs with the dates that the message has given in full. */
function firmDay(moment: Moment, moments: readonly Moment[], today: number): number {
  const { day = 0, loose, sentence } = moment;
  const firm = moments
    .slice(0, moments.indexOf(moment))
    .filter((other) => other.day !== undefined && !other.loose)
    .sort((a, b) => Math.abs(a.sentence - sentence) - Math.abs(b.sentence - sentence))
    .map((other) => other.day ?? 0);
  if (loose === 'weekday')
    return firm.find((other) => weekdayOf(other) === weekdayOf(day) && other >= day - 7) ?? day;
  const [near] = firm.filter((other) => other >= day - 31);
  return near === undefined || day < today
    ? day
    : nextDayOfMonth(new Date(day * DAY).getUTCDate(), Math.max(today, near - 15), false);
}

/** A bare time is on the day named in its own sentence, or else on the last one named before it. */
function borrowDay(
  moment: Moment,
  moments: readonly Moment[],
  sentences: readonly Sentence[],
  today: number,
): void {
  const at = moments.indexOf(moment);
  const dated = (other: Moment) => other.day !== undefined && !other.borrowed;
  const [before, after] = [
    moments.slice(0, at).filter(dated).toReversed(),
    moments.slice(at).filter(dated),
  ];
  const own = (other: Moment) => other.sentence === moment.sentence;
  const inBody = (other: Moment) => sentences[other.sentence]?.part !== 'subject';
  const lender =
    before.find(own) ?? after.find(own) ?? before.find(inBody) ?? before[0] ?? after[0];
  moment.day = lender?.day ?? today;
  moment.borrowed = true;
  moment.unsure = lender?.unsure;
  // "Date: 3 May" above "Time: 14:00" is one moment, and the date alone says less.
  if (
    lender &&
    !lender.time &&
    !moment.implied?.includes('end') &&
    Math.abs(lender.sentence - moment.sentence) <= 1
  ) {
    lender.doubt = 0.25;
    moment.joins = lender.sentence;
  }
}
