import { accountIds, holdsAccounts, inScope, type Caller } from '../audit/caller.ts';
import { idOf, kindOf, refOf, type RefKind } from '../boundary/closed/refs.ts';
import type { Refusal } from '../boundary/closed/refusals.ts';
import type { Input, Output } from '../server/desk.ts';
import type { Edge } from '../server/tools/inspect.ts';
import { eventsOpen } from '../transitions/decide.ts';
import { escalationOf, neverEscalates } from '../vault/escalations.ts';
import { draftById, replacementOf, sourcesOf } from '../vault/drafts.ts';
import { filedMessageIds, filingById } from '../vault/filings.ts';
import {
  attachmentById,
  attachmentsOf,
  hasSign,
  messageById,
  type MessageRow,
} from '../vault/messages.ts';
import { accountOf } from '../vault/mint.ts';
import { partyById, recipientsOf } from '../vault/parties.ts';
import { countMessages, findMessages } from '../vault/search.ts';
import { textById } from '../vault/texts.ts';
import { lastSpokenIn, ownMessageBefore, partiesOnThread, repliesTo } from '../vault/threads.ts';
import { escalationFactsOf } from './escalations.ts';
import { chosenParties, draftFactsOf } from './draft.ts';
import { filingFactsOf } from './filing.ts';
import { factsOf } from './message.ts';
import { partyFactsOf } from './people.ts';
import { judgedRequests } from './verdicts.ts';

type Inspected = Omit<Output<'inspect'>, 'ref' | 'kind'>;

/** Of each verb. */
const MOST_EDGES = 50;

const INSPECTORS: Record<RefKind, (caller: Caller, id: number) => Inspected | undefined> = {
  message,
  thread,
  party,
  attachment,
  text,
  filing,
  draft,
};

export function inspect(caller: Caller, { ref }: Input<'inspect'>): Output<'inspect'> | Refusal {
  const kind = kindOf(ref);
  const id = idOf(ref);
  const found = kind && inScope(caller, id) && INSPECTORS[kind](caller, id);
  return kind && found
    ? { ...found, ref: refOf(kind, id), kind }
    : { refused: 'unknown_reference' };
}

const edges = (
  verb: Edge['verb'],
  kind: RefKind,
  ids: readonly (number | null | undefined)[],
): Edge[] => ids.slice(0, MOST_EDGES).flatMap((id) => (id ? [{ verb, ref: refOf(kind, id) }] : []));

const idsOf = (rows: readonly { id: number }[]): number[] => rows.map(({ id }) => id);

/** The events that a session could raise on something in this account, as far as its mode allows. */
function openIn(caller: Caller, id: number, machine: string, state?: string): string[] {
  const { modes = [], initial = '' } = caller.policy.machines[machine] ?? {};
  const account = caller.accounts.find((each) => each.id === accountOf(id));
  return account && modes.includes(account.mode)
    ? eventsOpen(caller.policy, machine, state ?? initial)
    : [];
}

function message(caller: Caller, id: number): Inspected | undefined {
  const { vault } = caller;
  const row = messageById(vault, id);
  if (!row) return undefined;
  const replies = repliesTo(vault, id, MOST_EDGES);
  const earlier = row.own ? undefined : ownMessageBefore(vault, row);
  const concerned = earlier?.sameThread || (row.concerns ?? 'nothing') !== 'nothing';
  const { requests, ...facts } = factsOf(caller, row);
  const escalation = escalationOf(vault, id);
  return {
    ...facts,
    ...(requests && { requests: judgedRequests(caller, row) }),
    ...(escalation && { escalation: escalationFactsOf(escalation) }),
    sender_on_thread: sideOf(caller, row) !== 'outsider',
    spoke_last: spokeLast(caller, row.thread_id),
    edges: [
      ...edges('is_from', 'party', [row.sender_id]),
      ...edges('was_sent_to', 'party', recipientsOf(vault, id)),
      ...edges('is_in', 'thread', [row.thread_id]),
      ...edges(hasSign(row, 'bounce') ? 'bounces' : 'replies_to', 'message', [row.parent_id]),
      ...edges(
        'is_answered_by',
        'message',
        idsOf(replies.filter((each) => !hasSign(each, 'bounce'))),
      ),
      ...edges(
        'is_bounced_by',
        'message',
        idsOf(replies.filter((each) => hasSign(each, 'bounce'))),
      ),
      ...edges('concerns', 'message', [concerned && row.authenticated ? earlier?.id : null]),
      ...edges('imitates', 'party', [row.imitates_id]),
      ...edges('carries', 'attachment', idsOf(attachmentsOf(vault, id))),
    ],
    open: [
      ...openIn(caller, id, 'filing'),
      ...openIn(caller, id, 'drafting'),
      ...(neverEscalates(vault, row) ? [] : openIn(caller, id, 'escalation', escalation?.state)),
    ],
  };
}

