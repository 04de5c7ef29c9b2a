// Faces hostile input: unseals a message and cuts it into sentences, in time linear in the policy's
// cap. Models only point at these, so a quotation is in its source by construction.
import { freshText } from '../../boundary/sealed/letter.ts';
import { Sealed, unseal } from '../../boundary/sealed/sealed.ts';
import type { Source } from './finding.ts';

export interface Sentence {
  /** As written, but for its spacing. A line of a table or a form is a sentence. */
  readonly text: string;
  readonly part: 'subject' | 'fresh' | 'attachment' | 'quoted';
  readonly paragraph: number;
}

/** In one quotation or excerpt. */
export const MOST_PICKED = 4;

const LONGEST = 400;
const MOST_SENTENCES = 1000;
/** A line at least this long was broken by wrapping, unless it looks like a row. */
const WRAPPED = 55;

const SENTENCE_END =
  /(?<=[.!?]["')\]]?)(?<!\b(?:mr|mrs|ms|dr|st|no|vs|rs|e\.g|i\.e|approx|incl?|excl?|ref|jan|feb|apr|aug|sept?|oct|nov|dec|mon|tues?|thur?s?|fri)\.|^\d\d?\.|\b(?:am|den|vom|zum|bis) \d\d?\.) (?!(?<=[ap]\.m\. )(?:on|at|to|and|[a-z]{1,2}[sd]?t)\b)|(?<=[。！？])/i;

/** Never the sender's name or address, and never hidden text: the owner sees neither as the message. */
export function sentencesOf(source: Source, maxCharacters: number) {
  const letter = unseal(source.letter);
  const edges = [0, ...letter.fresh.flat(), letter.body.length];
  const quoted = edges.flatMap((edge, at) =>
    at % 2 ? [] : letter.body.slice(edge, edges[at + 1]),
  );
  const parts: [Sentence['part'], string][] = [
    ['subject', letter.subject],
    ['fresh', freshText(letter)],
    ...source.attachments.map((text): [Sentence['part'], string] => ['attachment', unseal(text)]),
    ['quoted', quoted.join('\n')],
  ];

  const sentences: Sentence[] = [];
  let room = maxCharacters;
  let paragraph = 0;
  for (const [part, whole] of parts) {
    const taken = whole.slice(0, Math.max(0, room));
    room -= whole.length;
    for (const block of (part === 'quoted' ? taken.replace(/^[> ]+/gm, '') : taken).split(
      /\n[^\S\n]{0,200}\n/,
    )) {
      paragraph++;
      sentences.push(...split(block).map((text) => ({ text, part, paragraph })));
    }
  }
  return {
    sentences: sentences.slice(0, MOST_SENTENCES),
    partial: source.partial || room < 0 || sentences.length > MOST_SENTENCES,
  };
}

function split(block: string): string[] {
  const lines = block.split('\n').map((line) => line.trim());
  return lines
    .map((line, at) => line.replace(/\s+/g, ' ') + (goesOn(line, lines[at + 1] ?? '') ? ' ' : '\n'))
    .join('')
    .split('\n')
    .flatMap((line) => line.split(SENTENCE_END))
    .flatMap((sentence) => sentence.match(PIECE) ?? [])
    .map((piece) => piece.trim())
    .filter((piece) => /[\p{L}\p{N}]/u.test(piece));
}

const PIECE = new RegExp(`.{1,${LONGEST}}(?: |$)|.{${LONGEST}}`, 'gsu');

function goesOn(line: string, next: string): boolean {
  if (/^[-*•]|^\p{Lu}[\p{L} -]{1,24}: /u.test(next)) return false;
  if (/^\p{Ll}/u.test(next) && (line.length >= WRAPPED || !/\d[.,]\d\d$/.test(line))) return true;
  return line.length >= WRAPPED && !/\S {3,}|\t|\d[.,:]\d\d$/.test(line);
}

/** Some of a message's own sentences, sealed as the message is. */
export const quote = (source: Source, sentences: readonly Sentence[], between = ' '): Sealed =>
  new Sealed(sentences.map(({ text }) => text).join(between), source.letter.provenance);

/** All that the sender wrote this time. */
export function latestText({ letter }: Source, maxCharacters: number): Sealed {
  const text = freshText(unseal(letter)).trim();
  const kept = text.length > maxCharacters ? `${text.slice(0, maxCharacters)} […]` : text;
  return new Sealed(kept, letter.provenance);
}

/** As a language model is shown them. */
export const numbered = (sentences: readonly Sentence[]): string =>
  sentences
    .map(({ text, part }, at) => `${at + 1}. ${part === 'fresh' ? '' : `(${part}) `}${text}`)
    .join('\n');
