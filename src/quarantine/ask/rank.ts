// Weighs each listed value as the answer to a question.
import { MINUTE } from '../../boundary/closed/durations.ts';
import { timeOf } from '../../boundary/closed/values.ts';
import type { Encoder } from '../encoder/encoder.ts';
import { contextOf } from './context.ts';
import { overlapWith } from './cues.ts';
import { isTotal, leaningsOf, orderWanted, wholenessOf } from './leanings.ts';
import type { Listed } from './listed.ts';
import { nearnessTo } from './nearness.ts';
import type { Pointing } from './point.ts';
import { WEIGHTS } from './weights.ts';

export type Signals = Readonly<Record<string, number>>;

/** In a long message, only the values that words alone favour are shown to the encoder. */
const MOST_ENCODED = 24;

export const scoreOf = (signals: Signals, weights: Signals = WEIGHTS): number =>
  Object.entries(signals).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0);

export async function signalsOf(listed: readonly Listed[], job: Pointing, encoder: Encoder) {
  const likely = byWords(listed, job)
    .sort((a, b) => scoreOf(b.signals) - scoreOf(a.signals))
    .slice(0, MOST_ENCODED);
  const nearness = await nearnessTo(job.question.text, job.sentences, encoder);
  const weighed: { listed: Listed; signals: Signals }[] = [];
  for (const { listed: each, context, signals } of likely) {
    weighed.push({ listed: each, signals: { ...signals, ...(await nearness(each, context)) } });
  }
  return weighed;
}

function byWords(listed: readonly Listed[], { sentences, question, received, zone }: Pointing) {
  const today = timeOf(received + zone * MINUTE).slice(0, 10);
  const subject = sentences.flatMap(({ part, text }) => (part === 'subject' ? text : [])).join(' ');
  const placed = listed.map((each) => ({
    listed: each,
    context: contextOf(each, listed, sentences),
  }));
  const overlap = overlapWith(
    question.text,
    placed.map(({ context }) => context.sentence),
    subject,
  );
  const largest = Math.max(...listed.map(({ value }) => Math.abs(value.cents ?? 0)));
  const days = [...new Set(listed.map(({ value }) => value.date ?? ''))].sort();
  const whole = largest > 0 ? wholenessOf(question.text) : 0;
  const named = Math.max(...placed.map(({ context }) => overlap(context.label)));
  const wanted = orderWanted(question.text);
  return placed.map(({ listed: { value, sentence: at, doubt }, context }, place) => {
    const { label, sentence, above } = context;
    const signals = {
      labelWords: overlap(label),
      sentenceWords: overlap(`${label} ${sentence}`),
      nearbyWords: overlap(`${label} ${sentence} ${above}`),
      ...leaningsOf(question.text, value, context, today),
      largest: Math.abs(value.cents ?? 0) === largest ? whole : 0,
      // "Spend" or "pay" beside a figure says little when the question is about the whole sum.
      commonWords: whole * overlap(label),
      // A total is the likeliest answer to a question that names nothing else in the message.
      unnamedTotal: largest > 0 && isTotal(context) ? 1 - 2 * named : 0,
      inOrder: value.date ? wanted * (days.indexOf(value.date) / days.length) : 0,
      inSubject: +(sentences[at]?.part === 'subject'),
      quoted: +(sentences[at]?.part === 'quoted'),
      later: place / placed.length,
      doubt,
    };
    return { listed: listed[place] as Listed, context, signals };
  });
}
