// Why something was refused or stopped, in the owner's words.
import type { Setback } from '../../boundary/closed/drafts.ts';
import { REMEDIES, type RefusalCode } from '../../boundary/closed/refusals.ts';
import { capitalised, plain } from './wording.ts';

const REASONS: Record<Setback, string> & Partial<Record<RefusalCode, string>> = {
  no_such_transition: 'It has moved on since the page was drawn.',
  stale_draft: 'The other party has written since it was drafted. Read that, then edit this.',
  approval_expired: 'It waited too long.',
  draft_changed: 'It is no longer what was approved.',
  policy_changed: 'The policy has changed since it was cleared.',
  mode_forbids: 'The account’s mode does not allow it. See "postern account mode".',
  ceiling_reached: 'A ceiling in your policy has been reached.',
  already_sent: 'The same message has gone already.',
  not_granted: 'The grant no longer covers it.',
  not_own_address: 'It is from or for an alias that you have removed.',
  revoked: 'Its approval was taken back.',
  server_unreachable: 'The mail server could not be reached.',
  login_refused: 'Postern could not sign in to the mail server.',
  server_refused: 'The mail server refused it.',
  not_delivered: 'You said that it did not go.',
};

const sentence = (value: string): string => `${capitalised(plain(value))}.`;

export const whyNot = (code: RefusalCode | Setback): string =>
  REASONS[code] ??
  `${sentence(code)} ${sentence(REMEDIES[code as RefusalCode].replace('ask_the_owner_to_', ''))}`;
