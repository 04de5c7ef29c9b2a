import { CurrentEngine } from '../../intake/current-engine.ts';
import { engineChoice } from '../../vault/engine-choice.ts';
import { modelMissing } from '../choice.ts';
import { note, ok, type Check } from './finding.ts';

export const engine: Check = async (vault) => {
  const choice = engineChoice.read(vault);
  if (choice.name === 'none') {
    return [
      note(
        'engine',
        'The engine is none, so nothing is inferred. "postern engine use embedded" changes that.',
      ),
    ];
  }
  const current = new CurrentEngine(vault);
  const ready = await current
    .engine()
    .ready()
    .finally(() => current.close());
  if (!ready) throw modelMissing(choice);
  return [ok('engine', `The model of ${choice.name} is ready.`)];
};
