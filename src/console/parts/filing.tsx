import { mayBeSecurityNotice } from '../../actions/filing/request.ts';
import { hashOf } from '../../boundary/closed/hash.ts';
import type { FilingState } from '../../boundary/closed/placement.ts';
import { refOf } from '../../boundary/closed/refs.ts';
import { filedMessageIds, type Filing } from '../../vault/filings.ts';
import type { MessageRow } from '../../vault/messages.ts';
import type { Vault } from '../../vault/vault.ts';
import type { Visit } from '../context.ts';
import { ConfirmForm } from '../sign-in/confirm.tsx';
import { Action, Callout, Tag, When, type Tone } from './basics.tsx';
import { MessageList, rowsOf } from './message-list.tsx';
import { capitalised, counted, plain } from './wording.ts';

/** The key is the hash of what it does and to which messages. */
export const digestOf = ({ id, key }: Filing): string => hashOf({ filing: id, key });

export const pathOf = ({ id }: Filing): string => `/${refOf('filing', id)}`;

const LIST = new Intl.ListFormat('en-GB');

/** Such as "Archive and mark read". Its names are the policy's, so the owner's. */
export function describe({ intent }: Filing): string {
  const { move, label, unlabel, read, flagged } = intent;
  const steps = [
    move && (move === 'archive' ? 'archive' : `move to ${move}`),
    label && `label “${label}”`,
    unlabel && `remove the label “${unlabel}”`,
    read !== undefined && (read ? 'mark read' : 'mark unread'),
    flagged !== undefined && (flagged ? 'flag' : 'unflag'),
  ].filter((step) => typeof step === 'string');
  return capitalised(LIST.format(steps));
}

const STATES: Partial<Record<FilingState, readonly [Tone, string]>> = {
  awaiting_approval: ['warn', 'waits for you'],
  done: ['good', 'done'],
  failed: ['bad', 'failed'],
  undone: ['plain', 'undone'],
  withdrawn: ['plain', 'withdrawn'],
  rejected: ['plain', 'rejected'],
};

export function FilingTag({ filing }: { filing: Filing }) {
  const [tone, words] = STATES[filing.state] ?? ['plain', 'under way'];
  return <Tag tone={tone}>{words}</Tag>;
}

export const Undo = ({ filing }: { filing: Filing }) =>
  filing.state === 'done' ? <Action path={`${pathOf(filing)}/undo`}>Undo</Action> : null;

export const FilingList = ({ vault, filings }: { vault: Vault; filings: readonly Filing[] }) => (
  <ul class="rows">
    {filings.map((filing) => (
      <li class="spread">
        <div>
          <a class="title" href={pathOf(filing)}>
            {describe(filing)}
          </a>
          <p class="detail">
            <FilingTag filing={filing} /> {counted(filing.messages, 'message')},{' '}
            <When at={filing.at} now={vault.now()} />
          </p>
        </div>
        <Undo filing={filing} />
      </li>
    ))}
  </ul>
);

const REASONS: Record<string, string> = {
  past_ceiling: 'It goes past the ceiling on filing.',
  hides_security_notice: 'It would hide a security notice, a sign-in code or a reset link.',
  tier: 'Your policy asks before every filing.',
};

export const Decision = ({ c, filing }: { c: Visit; filing: Filing }) => (
  <>
    <Callout tone="warn">
      {filing.reasons
        .map((reason) => REASONS[reason] ?? `${capitalised(plain(reason))}.`)
        .join(' ')}
    </Callout>
    <div class="decision">
      <ConfirmForm
        c={c}
        action={`${pathOf(filing)}/approve`}
        label="Approve"
        digests={[digestOf(filing)]}
      />
      <Action path={`${pathOf(filing)}/reject`}>Reject</Action>
    </div>
  </>
);

const PREVIEWED = 3;

/** The notices that it would hide come first: they are what the owner is being asked about. */
export function firstFiled(vault: Vault, { id, reasons, messages }: Filing, most: number) {
  if (!reasons.includes('hides_security_notice'))
    return rowsOf(vault, filedMessageIds(vault, id, most));
  const rank = (row: MessageRow) => Number(!mayBeSecurityNotice(row, true));
  return rowsOf(vault, filedMessageIds(vault, id, messages))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, most);
}

export const WaitingFiling = ({ c, filing }: { c: Visit; filing: Filing }) => (
  <section class="card stack close">
    <h2>
      {describe(filing)}: {counted(filing.messages, 'message')}
    </h2>
    <MessageList vault={c.var.vault} rows={firstFiled(c.var.vault, filing, PREVIEWED)} />
    {filing.messages > PREVIEWED && <a href={pathOf(filing)}>See the rest</a>}
    <Decision c={c} filing={filing} />
  </section>
);
