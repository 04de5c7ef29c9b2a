import type { Value } from '../../boundary/closed/answers.ts';

/** A value that code found in a message. */
export interface Listed {
  readonly value: Value;
  /** The position of its sentence, and its span there. */
  readonly sentence: number;
  readonly start: number;
  readonly end: number;
  /** How far its form alone counts against it. */
  readonly doubt: number;
  /** Words beside it change its meaning in a way that code does not read. */
  readonly unsure?: boolean;
  /** What its form says of it, such as "end" for the second half of a range. */
  readonly implied?: string;
  /** Another sentence that holds part of it, such as the day of a bare time. */
  readonly joins?: number;
}
