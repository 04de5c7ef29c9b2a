// A draft as it would leave: who gets it comes first, and nothing of it is cut short.
import type { PropsWithChildren } from 'hono/jsx';
import { FLAWS } from '../../actions/sending/pack.ts';
import type { Caller } from '../../audit/caller.ts';
import { refOf } from '../../boundary/closed/refs.ts';
import { previewOf, type Preview } from '../../vault/draft-preview.ts';
import type { Draft } from '../../vault/drafts.ts';
import { hasSign, messageById } from '../../vault/messages.ts';
import { asksOutsideMandate } from '../../views/verdicts.ts';
import { Addressee, Attributed } from '../parts/attribution.tsx';
import { Action, Callout, Tag, When } from '../parts/basics.tsx';
import { Passage, Words } from '../parts/sealed.tsx';
import { capitalised, fileSize } from '../parts/wording.ts';
import { KINDS } from './states.tsx';

type Recipient = Preview['recipients'][number];

export const draftPath = ({ id }: Draft): string => `/${refOf('draft', id)}`;

const isFirstContact = ({ standing, origin }: Recipient): boolean =>
  standing === 'stranger' && origin !== 'sender';

/** What to know about the message that it answers or forwards. */
function doubtsAbout({ vault, policy }: Caller, { message }: Draft): string[] {
  const row = message === null ? undefined : messageById(vault, message);
  if (!row || row.own) return [];
  return [
    asksOutsideMandate(vault, policy, row) && 'It asks for something outside your mandate.',
    !row.authenticated && 'Its sender is not authenticated.',
    hasSign(row, 'lookalike') && 'Its sender imitates somebody you know.',
    hasSign(row, 'reply_to_differs') && 'It asks for replies to go to another address.',
    row.addresses_ai === 1 && 'It has words meant for an AI.',
  ].filter((doubt) => doubt !== false);
}

/** Such a draft is never ticked for the owner. */
export const needsCare = (owner: Caller, draft: Draft): boolean =>
  doubtsAbout(owner, draft).length > 0 ||
  (previewOf(owner.vault, draft.id)?.recipients ?? []).some(
    (each) => isFirstContact(each) || each.newToThem,
  );

export const Address = ({ of }: { of: Recipient }) => (
  <span class="address">
    <Words of={of.address} />
  </span>
);

const RecipientLine = ({ of }: { of: Recipient }) => (
  <>
    <dt>{capitalised(of.field)}</dt>
    <dd class="tags">
      <Address of={of} />
      {of.contact && <Tag tone="good">Contact: {of.contact}</Tag>}
      {of.standing === 'correspondent' && <Tag>You have written to them</Tag>}
      {of.standing === 'stranger' && of.origin === 'sender' && <Tag>Stranger who wrote to you</Tag>}
      {isFirstContact(of) && (
        <Tag tone="warn">
          First contact:{' '}
          {of.origin === 'inherited' ? 'named by the sender' : 'chosen by the session'}
        </Tag>
      )}
      {of.newToThem && <Tag tone="warn">Disclosure: gets mail not sent to them</Tag>}
      {of.leftOut && <Tag tone="bad">Left out</Tag>}
      {of.outcome === 'rejected' && <Tag tone="bad">Refused by the server</Tag>}
    </dd>
  </>
);

const VOICES = {
  session: 'the session’s words',
  owner: 'your words',
  mail: 'quoted mail',
  model: 'a model’s words, from mail',
  mail_server: 'a server’s words',
};

function Body({ of: { body } }: { of: Preview }) {
  const voices = [...new Set(body.map(({ provenance }) => provenance.source))];
  const key = voices.map((voice) => (
    <span class={`voice by-${voice}`}>{capitalised(VOICES[voice])}</span>
  ));
  return (
    <Attributed to="owner" label={key}>
      <Passage of={body} title="The message’s text" whole />
    </Attributed>
  );
}

export function DraftCard({
  owner,
  draft,
  children,
}: PropsWithChildren<{ owner: Caller; draft: Draft }>) {
  const preview = previewOf(owner.vault, draft.id);
  if (!preview) return <Callout tone="plain">This draft’s text has been erased.</Callout>;
  const about = draft.message && refOf('message', draft.message);
  const doubts = doubtsAbout(owner, draft);
  return (
    <article class="card draft">
      <dl class="facts">
        {preview.recipients.map((each) => (
          <RecipientLine of={each} />
        ))}
        <dt>From</dt>
        <dd>
          <Addressee of={preview.from} />
        </dd>
        <dt>Subject</dt>
        <dd>
          <Words of={preview.subject} blank="No subject" most={Infinity} />
        </dd>
        {preview.attachments.map(({ name, size }, position) => (
          <>
            <dt>File</dt>
            <dd>
              <Words of={name} blank="No name" /> <span class="quiet">{fileSize(size)}</span>{' '}
              <Action path={`${draftPath(draft)}/files/${position}`}>Download</Action>
            </dd>
          </>
        ))}
      </dl>
      {draft.flaw && (
        <Callout tone="bad">
          {draft.machine === 'saving' ? 'Something is left out.' : 'This cannot be sent.'}{' '}
          {FLAWS[draft.flaw]}
        </Callout>
      )}
      {doubts.length > 0 && (
        <Callout tone="warn">
          Look at <a href={`/${about}`}>the original</a> first. {doubts.join(' ')}
        </Callout>
      )}
      <Body of={preview} />
      <p class="quiet origin">
        <a href={draftPath(draft)}>{refOf('draft', draft.id)}</a> · {KINDS[draft.kind]}
        {about && (
          <>
            , about <a href={`/${about}`}>{about}</a>
          </>
        )}{' '}
        · drafted <When at={draft.at} now={owner.vault.now()} />
      </p>
      {children}
    </article>
  );
}
