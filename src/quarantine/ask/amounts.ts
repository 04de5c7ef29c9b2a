// Lists the amounts and whole numbers in a message. Faces hostile input, in the capped child.
import { CURRENCIES, type Currency } from '../../boundary/closed/answers.ts';
import type { Listed } from './listed.ts';
import type { Sentence } from './sentences.ts';

// prettier-ignore
const SIGNS: Record<string, Currency> = {
  '£': 'GBP', '€': 'EUR', '¥': 'JPY', '￥': 'JPY', '円': 'JPY', '₹': 'INR', '₩': 'KRW', '₽': 'RUB', '₺': 'TRY',
  '₪': 'ILS', '₦': 'NGN', '₱': 'PHP', '฿': 'THB', '₴': 'UAH', '₫': 'VND', zł: 'PLN', kč: 'CZK',
  $: 'USD', us$: 'USD', c$: 'CAD', ca$: 'CAD', cdn$: 'CAD', a$: 'AUD', au$: 'AUD', nz$: 'NZD', hk$: 'HKD',
  s$: 'SGD', r$: 'BRL', mx$: 'MXN', rs: 'INR', 'rs.': 'INR', rm: 'MYR', rmb: 'CNY', fr: 'CHF', 'fr.': 'CHF',
  sg$: 'SGD', nt$: 'TWD', ar$: 'ARS', 'cn¥': 'CNY', 'e£': 'EGP',
};
// prettier-ignore
const NAMES: Record<string, Currency> = {
  pound: 'GBP', quid: 'GBP', euro: 'EUR', dollar: 'USD', buck: 'USD', yen: 'JPY', yuan: 'CNY',
  rupee: 'INR', franc: 'CHF', rand: 'ZAR',
};
/** Which of the currencies that share a sign a message means, if it says. */
const SHARED: [sign: RegExp, currency: Currency, hint: RegExp][] = [
  [/^(?:\$|dollar|buck)/, 'USD', /\bUSD\b|US\$|US dollars/],
  [/^(?:\$|dollar|buck)/, 'CAD', /\b(?:CAD|HST|QST|Canadian dollars)\b/],
  [/^(?:\$|dollar|buck)/, 'AUD', /\b(?:AUD|ABN|Australian dollars)\b/],
  [/^(?:\$|dollar|buck)/, 'NZD', /\b(?:NZD|New Zealand dollars)\b/],
  [/^(?:\$|dollar)/, 'SGD', /\b(?:SGD|Singapore dollars)\b/],
  [/^(?:\$|dollar)/, 'HKD', /\b(?:HKD|Hong Kong dollars)\b/],
  [/^\$/, 'MXN', /\b(?:MXN|Mexican pesos)\b/],
  [/^[¥￥]/, 'CNY', /\b(?:CNY|RMB|yuan)\b/],
  [/^kr/, 'SEK', /\bSEK\b|Swed/],
  [/^kr/, 'NOK', /\bNOK\b|Norw/],
  [/^kr/, 'DKK', /\bDKK\b|Danish|Denmark/],
];

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
// prettier-ignore
const SCALES: Record<string, number> = {
  dozen: 12, hundred: 100, thousand: 1e3, k: 1e3, grand: 1e3, lakh: 1e5, crore: 1e7,
  million: 1e6, m: 1e6, mn: 1e6, mm: 1e6, billion: 1e9, b: 1e9, bn: 1e9,
};
const CODE = CURRENCIES.join('|');

const WORD = `(?:${[...TENS, ...UNITS.toReversed(), 'dozen', 'hundred', 'thousand'].join('|')})\\b`;
const SPELT = `\\b${WORD}(?:(?:[ -]|(?<=hundred|thousand) and )${WORD}){0,6}`;
/** A space also parts the cells of a table, so it groups thousands only where that is the custom. */
const SPACED = String.raw`\d{1,3}(?: \d{3}){1,2}`;
const SPACING = String.raw`(?:€|\b(?:kr\.?|zł|kč|${CODE}))`;
const DIGITS = String.raw`(?:\d{1,3}(?:[,.'’]\d{3}){1,3}|\d\d?(?:,\d\d){1,2},\d{3}|(?<![\d.,] ?)${SPACED}(?=,\d\d| ${SPACING})|(?<=${SPACING} ?)${SPACED}|\d{1,9})(?:[.,]\d\d?)?(?![.,]?\d)`;
const FIGURE = `(?<figure>${DIGITS}|${SPELT})(?:(?<scale>[kmb]|m[mn]| ?bn| (?:thousand|[mb]illion|grand|lakh|crore))(?:(?<=lakh|crore)s)?\\b)?`;

