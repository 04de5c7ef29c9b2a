import { isFullDisk } from './closed/full-disk.ts';

/** What went wrong, as the exit code tells it. 1 is a fault: anything that is not a Problem. */
export const EXIT_CODES = { fault: 1, configuration: 2, refusal: 3 } as const;

/**
 * An error that a person reads: its cause and the next step. Postern or the operator wrote every
 * word of it. The text of any other error may quote mail, so it is never printed.
 */
export class Problem extends Error {
  readonly kind: keyof typeof EXIT_CODES;

  constructor(kind: Problem['kind'], cause: string, nextStep: string) {
    super(`${cause} ${nextStep}`);
    this.kind = kind;
  }
}

export const damagedVault = (): Problem =>
  new Problem(
    'configuration',
    'The vault is damaged, and Postern has not tried to mend it.',
    'Restore a backup into a new folder: "postern restore FILE --vault DIR".',
  );

const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error && /^[A-Z0-9_]{1,40}$/.test(String(error.code))
    ? String(error.code)
    : '';

/** Any write can meet a full disk and any read a damaged page, so both are named here, once. */
export function problemOf(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error;
  if (/^SQLITE_(CORRUPT|NOTADB|IOERR_SHORT_READ)/.test(codeOf(error))) return damagedVault();
  if (!isFullDisk(error)) return undefined;
  return new Problem(
    'fault',
    'The disk is full, or refuses writes. What was stored before is whole.',
    'Free some space, and try again.',
  );
}

/** What may be printed of an error: a Problem's words, or where a fault happened but not its text. */
export function describeError(error: unknown): string {
  const problem = problemOf(error);
  if (problem) return problem.message;
  if (!(error instanceof Error)) return 'Postern met a fault.';
  const code = codeOf(error) && ` (${codeOf(error)})`;
  const heading = `${error.name}: ${error.message}`;
  const frames = error.stack?.startsWith(heading) ? error.stack.slice(heading.length) : '';
  return `Postern met a fault${code}. Its text is withheld, because it could quote mail.${frames}`;
}
