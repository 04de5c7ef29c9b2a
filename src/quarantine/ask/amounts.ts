// Lists the amounts in a message. Faces hostile input, in the capped child.
import { CURRENCIES, type Currency } from '../../boundary/closed/answers.ts';
import type { Listed } from './listed.ts';
import { signsOf } from './minus.ts';
import { MONTH } from './month.ts';
import type { Sentence } from './sentences.ts';
import { scaleOf, SPELT, speltNumber, UNDER_100 } from './spelt.ts';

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

const CODE = CURRENCIES.join('|');

const NAME = `(?:${Object.keys(NAMES).join('|')})s?`;
/** A space also parts the cells of a table, so it groups thousands only beside a currency. */
const SPACED = String.raw`\d{1,3}(?: \d{3}){1,2}`;
const SPACING = String.raw`(?:[€£$¥]|\b(?:${NAME}|kr\.?|zł|kč|${CODE}))`;
const DIGITS = String.raw`(?:\d{1,3}(?:[,.'’]\d{3}){1,3}|\d\d?(?:,\d\d){1,2},\d{3}|(?<![\d.,] ?)${SPACED}(?=,\d\d| ${SPACING}(?!\d| \d+[.,]\d\d))|(?<=${SPACING} ?-?)(?<!${NAME} )${SPACED}|\d{1,9})(?:[.,]\d\d?)?(?![.,]?\d)`;
const SCALE = String.raw`(?<scale>[kmb]|m[mn]| ?bn| ?mil| (?:hundred|thousand|(?:[mb]|tr)illion|grand|lakh|crore))(?:(?<=lakh|crore)s)?\b`;
const FIGURE = `(?<figure>${DIGITS}|${SPELT})(?:${SCALE})?`;

const escaped = (signs: string[]) =>
  signs
    .sort((a, b) => b.length - a.length)
    .map((sign) => RegExp.escape(sign))
    .join('|');
const SIGN = escaped([...Object.keys(SIGNS), ...CURRENCIES, 'kr', 'kr.']);
const BEFORE = `(?:(?<![a-z])|(?=[^a-z]))(?:(?<code>${CODE}) ?(?=[$£€¥]))?(?<before>${SIGN}) ?[-–−]?`;
/** A sign that runs into another figure is that figure's. */
const AFTER = ` ?(?:(?:US|Canadian|Australian|New Zealand|Singapore|Hong Kong|Swiss|Japanese) )?(?<after>${SIGN}|${NAME}|p(?:ence|(?!\\.m\\b))|cents?|¢)(?![a-z]|\\d| \\d+[.,]\\d\\d)`;
/** As in "five pounds fifty" and "5 dollars and 50 cents". */
const PENCE = String.raw`(?<=(?:pound|quid|euro|dollar|buck)s?)(?: and(?= [\w -]{1,13}(?:\dp|pence|cents?)\b))? (?<pence>\d\d?(?![.,:/]?\d)|${UNDER_100})(?<coin> ?(?:p|pence|cents?))?\b(?! (?:${NAME}|hundred|thousand)\b|%)`;
const AMOUNT = new RegExp(
  `(?:${BEFORE}|(?<![\\w.,:/#])(?<!\\w-))${FIGURE}(?:${AFTER}(?:${PENCE})?)?`,
  'giu',
);
/** What follows the first figure of "£2-3 million". */
const UP_TO = new RegExp(`^(?: ?[-–] ?| (?:to|and|or) )[£€$]?(?<top>[\\d.]+)${SCALE}`, 'i');
/** A word that the figure before it may be counting. */
export const COUNTED =
  /^ (?!(?:a|an|and|at|but|by|each|for|from|if|in|inc\w*|is|on|or|per|please|plus|so|to|was|with)\b)[a-z]/i;

export function amountsIn(sentences: readonly Pick<Sentence, 'text'>[]): Listed[] {
  const whole = sentences.map(({ text }) => text).join('\n');
  const priced = /\p{Sc}|\b(?:pounds|quid|dollars|bucks|euros)\b/u.test(whole);
  const listed = sentences.flatMap(({ text }, sentence) =>
    [...pointed(text).matchAll(AMOUNT)].flatMap(({ 0: written, index: start, groups = {} }) => {
      const { code, before, after = '', figure = '', scale } = groups;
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
      if (doubt === undefined || (!scale && isFinerThanCents(figure, before))) return [];
      const rest = text.slice(end);
      const signs = signsOf(text.slice(Math.max(0, start - 12), start), written, rest);
      // Two readings of one place rank alike, so neither is given as the answer.
      return sizesOf(groups, rest)
        .map((size) => size * (small ? 1 : 100))
        .filter((cents) => Math.abs(cents - Math.round(cents)) < 0.01)
        .flatMap((cents) => signs.map((sign) => sign * Math.round(cents) || 0))
        .map((cents) => ({ cents, currency, signed, sentence, start, end, doubt }));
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

/** Gives "£12·50" and "12€50" their decimal point, and keeps every position. */
const pointed = (text: string): string =>
  text.replace(/(?<=\d)·(?=\d\d\b)/g, '.').replace(/(?<=\d)€(\d\d)\b(?![.,]\d)/g, '.$1€');

/** What a match of `AMOUNT` may come to, likelier first. `rest` is the text after it. */
function sizesOf(groups: Record<string, string | undefined>, rest: string): number[] {
  const { before = '', figure = '', scale, pence, coin } = groups;
  const size =
    (scale && /^\d+\.\d+$/.test(figure) ? Number(figure) : numberOf(figure)) * scaleOf(scale);
  if (pence) return [size + numberOf(pence) / 100, ...(!coin && COUNTED.test(rest) ? [size] : [])];
  // "£5 100 sheets" may be two cells.
  if (/[£$¥]/.test(before) && /^\d+ [1-9]\d\d$/.test(figure) && COUNTED.test(rest))
    return [size, parseInt(figure)];
  const range = UP_TO.exec(rest)?.groups;
  return !scale && size < Number(range?.top) ? [size * scaleOf(range?.scale), size] : [size];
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
const NOT_MONEY = new RegExp(
  String.raw`^ ?(?:%|x |[./:-]\d|${MONTH}|(?:[ap]\.?m|st|nd|rd|th|(?:kg|km|kwh|mile|hour|hr|day|week|month|lit(?:re|er)?)s?)\b)`,
  'i',
);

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
  if (!/^\d/.test(figure)) return speltNumber(figure);
  const [, units = '', decimals = '0'] = /^(.*?)(?:[.,](\d\d?))?$/.exec(figure) ?? [];
  return Number(`${units.replace(/\D/g, '')}.${decimals}`);
}

/** Whether anything here might be a figure that the lists do not know how to read. */
export const MAY_BE_FIGURE = new RegExp(
  `\\p{N}|\\p{Sc}|${SPELT}|\\b(?:free|no|none|nothing|nil|half|both|pair|couple|single|once|twice|double|first|second|third|fiver|tenner|grand|million|waived|complimentary|an? (?:${Object.keys(NAMES).join('|')}))\\b`,
  'iu',
);