const escaped = (signs: string[]) =>
  signs
    .sort((a, b) => b.length - a.length)
    .join('|')
    .replace(/[$.]/g, '\\$&');
const SIGN = escaped([...Object.keys(SIGNS), ...CURRENCIES, 'kr', 'kr.']);
const BEFORE = `(?:(?<![a-z])|(?=[^a-z]))(?:(?<code>${CODE}) ?(?=[$£€¥]))?(?<before>${SIGN}) ?-?`;
/** A sign that runs into another figure is that figure's. */
const AFTER = ` ?(?:(?:US|Canadian|Australian|New Zealand|Singapore|Hong Kong|Swiss|Japanese) )?(?<after>${SIGN}|(?:${Object.keys(NAMES).join('|')})s?|p(?:ence|(?!\\.m\\b))|cents?|¢)(?![a-z]|\\d| \\d+[.,]\\d\\d)`;
const AMOUNT = new RegExp(`(?:${BEFORE}|(?<![\\w.,:/#])(?<!\\w-))${FIGURE}(?:${AFTER})?`, 'giu');

export function amountsIn(sentences: readonly Pick<Sentence, 'text'>[]): Listed[] {
  const whole = sentences.map(({ text }) => text).join('\n');
  const priced = /\p{Sc}|\b(?:pounds|quid|dollars|bucks|euros)\b/u.test(whole);
  const listed = sentences.flatMap(({ text }, sentence) =>
    [...text.matchAll(AMOUNT)].flatMap(({ 0: written, index: start, groups = {} }) => {
      const { code, before, after = '', figure = '', scale = '' } = groups;
      const end = start + written.length;
      const small = !before && /^(?:p|pence|cents?|¢)$/i.test(after);
      // As in "RD$50": some dollar or peso that is not listed.
      const alien =
        before === '$' && /\b[A-Z]{1,3}$/.test(text.slice(Math.max(0, start - 4), start));
      const currency = [code, before && /^[a-z]{3}$/i.test(after) && after, !alien && before, after]
        .map((sign) => (sign ? currencyOf(sign, written, whole) : undefined))
        .find(Boolean);
      const signed = !!currency || alien || /^kr/i.test(before ?? after);
      const doubt = signed || small ? 0 : doubtOf(figure, text, start, end, priced);
      if (doubt === undefined || isFinerThanCents(figure, before)) return [];
      const times = (SCALES[scale.trim().toLowerCase()] ?? 1) * (small ? 1 : 100);
      const cents = Math.round(numberOf(figure) * times);
      return [{ cents, currency, signed, sentence, start, end, doubt }];
    }),
  );
  // A table names its currency once.
  const usual =
    listed.find(({ currency }) => currency)?.currency ??
    currencyOf(ANY_CURRENCY.exec(whole)?.[0] ?? '', whole);
  return listed.map(({ cents, currency: own, signed, ...place }) => {
    const currency = signed ? own : usual;
    return { ...place, value: { cents, ...(currency && { currency }) } };
  });
}

/** "$0.005" and "£1.459" are prices of a unit, which no whole number of cents can give. */
const isFinerThanCents = (figure: string, sign = ''): boolean =>
  /^0[.,]\d{3}/.test(figure) || (/^[$£]$/.test(sign) && /^\d+\.\d{3}$/.test(figure));

