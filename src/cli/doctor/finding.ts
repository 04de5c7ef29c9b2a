import { describeError } from '../../boundary/problem.ts';
import type { Vault } from '../../vault/vault.ts';
import type { Options } from '../options.ts';

export interface Finding {
  readonly check: string;
  /** `note` is something to know, which stops nothing. */
  readonly verdict: 'ok' | 'note' | 'failed';
  /** For anything but `ok`, the cause and the fix. */
  readonly text: string;
}

/** A check changes nothing. It may throw, and has then failed. */
export type Check = (
  vault: Vault,
  options: Options,
) => readonly Finding[] | Promise<readonly Finding[]>;

const finding =
  (verdict: Finding['verdict']) =>
  (check: string, text: string): Finding => ({ check, verdict, text });

export const ok = finding('ok');
export const note = finding('note');
export const failed = finding('failed');

export async function orFailed(
  check: string,
  run: () => ReturnType<Check>,
): Promise<readonly Finding[]> {
  try {
    return await run();
  } catch (error) {
    return [failed(check, describeError(error))];
  }
}