function sideOf({ vault }: Caller, row: MessageRow): 'owner' | 'party' | 'outsider' {
  if (row.own) return 'owner';
  const onThread = partiesOnThread(vault, row.thread_id).some((id) => id === row.sender_id);
  return row.authenticated && onThread ? 'party' : 'outsider';
}

function spokeLast(caller: Caller, id: number) {
  const last = lastSpokenIn(caller.vault, id);
  return last && sideOf(caller, last);
}

function thread(caller: Caller, id: number): Inspected | undefined {
  const filter = { account_id: accountIds(caller), thread_id: [id] };
  const rows = findMessages(caller.vault, filter, MOST_EDGES);
  if (rows.length === 0) return undefined;
  return {
    messages: countMessages(caller.vault, filter),
    spoke_last: spokeLast(caller, id),
    edges: [
      ...edges('includes', 'party', partiesOnThread(caller.vault, id)),
      ...edges('contains', 'message', idsOf(rows)),
    ],
    open: [],
  };
}

function party(caller: Caller, id: number): Inspected | undefined {
  const found = partyById(caller.vault, id);
  if (!found) return undefined;
  const latest = findMessages(
    caller.vault,
    { account_id: accountIds(caller), sender_id: [id] },
    10,
  );
  return {
    ...partyFactsOf(caller, found),
    edges: edges('sent', 'message', idsOf(latest)),
    open: [],
  };
}

function attachment({ vault }: Caller, id: number): Inspected | undefined {
  const found = attachmentById(vault, id);
  if (!found || !messageById(vault, found.message_id)) return undefined;
  return {
    attachment_kind: found.kind,
    edges: edges('is_attached_to', 'message', [found.message_id]),
    open: [],
  };
}

function text({ vault }: Caller, id: number): Inspected | undefined {
  const found = textById(vault, id);
  if (!found?.messages.every((source) => messageById(vault, source))) return undefined;
  return { text_kind: found.kind, edges: edges('draws_on', 'message', found.messages), open: [] };
}

function filing(caller: Caller, id: number): Inspected | undefined {
  const found = filingById(caller.vault, id);
  if (!found || !holdsAccounts(caller, found.accounts)) return undefined;
  return {
    ...filingFactsOf(caller, found),
    edges: edges('filed', 'message', filedMessageIds(caller.vault, id, MOST_EDGES)),
    open: openIn(caller, id, 'filing', found.state),
  };
}

function draft(caller: Caller, id: number): Inspected | undefined {
  const { vault, policy } = caller;
  const found = draftById(vault, id);
  if (!found) return undefined;
  const onward = ['sending', 'saving'].flatMap((name) => openIn(caller, id, name, found.state));
  const own =
    caller.highestMode === 'read-only' ? [] : eventsOpen(policy, found.machine, found.state);
  return {
    ...draftFactsOf(caller, found),
    edges: [
      ...edges('is_for', 'party', chosenParties(caller, found)),
      ...edges(
        'draws_on',
        'message',
        sourcesOf(vault, id).filter((source) => inScope(caller, source)),
      ),
      ...edges('is_replaced_by', 'draft', [replacementOf(vault, found)?.id]),
    ],
    open: [...new Set([...onward, ...own])],
  };
}