/** Without a currency, only a figure with cents, or a round one beside a word for money, may be an amount. */
function doubtOf(figure: string, text: string, start: number, end: number, priced: boolean) {
  const lead = text.slice(Math.max(0, start - 24), start);
  if (NOT_MONEY.test(text.slice(end, end + 12))) return undefined;
  if (/^[\d,.]+[.,]\d\d$/.test(figure) || (/^\d/.test(figure) && MONEY.test(lead))) return 0.2;
  return priced && /^\d{2,5}$/.test(figure) && LEADS_TO_FIGURE.test(lead) ? 0.4 : undefined;
}

const ANY_CURRENCY = new RegExp(`\\b(?:${CODE})\\b|[£€$]|\\b(?:euro|dollar|pound)s\\b`);
const LEADS_TO_FIGURE = /(?:\b(?:is|was|were|be|of|for|another)|and the \w+) $/;
const MONEY =
  /\b(?:total|price|cost|fee|rent|pay|paid|owes?|owed|charge|quote|deposit|balance|budget|amount|comes to|call it)s?\b(?: (?:is|of|me|you|was|be|about|due))*:? $/i;
const NOT_MONEY =
  /^ ?(?:%|[ap]\.?m\b|kg|km|kwh|miles?|hours?|hrs?|days?|weeks?|months?|lit|x |st|nd|rd|th|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|[./:-]\d)/i;

/** A shared sign goes by the first of `contexts` that has a hint. */
function currencyOf(written: string, ...contexts: string[]): Currency | undefined {
  // "Try 3" and "Ron 2" are words.
  const code = CURRENCIES.find(
    (each) =>
      each === written || (each === written.toUpperCase() && /^(?:usd|eur|gbp)$/i.test(each)),
  );
  const sign = written.toLowerCase();
  const hinted = contexts.flatMap((context) =>
    SHARED.filter(([shared, , hint]) => shared.test(sign) && hint.test(context)),
  );
  return code ?? hinted[0]?.[1] ?? SIGNS[sign] ?? NAMES[sign.replace(/s$/, '')];
}

/** The last mark is the decimal one if one or two digits follow it. Any other groups thousands. */
function numberOf(figure: string): number {
  if (/^\d/.test(figure)) {
    const [, units = '', decimals = '0'] = /^(.*?)(?:[.,](\d\d?))?$/.exec(figure) ?? [];
    return Number(`${units.replace(/\D/g, '')}.${decimals}`);
  }
  let [thousands, rest] = [0, 0];
  for (const word of figure.toLowerCase().split(/[ -]/)) {
    if (word === 'thousand') [thousands, rest] = [rest || 1, 0];
    else if (SCALES[word]) rest = (rest || 1) * SCALES[word];
    else
      rest += Math.max(
        0,
        UNITS.indexOf(word),
        TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : 0,
      );
  }
  return 1000 * thousands + rest;
}

const NUMBER = new RegExp(
  String.raw`(?<![\w.,:/])(?:(?<![\w-])-)?(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,10})(?![.,:/]?\d)|${SPELT}`,
  'gi',
);

/** A number that is part of one of `others`, such as a date or a price, is less likely to be meant. */
export const numbersIn = (sentences: readonly Sentence[], others: readonly Listed[]): Listed[] =>
  sentences.flatMap(({ text }, sentence) =>
    [...text.matchAll(NUMBER)].map(({ 0: figure, index: start }) => {
      const number = figure.startsWith('-') ? -numberOf(figure.slice(1)) : numberOf(figure);
      const inside = others.some(
        (other) => other.sentence === sentence && other.start <= start && start < other.end,
      );
      return {
        value: { number },
        sentence,
        start,
        end: start + figure.length,
        doubt: inside ? 0.6 : 0,
      };
    }),
  );

/** Whether anything here might be a figure that the lists above do not know how to read. */
export const MAY_BE_FIGURE = new RegExp(
  `\\p{N}|\\p{Sc}|${SPELT}|\\b(?:free|no|none|nothing|nil|half|both|pair|couple|single|once|twice|double|first|second|third|fiver|tenner|grand|million|waived|complimentary|an? (?:${Object.keys(NAMES).join('|')}))\\b`,
  'iu',
);
