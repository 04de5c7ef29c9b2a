// Fills a session's placeholders. Its words are parsed once, before any sealed text is fetched, and
// that text is passed on unopened: a placeholder that a sender wrote stays so many characters.
import { inScope, type Caller } from '../audit/caller.ts';
import { parsePlaceholders, type Placeholder } from '../boundary/closed/placeholders.ts';
import { refOf } from '../boundary/closed/refs.ts';
import type { Refusal } from '../boundary/closed/refusals.ts';
import type { TextKind } from '../boundary/closed/text-kinds.ts';
import type { Sealed } from '../boundary/sealed/sealed.ts';
import { attachmentById, carriesSecret, messageById } from '../vault/messages.ts';
import { accountOf } from '../vault/mint.ts';
import { pageById, type Page } from '../vault/pages.ts';
import { isUnfindable } from '../vault/people.ts';
import { findMessages } from '../vault/search.ts';
import { attachmentNames, fieldOf, partyName, textById } from '../vault/texts.ts';

export interface SealedSegment {
  readonly is: 'sealed';
  /** What the placeholder named. */
  readonly ref: string;
  readonly kind: 'subject' | 'from' | 'to' | 'body' | 'party' | 'attachment' | TextKind;
  /** Its provenance says whether a sender or a model wrote it, and who has seen it. */
  readonly text: Sealed;
  /** Where it comes from. A party's name comes from no one message. */
  readonly messages: readonly number[];
  /** It may hold a one-time code or a reset link, or comes from a message that carries one. */
  readonly secret: boolean;
}

export type Segment =
  | { readonly is: 'session'; readonly words: string }
  | SealedSegment
  | { readonly is: 'fact'; readonly ref: string; readonly kind: 'received'; readonly time: number }
  /** It has left the mailbox or been erased since. */
  | { readonly is: 'missing'; readonly ref: string };

export type ResolvedPage = Omit<Page, 'title' | 'body'> & {
  readonly title: readonly Segment[];
  readonly body: readonly Segment[];
};

export function resolvePage(caller: Caller, id: number): ResolvedPage | undefined {
  const page = pageById(caller.vault, id);
  const filled = (words: string) => segmentsOf(caller, words) ?? [];
  return page && { ...page, title: filled(page.title), body: filled(page.body) };
}

/** For words that a session has just sent: every placeholder must stand for something in scope. */
export function fillPlaceholders(caller: Caller, words: string): Segment[] | Refusal {
  const segments = segmentsOf(caller, words);
  if (!segments) return { refused: 'unknown_placeholder' };
  return segments.some(({ is }) => is === 'missing') ? { refused: 'unknown_reference' } : segments;
}

function segmentsOf(caller: Caller, words: string): Segment[] | undefined {
  // Once each, however often it is repeated: a body can be megabytes.
  const filled = new Map<string, Segment>();
  const names: Names = new Map();
  return parsePlaceholders(words)?.map((part) => {
    if (typeof part === 'string') return { is: 'session', words: part };
    const ref = refOf(part.kind, part.id);
    return filled.getOrInsertComputed(
      `${ref}.${part.field}`,
      () => fill(caller, part, ref, names) ?? { is: 'missing', ref },
    );
  });
}

/** By message. One can have thousands of attachments, and is unpacked whole to name any of them. */
type Names = Map<number, Sealed[]>;

function fill(
  caller: Caller,
  placeholder: Placeholder,
  ref: string,
  names: Names,
): Segment | undefined {
  if (!inScope(caller, placeholder.id)) return undefined;
  const { vault } = caller;
  const sealed = (
    kind: SealedSegment['kind'],
    text: Sealed | undefined,
    messages: readonly number[],
    secret = false,
  ): Segment | undefined => {
    const rows = messages.map((id) => messageById(vault, id));
    if (!text || !rows.every((row) => row !== undefined)) return undefined;
    return { is: 'sealed', ref, kind, text, messages, secret: secret || rows.some(carriesSecret) };
  };
  const { kind, id, field } = placeholder;
  switch (kind) {
    case 'message': {
      if (field !== 'received') return sealed(field, fieldOf(vault, id, field), [id]);
      const row = messageById(vault, id);
      return row && { is: 'fact', ref, kind: field, time: row.received };
    }
    case 'thread': {
      const [last] = findMessages(vault, { account_id: [accountOf(id)], thread_id: [id] }, 1);
      return last && sealed('subject', fieldOf(vault, last.id, 'subject'), [last.id]);
    }
    case 'party':
      return sealed('party', partyName(vault, id), [], isUnfindable(vault, id));
    case 'attachment': {
      const row = attachmentById(vault, id);
      if (!row) return undefined;
      const all = names.get(row.message_id) ?? attachmentNames(vault, row.message_id);
      names.set(row.message_id, all);
      return sealed('attachment', all[row.position], [row.message_id]);
    }
    case 'text': {
      const stored = textById(vault, id);
      return stored && sealed(stored.kind, stored.text, stored.messages, stored.secret);
    }
  }
}
