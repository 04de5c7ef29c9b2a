import type { ModelCall, ModelCalls } from '../policy/model-calls.ts';
import type { Vocabulary } from '../policy/vocabulary.ts';
import { ask } from './ask/ask.ts';
import { Classifier } from './child/client.ts';
import { encoderOf } from './encoder/files.ts';
import type { Engine, EngineChoice, KeySource } from './engine.ts';
import { extract } from './extract/extract.ts';
import { infer } from './infer.ts';
import { anthropic } from './language-model/anthropic.ts';
import { ollama } from './language-model/ollama.ts';
import { LanguageModel } from './language-model/seam.ts';
import { NO_TOKENS } from './reply.ts';

/** With no model, only what code alone can take is extracted. */
const off = (actions: ModelCalls): Engine => ({
  infer: () => Promise.resolve({ state: 'off', facts: null, model: 'none', tokens: NO_TOKENS }),
  ask: (source, question) => ask(source, question, {}, actions.ask),
  extract: (source, extraction) => extract(source, extraction, {}, actions.extract),
  ready: () => Promise.resolve(true),
  close: () => {},
});

function languageModelOf(choice: EngineChoice, key: KeySource): LanguageModel | undefined {
  if (choice.name === 'ollama') return new LanguageModel(ollama(choice));
  return choice.name === 'anthropic' ? new LanguageModel(anthropic(choice, key)) : undefined;
}

/** Cheap: no model is loaded and no server is dialled before the first call. */
export function openEngine(
  choice: EngineChoice,
  { vocabulary, actions }: { readonly vocabulary: Vocabulary; readonly actions: ModelCalls },
  key: KeySource = () => null,
): Engine {
  if (choice.name === 'none') return off(actions);
  const classifier = new Classifier(encoderOf(choice), vocabulary, actions.infer.timeout_seconds);
  const languageModel = languageModelOf(choice, key);
  const readersOf = ({ model }: ModelCall) => ({
    classifier: model === 'language_model' ? undefined : classifier,
    languageModel: model === 'classifier' ? undefined : languageModel,
  });

  return {
    infer: (reading) => infer(reading, readersOf(actions.infer), vocabulary, actions.infer),
    ask: (source, question) => ask(source, question, readersOf(actions.ask), actions.ask),
    extract: (source, extraction) =>
      extract(source, extraction, readersOf(actions.extract), actions.extract),
    async ready(call = 'infer') {
      const readers = Object.values(readersOf(actions[call])).filter((reader) => !!reader);
      return (await Promise.all(readers.map((reader) => reader.ready()))).every(Boolean);
    },
    close() {
      classifier.close();
      languageModel?.close();
    },
  };
}
