// A message's facts: the same ones that a session is given.
import type { Caller } from '../../audit/caller.ts';
import { membersOf } from '../../boundary/closed/bit-set.ts';
import { CLASSED_FIELDS, type Corrections } from '../../boundary/closed/correction.ts';
import { SIGNS, type InferenceState } from '../../boundary/closed/facts.ts';
import { correctionsOf } from '../../vault/corrections.ts';
import { engineChoice } from '../../vault/engine-choice.ts';
import { placementOf, requestsOf, type MessageRow } from '../../vault/messages.ts';
import { partyById } from '../../vault/parties.ts';
import type { Visit } from '../context.ts';
import { writtenBy } from './attribution.tsx';
import { Tag } from './basics.tsx';
import { NameContact } from './contact.tsx';
import { Words } from './sealed.tsx';
import { capitalised, plain } from './wording.ts';

export function Observed({ c, row }: { c: Visit; row: MessageRow }) {
  const { vault, owner } = c.var;
  const { role, folder, unread, flagged, labels } = placementOf(row);
  const party = row.sender_id === null ? undefined : partyById(vault, row.sender_id);
  const signs = membersOf(SIGNS, row.signs);
  return (
    <div class="card stack close">
      <dl class="facts">
        <dt>Sender</dt>
        <dd class="tags">
          <Tag tone={row.standing === 'stranger' ? 'plain' : 'good'}>
            {row.standing === 'contact' ? `contact: ${party?.contact}` : row.standing}
          </Tag>
          {!row.own && (
            <Tag tone={row.authenticated ? 'good' : 'warn'}>
              {row.authenticated ? 'authenticated' : 'not authenticated'}
            </Tag>
          )}
        </dd>
        <dt>Account</dt>
        <dd>{owner.accounts.find(({ id }) => id === row.account_id)?.name}</dd>
        <dt>Place</dt>
        <dd>
          {folder === null ? role : <Words of={writtenBy('mail_server', folder)} />}
          {unread && ', unread'}
          {flagged && ', flagged'}
        </dd>
        {labels.length > 0 && <dt>Labels</dt>}
        {labels.length > 0 && (
          <dd>
            <Words of={writtenBy('mail_server', labels.join(', '))} />
          </dd>
        )}
        <dt>Signs</dt>
        <dd>{signs.map(plain).join(', ') || 'none'}</dd>
      </dl>
      {party && <NameContact c={c} party={party} />}
    </div>
  );
}

const UNFINISHED: Record<Exclude<InferenceState, 'complete'>, string> = {
  pending: 'The model has not read it yet.',
  off: 'No model reads your mail. "postern engine use embedded" starts one.',
  cut: 'It is too long to be read whole.',
  needs_language_model: 'Reading it takes a language model: "postern engine use ollama".',
  invalid_answer: 'The model gave no valid answer.',
};

export function Inferred({ owner, row }: { owner: Caller; row: MessageRow }) {
  const { vault } = owner;
  const off = row.inference === 'pending' && engineChoice.read(vault).name === 'none';
  const state = off ? 'off' : row.inference;
  const corrected = correctionsOf(vault, row.id);
  const mark = (name: keyof Corrections) => name in corrected && <Tag tone="good">corrected</Tag>;
  return (
    <>
      {state !== 'complete' && (
        <p class="detail">
          {row.inference === 'off' && row.role === 'drafts'
            ? 'No model reads a session’s draft that quotes mail.'
            : UNFINISHED[state]}
        </p>
      )}
      {row.category !== null && (
        <dl class="facts">
          {CLASSED_FIELDS.map((name) => (
            <>
              <dt>{capitalised(name)}</dt>
              <dd>
                {plain(row[name] ?? 'unknown')} {mark(name)}
              </dd>
            </>
          ))}
          <dt>For an AI</dt>
          <dd>
            {row.addresses_ai ? 'yes' : 'no'} {mark('addresses_ai')}
          </dd>
          <dt>Confidence</dt>
          <dd>
            {row.confidence ?? 'none'}
            {row.non_fit && `; does not fit (${plain(row.non_fit)})`}
          </dd>
          <dt>Requests</dt>
          <dd>
            {requestsOf(row).length || 'none'} {mark('requests')}
          </dd>
        </dl>
      )}
    </>
  );
}
