import { resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import envPaths from 'env-paths';
import { isOwnerName } from '../boundary/closed/owner-name.ts';
import { unwritable } from './usage.ts';

/** What every command is given. */
export interface Options {
  /** An absolute path. */
  readonly vault: string;
  /** Whether --vault named it. */
  readonly vaultNamed: boolean;
  readonly passphraseFile?: string;
  readonly json?: boolean;
}

type Run = (options: never, ...operands: never[]) => unknown;

/** A command's action. Its module loads only when it runs, which keeps `postern mcp` quick to start. */
export const runs = <Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, Run>>,
  name: Name,
) =>
  async function (this: Command): Promise<void> {
    const given = this.optsWithGlobals<{ vault?: string; socket?: string }>();
    const vault = resolve(
      given.vault ?? (process.env['POSTERN_VAULT'] || envPaths('postern', { suffix: '' }).data),
    );
    const vaultNamed = given.vault !== undefined;
    // Or a host that is set up for a practice vault would reach whatever the environment names.
    if (vaultNamed && this.getOptionValueSource('socket') === 'env') delete given.socket;
    const options: Options = { ...given, vault, vaultNamed };
    try {
      await (await load())[name](options as never, ...(this.processedArgs as never[]));
    } catch (error) {
      throw (error as NodeJS.ErrnoException).path === vault ? unwritable(vault, error) : error;
    }
  };

export const json = (): Option => new Option('--json', 'print JSON');

/** An unset variable in a script must not stand for the current folder. */
export function folder(text: string): string {
  if (!text) throw new InvalidArgumentError('Name a folder.');
  return text;
}

export function wholeNumber(text: string): number {
  if (!/^[0-9]{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

export function address(text: string): string {
  if (!/^[^\s\p{C}@<>,;"]+@[^\s\p{C}@<>,;"]+$/u.test(text))
    throw new InvalidArgumentError('Give one address, as in ada@example.com.');
  return text.toLowerCase();
}

/** Empty stands for none. */
export function authservName(text: string): string {
  if (/^[\w.-]{0,253}$/.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError(
    'That names no one server. Give the name that begins its Authentication-Results, as in mail.example.com.',
  );
}

export function ownerName(text: string): string {
  if (!isOwnerName(text.trim()))
    throw new InvalidArgumentError('Give a name of up to 40 characters, without @, <, > or ".');
  return text.trim();
}
