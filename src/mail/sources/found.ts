import type { Role } from '../../boundary/closed/facts.ts';
import type { ParseRefusal } from '../parsed.ts';

export type Content =
  | { readonly raw: Uint8Array; readonly refusal?: undefined }
  | { readonly raw?: undefined; readonly refusal: ParseRefusal };

export type Found = Content & {
  /** What the operator typed, then only numbers: a file is often named for its subject. */
  readonly position: string;
  readonly role: Role;
  readonly unread: boolean;
  readonly flagged: boolean;
  /** The store's own time in milliseconds, for a message with no Received header. */
  readonly stored: number;
};
