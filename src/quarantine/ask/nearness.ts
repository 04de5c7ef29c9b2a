// How near in meaning the words around a value are to the question's. The encoder reads each
// sentence once and gives every word its own vector, so two values in one sentence are told apart.
import type { Encoder } from '../encoder/encoder.ts';
import { direction, dot } from '../encoder/vector.ts';
import type { Context } from './context.ts';
import { stemsOf } from './cues.ts';
import type { Listed } from './listed.ts';
import type { Sentence } from './sentences.ts';

/** A word this many places from a value counts a third as much. A comma counts as several places. */
const REACH = 6;
/** Any two words are about this alike. */
const ANY_TWO = 0.25;
const BREAK = /^(?:[,;(]|and|but|or|so|plus|less)$/;
const WORD = /[\p{L}\p{N}]+(?:[.,:'’][\p{L}\p{N}]+)*|\S/gu;

export async function nearnessTo(
  question: string,
  sentences: readonly Sentence[],
  encoder: Encoder,
) {
  const askedWords = question.match(WORD) ?? [];
  const askedVectors = await encoder.embedWords(askedWords);
  const asked = direction(askedVectors.filter(({ length }) => length > 0));
  const telling = askedVectors.filter((_, at) => stemsOf(askedWords[at] ?? '').length > 0);
  const read = new Map<string, Promise<Float32Array[]>>();
  const vectorsOf = (words: readonly string[]) => {
    const key = words.join(' ');
    read.set(key, read.get(key) ?? encoder.embedWords(words));
    return read.get(key) as Promise<Float32Array[]>;
  };
  const alike = (vectors: readonly Float32Array[], weights?: readonly number[]) =>
    dot(direction(vectors, weights), asked);

  return async ({ sentence, start, end }: Listed, context: Context) => {
    const { text } = sentences[sentence] as Sentence;
    const shift = context.sentence.length - text.length;
    const written = [...context.sentence.matchAll(WORD)];
    const all = await vectorsOf(written.map(([word]) => word));
    // A bracket has no vector, and must not shift the words after it.
    const words = written.filter((_, at) => all[at]?.length);
    const vectors = all.filter(({ length }) => length > 0);
    const inside = words.map(({ index }) => index >= shift + start && index < shift + end);
    const [first, last] = [inside.indexOf(true), inside.lastIndexOf(true)];
    const weights = vectors.map((_, at) => {
      const between = at < first ? words.slice(at + 1, first) : words.slice(last + 1, at);
      return Math.exp(
        -between.reduce((far, [word]) => far + (BREAK.test(word) || /\d/.test(word) ? 4 : 1), 0) /
          REACH,
      );
    });
    const matched = (weigh: (at: number) => number) =>
      telling.reduce(
        (sum, word) =>
          sum +
          Math.max(
            0,
            ...vectors.map((vector, at) => Math.max(0, dot(word, vector) - ANY_TWO) * weigh(at)),
          ),
        0,
      ) / (telling.length || 1);
    return {
      sentenceAlike: alike(vectors),
      windowAlike: alike(vectors, weights),
      valueAlike: alike(vectors.filter((_, at) => inside[at])),
      labelAlike: alike(
        (await vectorsOf(context.label.match(WORD) ?? [])).filter(({ length }) => length > 0),
      ),
      sentenceMatch: matched(() => 1),
      windowMatch: matched((at) => (inside[at] ? 0.5 : (weights[at] ?? 0))),
    };
  };
}
