// Who answers a question: the classifier, a language model, or one after the other.
import { z } from 'zod';
import { MOST_CANDIDATES, rangeOf, type Question } from '../../boundary/closed/answers.ts';
import type { ModelCall } from '../../policy/model-calls.ts';
import { overlapWith } from './cues.ts';
import { stateAfter, type Finding, type Models, type Source } from './finding.ts';
import type { Candidate, Shortlist } from './point.ts';
import { quote, sentencesOf, type Sentence } from './sentences.ts';
import { askLanguageModel } from './written.ts';

export async function ask(
  source: Source,
  question: Question,
  { classifier, languageModel }: Models,
  limits: ModelCall,
): Promise<Finding> {
  const { sentences, partial } = sentencesOf(source, limits.max_input_characters);
  const calls: Finding['calls'][number][] = [];
  const finding = (state: Finding['state'], candidates: readonly Candidate[] = []): Finding => ({
    state: state === 'not_stated' && partial ? 'unsure' : state,
    found: candidates.map(({ value, sentence }) => ({
      value,
      kind: 'sentence',
      text: quote(source, withLabel(sentences, sentence)),
    })),
    calls,
  });
  if (sentences.length === 0) return finding('not_stated');

  let shortlist: readonly Candidate[] = [];
  if (classifier && question.type !== 'yes_no' && question.type !== 'choice') {
    const { received } = source;
    const zone = -new Date(received).getTimezoneOffset();
    const job = { kind: 'point', sentences, question, received, zone } as const;
    const reply = await classifier.run(job, shortlistSchema(question, sentences.length));
    calls.push(reply);
    if (!reply.ok) return finding(stateAfter(reply.failure));
    const { state, candidates } = reply.value;
    const handsOver = languageModel && (state === 'unsure' || state === 'needs_language_model');
    if (!handsOver) return finding(state, candidates);
    shortlist = candidates;
  }
  if (!languageModel) return finding('needs_language_model');

  const reply = await askLanguageModel(languageModel, sentences, question, source.received, limits);
  calls.push(reply);
  if (!reply.ok) return finding(stateAfter(reply.failure), shortlist);
  const written = reply.value;
  if (shortlist.length > 0) {
    // Code read these values from the text. A language model may choose among them, or else is doubted.
    const alike = shortlist.filter(({ value }) => written && agree(value, written.value));
    const agreed =
      alike.find(({ value }) => value.currency === written?.value.currency) ?? alike[0];
    return agreed ? finding('answered', [agreed]) : finding('unsure', shortlist);
  }
  if (!written) return finding(touchesOn(question, sentences) ? 'unsure' : 'not_stated');
  return finding(written.checked ? 'answered' : 'unsure', [written]);
}

/** A small model often misses an answer, so it is doubted if the message has any of the question's words. */
const touchesOn = ({ text }: Question, sentences: readonly Sentence[]): boolean =>
  overlapWith(text, [])(sentences.map((sentence) => sentence.text).join(' ')) > 0;

const agree = (listed: Candidate['value'], written: Candidate['value']): boolean =>
  (['date', 'time', 'cents', 'number'] as const).every((field) => listed[field] === written[field]);

const shortlistSchema = (question: Question, sentences: number): z.ZodType<Shortlist> =>
  z.strictObject({
    state: z.enum(['answered', 'unsure', 'not_stated', 'needs_language_model']),
    candidates: z
      .array(
        z.strictObject({ value: rangeOf(question).schema, sentence: z.int().min(0).lt(sentences) }),
      )
      .max(MOST_CANDIDATES),
  });

/** A value on a line by itself means nothing to the owner without the line above. */
function withLabel(sentences: readonly Sentence[], at: number): Sentence[] {
  const bare = /^[^\p{L}]*(?:\p{L}{1,3}[^\p{L}]*)?$/u.test(sentences[at]?.text ?? '');
  return sentences.slice(
    bare && sentences[at - 1]?.part === sentences[at]?.part ? at - 1 : at,
    at + 1,
  );
}
