// One draft: what became of it, and what the owner can still do about it.
import type { PropsWithChildren } from 'hono/jsx';
import { clearUnknown, editDraft, rejectDraft, type Edit } from '../../actions/sending/owner.ts';
import { submitDraft, withdrawDraft } from '../../actions/sending/submit.ts';
import { ownerCaller } from '../../audit/caller.ts';
import { isRefusal, type Refusal } from '../../boundary/closed/refusals.ts';
import { parcelOf, saidOf } from '../../vault/draft-contents.ts';
import { previewOf } from '../../vault/draft-preview.ts';
import { draftById, replacementOf, type Draft } from '../../vault/drafts.ts';
import {
  attachmentOf,
  done,
  formValue,
  formValues,
  missing,
  page,
  refRoute,
  refused,
  routeId,
} from '../answer.tsx';
import type { Notice, Section, Visit } from '../context.ts';
import { Address, DraftCard, draftPath } from '../drafts/card.tsx';
import { KINDS, State } from '../drafts/states.tsx';
import { Quoted, writtenBy } from '../parts/attribution.tsx';
import { Action, Callout, Heading } from '../parts/basics.tsx';
import { Editable, field, Words } from '../parts/sealed.tsx';
import { whyNot } from '../parts/why-not.ts';
import { capitalised } from '../parts/wording.ts';
import { APPROVALS, Waiting } from './approvals.tsx';

const ROUTE = refRoute('draft');

export const draft: Section = {
  routes(app) {
    app.get(ROUTE, shown);
    app.get(`${ROUTE}/edit`, (c) => editor(c));
    app.post(`${ROUTE}/files/:position{[0-9]+}`, attachment);
    app.post(`${ROUTE}/edit`, edit);
    app.post(`${ROUTE}/reject`, (c) =>
      ended(c, rejectDraft(c.var.vault, routeId(c)), 'Rejected. Nothing was sent.', APPROVALS),
    );
    app.post(`${ROUTE}/withdraw`, (c) =>
      ended(c, withdrawDraft(ownerCaller(c.var.vault), routeId(c)), 'Withdrawn.'),
    );
    app.post(`${ROUTE}/submit`, (c) =>
      ended(c, submitDraft(ownerCaller(c.var.vault), routeId(c)), 'Submitted.'),
    );
    app.post(`${ROUTE}/outcome`, async (c) => {
      const wasSent = (await formValue(c, 'went')) === 'yes';
      return ended(c, clearUnknown(c.var.vault, routeId(c), wasSent), 'Noted.');
    });
  },
};

const ended = (c: Visit, result: Draft | Refusal, words: string, path?: string) =>
  isRefusal(result) ? refused(c, result) : done(c, path ?? draftPath(result), words);

function shown(c: Visit) {
  const { vault, owner } = c.var;
  const found = draftById(vault, routeId(c));
  if (!found) return missing(c);
  const { state, reason, machine } = found;
  const said = saidOf(vault, found.id);
  const replacement = replacementOf(vault, found);
  return page(
    c,
    { title: 'Draft', tab: APPROVALS, live: state !== 'awaiting_approval' },
    <div class="stack close narrow">
      <div class="spread">
        <Heading title={KINDS[found.kind]}>
          {machine === 'granted' && 'Under a grant in your mandate, without asking you.'}
        </Heading>
        <State of={found} />
      </div>
      {reason && (
        <Callout tone="warn">
          {whyNot(reason)}
          {state === 'queued' && ' Postern will try again.'}
        </Callout>
      )}
      {state === 'unknown' && (
        <Callout tone="bad">
          The connection or the service ended while this was being sent, so it may have gone.
          Postern will not try again. Look in your Sent folder, or ask a recipient.
        </Callout>
      )}
      {replacement && (
        <Callout tone="plain">
          You edited this. <a href={draftPath(replacement)}>See the new draft.</a>
        </Callout>
      )}
      {said && (
        <Quoted of={said} label={said.provenance.source === 'owner' ? 'The cause' : undefined} />
      )}
      {state === 'awaiting_approval' ? (
        <Waiting c={c} drafts={[found]} />
      ) : (
        <DraftCard owner={owner} draft={found}>
          <Choices of={found} />
        </DraftCard>
      )}
    </div>,
  );
}

