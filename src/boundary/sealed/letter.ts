// A parsed message. Every string in it is the sender's, so it travels as `Sealed<Letter>`.
import type { AttachmentKind } from '../closed/facts.ts';

export interface NamedAddress {
  /** Lower case. */
  readonly address: string;
  readonly name: string;
}

export interface Attachment {
  readonly kind: AttachmentKind;
  readonly name: string;
  readonly mimeType: string;
  readonly size: number;
}

/** Somewhere that the sender's new or hidden text says things could go. */
export interface Mention {
  /** An `account` is a bank account or a wallet. */
  readonly kind: 'address' | 'account';
  /** As the text has it, but an address is lower case. */
  readonly value: string;
}

/** Of each kind. Any more are left out. */
export const MOST_MENTIONS = 20;

export interface Letter {
  readonly subject: string;
  /** The first From. */
  readonly from: NamedAddress | null;
  readonly replyTo: readonly NamedAddress[];
  readonly to: readonly NamedAddress[];
  readonly cc: readonly NamedAddress[];
  readonly bcc: readonly NamedAddress[];
  /** The Date header, in milliseconds: only a claim. */
  readonly date: number | null;
  /** Without angle brackets, like `references`. */
  readonly messageId: string | null;
  /** Ancestors from References and In-Reply-To, oldest first. For a bounce, what bounced. */
  readonly references: readonly string[];
  /** The text that a reader sees, quoted history included. */
  readonly body: string;
  /** The spans of `body`, as start and end, that are not quoted history. If all is, the whole. */
  readonly fresh: readonly (readonly [number, number])[];
  /** Text that a mail client would not show, decoded. */
  readonly hidden: string;
  readonly attachments: readonly Attachment[];
  readonly mentions: readonly Mention[];
}

/** What the sender wrote this time. */
export const freshText = ({ body, fresh }: Letter): string =>
  fresh.map(([start, end]) => body.slice(start, end)).join('\n');

/** As a header would show it. */
export const withName = ({ name, address }: NamedAddress): string =>
  name ? `${name} <${address}>` : address;
