// Questions at a terminal. They are drawn on stderr, so that stdout stays a command's result.
import * as prompts from '@clack/prompts';
import { Problem } from '../boundary/problem.ts';
import { Secret } from '../boundary/sealed/secret.ts';

const output = process.stderr;

/** Returns what is wrong with an answer, or nothing. */
type Check = (answer: string) => string | undefined;

const required: Check = (answer) => (answer.trim() ? undefined : 'This cannot be empty.');

/** A check from a reader that throws what is wrong. */
export const passing =
  (read: (answer: string) => unknown): Check =>
  (answer) => {
    try {
      read(answer);
      return undefined;
    } catch (error) {
      return (error as Error).message;
    }
  };

export const atTerminal = (): boolean => process.stdin.isTTY && output.isTTY;

export class Cancelled extends Problem {}

async function answered<Answer>(question: Promise<Answer>): Promise<Exclude<Answer, symbol>> {
  const answer = await question;
  if (typeof answer !== 'symbol') return answer as Exclude<Answer, symbol>;
  throw new Cancelled('refusal', 'Cancelled.', 'Run the command again when you are ready.');
}

export async function askText(
  message: string,
  check = required,
  initialValue = '',
): Promise<string> {
  const validate = (answer = '') => check(answer.trim());
  return (await answered(prompts.text({ message, validate, initialValue, output }))).trim();
}

export async function askSecret(message: string, check = required): Promise<Secret> {
  const validate = (answer = '') => check(answer);
  return new Secret(
    await answered(prompts.password({ message, validate, clearOnError: true, output })),
  );
}

export const askYes = (message: string, initialValue = true): Promise<boolean> =>
  answered(prompts.confirm({ message, initialValue, output }));

const optionsOf = (choices: Readonly<Record<string, string>>) =>
  Object.entries(choices).map(([value, label]) => ({ value, label }));

/** `choices` maps each answer to its label. */
export const askOne = <Answer extends string>(
  message: string,
  choices: Readonly<Record<Answer, string>>,
  initialValue?: NoInfer<Answer>,
): Promise<Answer> =>
  answered(
    prompts.select<string>({ message, options: optionsOf(choices), initialValue, output }),
  ) as Promise<Answer>;

export const askSome = (
  message: string,
  choices: Readonly<Record<string, string>>,
): Promise<string[]> =>
  answered(prompts.multiselect({ message, options: optionsOf(choices), required: false, output }));

export const tell = (message: string): void => prompts.log.info(message, { output });
