// A message's closed facts. Its text is in `contents.ts`.
import { bitsOf } from '../boundary/closed/bit-set.ts';
import {
  SIGNS,
  type AttachmentKind,
  type Confidence,
  type InferenceState,
  type NonFit,
  type RequestField,
  type Role,
  type Sign,
  type Standing,
} from '../boundary/closed/facts.ts';
import type { InferredRequest } from '../boundary/closed/inference.ts';
import type { Placement } from '../boundary/closed/placement.ts';
import { mint } from './mint.ts';
import type { Vault } from './vault.ts';

type Bit = 0 | 1;

export interface MessageRow {
  readonly id: number;
  readonly account_id: number;
  readonly received: number;
  readonly thread_id: number;
  readonly parent_id: number | null;
  readonly sender_id: number | null;
  readonly own: Bit;
  readonly authenticated: Bit;
  readonly standing: Standing;
  readonly imitates_id: number | null;
  readonly signs: number;
  readonly attachment_kinds: number;
  readonly role: Role;
  readonly folder: string | null;
  readonly unread: Bit;
  readonly flagged: Bit;
  readonly labels: string;
  readonly inference: InferenceState;
  readonly category: string | null;
  readonly urgency: string | null;
  readonly issue: string | null;
  readonly concerns: string | null;
  readonly addresses_ai: Bit | null;
  readonly confidence: Confidence | null;
  readonly requests: string | null;
  readonly non_fit: NonFit | null;
  readonly missing_field: RequestField | null;
}

const FIELDS = `id account_id received thread_id parent_id sender_id own authenticated standing
  imitates_id signs attachment_kinds role folder unread flagged labels inference category urgency
  issue concerns addresses_ai confidence requests non_fit missing_field`
  .split(/\s+/)
  .map((column) => `'${column}', m.${column}`)
  .join(', ');

/** `clauses` follow `FROM messages m`. Rows come as JSON, in half the time that the driver takes. */
export const messageRows = (vault: Vault, clauses: string, ...values: unknown[]): MessageRow[] =>
  vault
    .column<string>(`SELECT json_object(${FIELDS}) FROM messages m ${clauses}`, ...values)
    .map((row) => JSON.parse(row) as MessageRow);

export const signBits = (...signs: Sign[]): number => bitsOf(SIGNS, signs);

export const hasSign = (row: Pick<MessageRow, 'signs'>, ...anyOf: Sign[]): boolean =>
  (row.signs & signBits(...anyOf)) !== 0;

export const SECRET_SIGNS = signBits('one_time_code', 'reset_link');

/** Such a message answers no question and matches no word, or its secret could be spelled out. */
export const carriesSecret = (row: Pick<MessageRow, 'signs'>): boolean =>
  (row.signs & SECRET_SIGNS) !== 0;

export const placementOf = (row: MessageRow): Placement => ({
  role: row.role,
  folder: row.folder,
  unread: row.unread === 1,
  flagged: row.flagged === 1,
  labels: JSON.parse(row.labels) as string[],
});

export const requestsOf = (row: Pick<MessageRow, 'requests'>): InferredRequest[] =>
  JSON.parse(row.requests ?? '[]') as InferredRequest[];

export const messageById = (vault: Vault, id: number) =>
  messageRows(vault, 'WHERE m.id = ? AND NOT m.gone', id)[0];

export const messageWithIdentity = (vault: Vault, account: number, identity: string) =>
  vault.column<number>(
    'SELECT id FROM messages WHERE account_id = ? AND identity = ?',
    account,
    identity,
  )[0];

export interface NewMessage {
  readonly account: number;
  readonly identity: string;
  readonly size: number;
  readonly received: number;
  readonly thread: number;
  readonly parent: number | null;
  readonly claim: number | null;
  readonly sender: number | null;
  readonly name: number | null;
  readonly own: boolean;
  readonly authenticated: boolean;
  readonly signs: number;
  readonly attachmentKinds: number;
  readonly placement: Placement;
}

const placementValues = ({ role, folder, unread, flagged, labels }: Placement) => [
  role,
  folder,
  Number(unread),
  Number(flagged),
  JSON.stringify(labels),
];

export function insertMessage(vault: Vault, message: NewMessage): number {
  const id = mint(vault, message.account, 'message');
  vault.run(
    `INSERT INTO messages (
       id, account_id, identity, size, received, thread_id, parent_id, claim, sender_id, name_id,
       own, authenticated, signs, attachment_kinds, role, folder, unread, flagged, labels)
     VALUES (?, @account, @identity, @size, @received, @thread, @parent, @claim, @sender, @name,
       ?, ?, @signs, @attachmentKinds, ?, ?, ?, ?, ?)`,
    id,
    Number(message.own),
    Number(message.authenticated),
    placementValues(message.placement),
    message,
  );
  return id;
}

export function setPlacement(vault: Vault, id: number, placement: Placement): void {
  vault.run(
    'UPDATE messages SET role = ?, folder = ?, unread = ?, flagged = ?, labels = ? WHERE id = ?',
    placementValues(placement),
    id,
  );
}

/** False if it was known to be the owner's already. */
export const markOwn = (vault: Vault, id: number): boolean =>
  vault.run(
    "UPDATE messages SET own = 1, role = iif(role = 'archive', 'sent', role) WHERE id = ? AND NOT own",
    id,
  ).changes > 0;

export interface AttachmentRow {
  readonly id: number;
  readonly message_id: number;
  readonly position: number;
  readonly kind: AttachmentKind;
}

export function insertAttachments(
  vault: Vault,
  account: number,
  message: number,
  kinds: readonly AttachmentKind[],
): void {
  for (const [position, kind] of kinds.entries()) {
    const id = mint(vault, account, 'attachment');
    vault.run('INSERT INTO attachments VALUES (?, ?, ?, ?)', id, message, position, kind);
  }
}

export const attachmentsOf = (vault: Vault, message: number): AttachmentRow[] =>
  vault.all('SELECT * FROM attachments WHERE message_id = ? ORDER BY position', message);

export const attachmentById = (vault: Vault, id: number) =>
  vault.get<AttachmentRow>('SELECT * FROM attachments WHERE id = ?', id);
