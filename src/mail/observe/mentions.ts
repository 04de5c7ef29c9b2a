// Faces hostile input: the addresses and accounts that a text names. Every repeat is bounded.
import { parse as parseHost } from 'tldts';
import { MOST_MENTIONS, type Mention } from '../../boundary/sealed/letter.ts';

const AT = /@|[[({<] ?(?:at|@) ?[\])}>]| at /gi;
const DOT = / ?[[({<] ?(?:dot|\.) ?[\])}>] ?| dot /gi;
const LOCAL_PART = /[\p{L}\p{N}][\p{L}\p{N}._%+'=-]{0,63}$/u;
const HOST = /^[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){1,8}/u;
const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/gu;
/** In "find us at shop dot example", the word before "at" is no mailbox. */
const NOT_A_NAME =
  /^(?:us|me|it|them|him|her|look|site|website|online|available|found|is|are|or|and)$/;
const MESSAGE_ID = /message[ -]id: ?<\S*$/i;
const RESERVED_ENDINGS = new Set(['example', 'test', 'invalid']);

const IBAN = /\b[A-Z]{2}\d\d(?:\s{0,2}[A-Z\d]{4}){2,7}(?:\n\d{1,3}| ?[A-Z\d]{1,3})?\b/g;
const WALLET =
  /(?<![\w/=.?&%+-])(?:0x[\da-fA-F]{40}|(?:bc1|ltc1)[a-z\d]{25,62}|[13T][1-9A-HJ-NP-Za-km-z]{25,34}|4[1-9A-HJ-NP-Za-km-z]{94})(?![\w/=@+-])/g;
const ACCOUNT_NUMBER =
  /\b(?:account|acct|a\/c|konto(?:nummer)?|compte|cuenta)\b\.?(?:\s(?:number|no|nr|is)\b\.?){0,2}[\s:#]{1,4}(\d(?:[ -]?\d){6,19})\b/gi;
const BANKING =
  /\b(?:banks?|banque|banco|sort code|routing|swift|bic|bsb|aba|wire|transfer|remit\w*|pay(?:ments?)? (?:\w+ ){0,4}(?:in)?to|überweis\w*)\b/i;

export function findMentions(original: string): Mention[] {
  const text = original.normalize('NFKC');
  const take = (kind: Mention['kind'], values: Iterable<string>) => {
    const distinct = new Set<string>();
    for (const value of values) if (distinct.add(value).size >= MOST_MENTIONS) break;
    return [...distinct].map((value) => ({ kind, value }));
  };
  // Each kind has its own cap, so that a crowd of addresses cannot push an account out.
  return [...take('address', addresses(text)), ...take('account', accounts(text))];
}

function* addresses(text: string): Iterable<string> {
  for (const { 0: at, index } of text.matchAll(AT)) {
    const rest = text.slice(index + at.length, index + at.length + 120);
    const after = rest.replace(DOT, '.');
    const spelled = at.toLowerCase() === ' at ';
    if (spelled && after === rest) continue;

    const before = text.slice(Math.max(0, index - 80), index);
    const spaced = at !== '@' || (before.endsWith(' ') && rest.startsWith(' '));
    const host = HOST.exec(
      (spaced ? after.trimStart() : after).replace(CJK, ' '),
    )?.[0].toLowerCase();
    if (!host || !isHost(host) || (spelled && rest.toLowerCase().startsWith(host))) continue;
    const lead = spaced ? before.replace(DOT, '.').trimEnd() : before;
    const word = lead.slice(lead.search(/\s\S*$/) + 1).replace(CJK, ' ');
    const local = LOCAL_PART.exec(word)?.[0].toLowerCase();
    // An address in a link's query, as in an unsubscribe link, is nowhere that things are sent.
    if (!local || /:\/\/|[?&]\w+=/.test(word) || (spelled && NOT_A_NAME.test(local))) continue;
    if (MESSAGE_ID.test(before)) continue;
    yield `${local}@${host}`;
  }
}

function isHost(host: string): boolean {
  const { isIcann, publicSuffix } = parseHost(host);
  return isIcann === true || RESERVED_ENDINGS.has(publicSuffix ?? '');
}

function* accounts(text: string): Iterable<string> {
  for (const { 0: value, index } of text.matchAll(IBAN)) {
    const labelled = /\b(?:iban|account)(?: is| number)?\W{1,4}$/i.test(
      text.slice(Math.max(0, index - 40), index),
    );
    if (value.length >= 15 && (labelled || hasIbanChecksum(value))) yield value;
  }
  for (const [value] of text.matchAll(WALLET)) {
    if (
      /^(?:0x|bc1|ltc1)/.test(value) ||
      [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(value))
    )
      yield value;
  }
  for (const { 1: value = '', index } of text.matchAll(ACCOUNT_NUMBER)) {
    if (BANKING.test(text.slice(Math.max(0, index - 200), index + 200))) yield value;
  }
}

function hasIbanChecksum(iban: string): boolean {
  const compact = iban.replace(/\s/g, '');
  const digits = (compact.slice(4) + compact.slice(0, 4)).replace(/[A-Z]/g, (letter) =>
    String(Number.parseInt(letter, 36)),
  );
  return BigInt(digits) % 97n === 1n;
}