function Choices({ of }: { of: Draft }) {
  const path = draftPath(of);
  const stopped = of.state === 'void' || of.state === 'failed';
  const unsent = stopped || of.state === 'drafted';
  return (
    <div class="buttons">
      {of.state === 'unknown' && (
        <>
          <Action path={`${path}/outcome`} fields={{ went: 'yes' }}>
            It was sent
          </Action>
          <Action path={`${path}/outcome`} fields={{ went: 'no' }}>
            It was not sent
          </Action>
        </>
      )}
      {unsent && of.reason !== 'stale_draft' && (
        <Action path={`${path}/submit`} primary>
          {stopped ? 'Submit again' : 'Submit'}
        </Action>
      )}
      {stopped && of.machine === 'sending' && (
        <a class="button" href={`${path}/edit`}>
          Edit
        </a>
      )}
      {(unsent || of.state === 'queued') && <Action path={`${path}/withdraw`}>Withdraw</Action>}
    </div>
  );
}

type KeepProps = PropsWithChildren<{ name: string; position: number; kept?: readonly number[] }>;

const Keep = ({ name, position, kept, children }: KeepProps) => (
  <label>
    <input
      type="checkbox"
      name={name}
      value={position}
      checked={kept?.includes(position) ?? true}
    />
    <span>{children}</span>
  </label>
);

/** After a refusal it is drawn as the owner left it, so that none of their words is lost. */
function editor(c: Visit, left?: Edit, notice?: Notice) {
  const found = draftById(c.var.vault, routeId(c));
  const preview = found && previewOf(c.var.vault, found.id);
  if (!found || !preview) return missing(c);
  return page(
    c,
    { title: 'Edit a draft', tab: APPROVALS, ...(notice && { notice }) },
    <form class="stack close narrow" method="post" action={`${draftPath(found)}/edit`}>
      <Heading title="Edit">This makes a new draft, which you then approve.</Heading>
      <fieldset aria-label="Recipients and files to keep">
        {preview.recipients.map((each, position) => (
          <Keep name="recipient" position={position} kept={left?.recipients}>
            {capitalised(each.field)} <Address of={each} />
          </Keep>
        ))}
        {preview.attachments.map(({ name }, position) => (
          <Keep name="file" position={position} kept={left?.attachments}>
            File <Words of={name} blank="No name" />
          </Keep>
        ))}
      </fieldset>
      <label>
        Subject
        <Editable of={left ? writtenBy('owner', left.subject) : preview.subject} name="subject" />
      </label>
      <label>
        Text
        <Editable
          of={left ? writtenBy('owner', left.body) : preview.editable}
          name="body"
          rows={16}
        />
      </label>
      <div class="buttons">
        <button class="primary">Save and review</button>
        <a class="button" href={draftPath(found)}>
          Cancel
        </a>
      </div>
    </form>,
  );
}

async function edit(c: Visit) {
  const sent = {
    subject: await formValue(c, 'subject'),
    body: await formValue(c, 'body'),
    recipients: (await formValues(c, 'recipient')).map(Number),
    attachments: (await formValues(c, 'file')).map(Number),
  };
  const edited = await editDraft(c.var.vault, routeId(c), sent);
  if (!isRefusal(edited)) return ended(c, edited, 'Saved as a new draft. It has not been sent.');
  const why = sent.recipients.length > 0 ? whyNot(edited.refused) : 'Keep at least one recipient.';
  return editor(c, sent, { tone: 'bad', words: `Not saved. ${why}` });
}

/** Out of the very bytes that would be sent. */
function attachment(c: Visit) {
  const position = Number(c.req.param('position'));
  const { parcel } = parcelOf(c.var.vault, routeId(c)) ?? {};
  const name = previewOf(c.var.vault, routeId(c))?.attachments[position]?.name;
  return parcel && name ? attachmentOf(c, field(parcel, 'raw'), position, name) : missing(c);
}
