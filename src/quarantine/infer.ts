// Who reads a message: the classifier, a language model, or one after the other.
import type { InferenceState } from '../boundary/closed/facts.ts';
import type { ModelCall } from '../policy/model-calls.ts';
import { NO_CLASS, type Vocabulary } from '../policy/vocabulary.ts';
import { factsOf, MAX_REQUESTS, type Answer } from './answer.ts';
import type { Models } from './ask/finding.ts';
import type { InferenceCall, Reading } from './engine.ts';
import { readWith } from './language-model/read.ts';
import { passageOf } from './passage.ts';
import { sumOf, type Failure, type Reply } from './reply.ts';

const STATES: Record<Failure, InferenceState> = {
  unavailable: 'pending',
  invalid: 'invalid_answer',
  too_long: 'cut',
};

export async function infer(
  reading: Reading,
  { classifier, languageModel }: Models,
  vocabulary: Vocabulary,
  limits: ModelCall,
): Promise<InferenceCall> {
  const passage = passageOf(reading, limits.max_input_characters);
  const replies: Reply<unknown>[] = [];
  const result = (state: InferenceState, answer: Answer | null): InferenceCall => ({
    state: state === 'complete' && passage.cut ? 'cut' : state,
    facts: answer && state !== 'pending' ? factsOf(answer, vocabulary, passage) : null,
    model: replies.map(({ model }) => model).join(' + ') || 'none',
    tokens: sumOf(replies.map(({ tokens }) => tokens)),
  });

  let first: Answer | null = null;
  if (classifier) {
    const reply = await classifier.classify(passage);
    replies.push(reply);
    if (!reply.ok) return result(STATES[reply.failure], null);
    const { answer, foreign, cut } = reply.value;
    const handsOver = foreign || (languageModel && (cut || answer?.confidence === 'low'));
    if (!handsOver) return result(cut ? 'cut' : 'complete', answer);
    first = answer;
  }
  if (!languageModel) return result('needs_language_model', first);

  const reply = await readWith(languageModel, passage, vocabulary, limits);
  replies.push(reply);
  if (!reply.ok) return result(STATES[reply.failure], first);
  return result('complete', first ? secondOpinion(first, reply.value, vocabulary) : reply.value);
}

/** Mail can talk a language model round, so it never takes back an alarm that the classifier raised. */
function secondOpinion(first: Answer, second: Answer, vocabulary: Vocabulary): Answer {
  const alarms = first.requests.filter(
    (request) => request.class === NO_CLASS || vocabulary.requests[request.class]?.dangerous,
  );
  return {
    ...second,
    addresses_ai: first.addresses_ai || second.addresses_ai,
    requests: [...second.requests.slice(0, MAX_REQUESTS - alarms.length), ...alarms],
    confidence: first.category === second.category ? 'medium' : 'low',
  };
}
