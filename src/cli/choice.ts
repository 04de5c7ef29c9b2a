// From the command line to a choice of engine.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { EngineName } from '../boundary/closed/facts.ts';
import type { EngineChoice } from '../boundary/engine-choice.ts';
import type { Problem } from '../boundary/problem.ts';
import { apiOf } from '../quarantine/language-model/anthropic-server.ts';
import { serverOf } from '../quarantine/language-model/ollama-server.ts';
import { shellLine } from './print.ts';
import { usage } from './usage.ts';

export interface ChoiceOptions extends Omit<EngineChoice, 'name'> {
  readonly keyStdin?: true;
}

const FLAGS = {
  model: '--model',
  url: '--url',
  offMachine: '--off-machine',
  parallel: '--parallel',
  keyStdin: '--key-stdin',
} as const;
type Setting = keyof typeof FLAGS;

const TAKES: Record<EngineName, readonly Setting[]> = {
  none: [],
  embedded: ['model'],
  ollama: ['model', 'url', 'offMachine', 'parallel'],
  anthropic: ['model', 'url', 'offMachine', 'parallel', 'keyStdin'],
};

const MOST_PARALLEL = 32;

/** Throws, before anything is dialled, unless mail may go where the choice would take it. */
export function choiceFrom(name: EngineName, options: ChoiceOptions): EngineChoice {
  const stray = (Object.keys(FLAGS) as Setting[]).find(
    (setting) => options[setting] !== undefined && !TAKES[name].includes(setting),
  );
  if (stray) throw usage(`The engine ${name} takes no ${FLAGS[stray]}.`, 'Leave it out.');
  const { model, url, offMachine, parallel } = options;
  if (parallel !== undefined && (parallel < 1 || parallel > MOST_PARALLEL))
    throw usage('--parallel is out of range.', `Give a number from 1 to ${MOST_PARALLEL}.`);
  // The service runs in another folder than this command.
  const isFolder = name === 'embedded' && model && existsSync(model);
  const choice = { name, model: isFolder ? resolve(model) : model, url, offMachine, parallel };
  destinationOf(choice);
  return choice;
}

/** The server that would be shown mail, if there is one. */
export function destinationOf(choice: EngineChoice): URL | null {
  if (choice.name === 'ollama') return serverOf(choice);
  return choice.name === 'anthropic' ? apiOf(choice) : null;
}

/** The remedy repeats the whole choice, because the engine's name alone would choose its defaults. */
export function modelMissing(choice: EngineChoice): Problem {
  const flags = (['model', 'url', 'offMachine', 'parallel'] as const).flatMap((setting) => {
    const value = choice[setting];
    return value ? [FLAGS[setting], ...(value === true ? [] : [String(value)])] : [];
  });
  return usage(
    `The model of the engine ${choice.name} is missing or out of reach.`,
    `Run "postern engine use ${shellLine([choice.name, ...flags])}".`,
  );
}
