// A draft's state, in the owner's words.
import type { DraftKind, DraftState } from '../../boundary/closed/drafts.ts';
import type { Draft } from '../../vault/drafts.ts';
import { Tag, type Tone } from '../parts/basics.tsx';

export const KINDS: Record<DraftKind, string> = {
  new: 'New message',
  reply: 'Reply',
  reply_all: 'Reply to all',
  forward: 'Forward',
  template: 'Template reply',
  resend: 'Resend',
};

const STATES: Record<DraftState, readonly [string, Tone]> = {
  requested: ['Not submitted', 'plain'],
  drafted: ['Not submitted', 'plain'],
  awaiting_approval: ['Waits for you', 'warn'],
  queued: ['Queued', 'plain'],
  sending: ['Sending', 'plain'],
  sent: ['Sent', 'good'],
  partly_sent: ['Sent to some', 'warn'],
  unknown: ['Outcome unknown', 'bad'],
  failed: ['Not sent', 'bad'],
  saving: ['Saving', 'plain'],
  saved: ['In your Drafts', 'good'],
  void: ['Stopped', 'warn'],
  rejected: ['Rejected', 'plain'],
  replaced: ['Edited', 'plain'],
  withdrawn: ['Withdrawn', 'plain'],
};

export function State({ of: { state } }: { of: Draft }) {
  const [words, tone] = STATES[state];
  return <Tag tone={tone}>{words}</Tag>;
}
