// How the classifier answers: code lists every value, and they are ranked by labels, by the words
// that they share with the question, and by the encoder. Faces hostile input, in the capped child.
import {
  MOST_CANDIDATES,
  rangeOf,
  type Question,
  type ReadState,
  type Value,
} from '../../boundary/closed/answers.ts';
import { canonical } from '../../boundary/closed/hash.ts';
import { isForeign } from '../classifier/language.ts';
import type { Encoder } from '../encoder/encoder.ts';
import { amountsIn, MAY_BE_FIGURE } from './amounts.ts';
import { datesIn, MAY_BE_DATE } from './dates.ts';
import type { Listed } from './listed.ts';
import { numbersIn } from './numbers.ts';
import { scoreOf, signalsOf } from './rank.ts';
import type { Sentence } from './sentences.ts';
import { WEIGHTS } from './weights.ts';

export interface Pointing {
  readonly sentences: readonly Sentence[];
  readonly question: Question;
  readonly received: number;
  /** The owner's offset from UTC, in minutes. */
  readonly zone: number;
}

export interface Candidate {
  readonly value: Value;
  /** The position of its sentence. */
  readonly sentence: number;
}

export interface Shortlist {
  readonly state: ReadState;
  readonly candidates: readonly Candidate[];
}

const MOST_LISTED = 600;
/** The least chance at which the best candidate is given as the answer. */
const SURE = 0.8;

export async function point(job: Pointing, encoder: Encoder): Promise<Shortlist> {
  const { sentences, question } = job;
  if (readsAsForeign(sentences)) return { state: 'needs_language_model', candidates: [] };
  const listed = listFor(job);
  const [best, ...others] = listed.length > 0 ? await rank(listed, job, encoder) : [];
  if (!best) {
    // An answer may be there in a form that code cannot list.
    const mayBe = question.type === 'date' ? MAY_BE_DATE : MAY_BE_FIGURE;
    return {
      state: sentences.some(({ text }) => mayBe.test(text)) ? 'unsure' : 'not_stated',
      candidates: [],
    };
  }
  return {
    state: best.chance >= SURE && !best.unsure ? 'answered' : 'unsure',
    candidates: [best, ...others]
      .slice(0, MOST_CANDIDATES)
      .map(({ value, sentence }) => ({ value, sentence })),
  };
}

export function readsAsForeign(sentences: readonly Sentence[]): boolean {
  const prose = sentences
    .filter(({ text, part }) => part !== 'quoted' && text.length > 25)
    .slice(0, 40);
  return prose.filter(({ text }) => isForeign(text)).length > prose.length / 3;
}

export function listFor({ sentences, question, received, zone }: Pointing): Listed[] {
  const amounts = () => amountsIn(sentences);
  const dates = () => datesIn(sentences, received, zone);
  const numbers = () => numbersIn(sentences, [...dates(), ...amounts()].slice(0, MOST_LISTED));
  const list = question.type === 'amount' ? amounts : question.type === 'date' ? dates : numbers;
  const { schema } = rangeOf(question);
  return list()
    .filter(({ value }) => schema.safeParse(value).success)
    .slice(0, MOST_LISTED);
}

/** Best first, each value once, with its chance of being the answer beside that of there being none. */
async function rank(listed: readonly Listed[], job: Pointing, encoder: Encoder) {
  const scored = (await signalsOf(listed, job, encoder))
    .map((each) => ({ ...each.listed, odds: Math.exp(scoreOf(each.signals)) }))
    .sort((a, b) => b.odds - a.odds);
  const whole = scored.reduce((sum, { odds }) => sum + odds, Math.exp(WEIGHTS.none));
  const byValue = new Map<string, Candidate & { chance: number; unsure?: boolean }>();
  for (const { value, sentence, odds, unsure } of scored) {
    const key = canonical({ ...value, utc_offset_minutes: undefined });
    const best = byValue.get(key) ?? { value, sentence, unsure, chance: 0 };
    byValue.set(key, { ...best, chance: best.chance + odds / whole });
  }
  return [...byValue.values()].sort((a, b) => b.chance - a.chance);
}
