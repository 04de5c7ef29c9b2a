import { Problem } from '../boundary/problem.ts';

export const usage = (cause: string, nextStep: string) =>
  new Problem('configuration', cause, nextStep);

/** What to throw for an error that came of writing at a path which the operator named. */
export function unwritable(path: string, error: unknown): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!syscall) return error;
  return usage(
    `${path} cannot be written (${code}).`,
    'Check that its folder is there and is yours.',
  );
}

export function writing<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw unwritable(file, error);
  }
}
