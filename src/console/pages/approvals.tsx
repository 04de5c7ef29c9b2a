// What waits to be sent, and what has been. Only here does a draft get the owner's approval.
import { approveDraft } from '../../actions/sending/owner.ts';
import { accountIds, type Caller } from '../../audit/caller.ts';
import { DAY } from '../../boundary/closed/durations.ts';
import { refOf } from '../../boundary/closed/refs.ts';
import { isRefusal } from '../../boundary/closed/refusals.ts';
import { parcelOf } from '../../vault/draft-contents.ts';
import { draftsForOwner, draftsIn, draftsSince, type Draft } from '../../vault/drafts.ts';
import { done, page } from '../answer.tsx';
import type { Section, Visit } from '../context.ts';
import { DraftCard, draftPath, needsCare } from '../drafts/card.tsx';
import { DraftRows } from '../drafts/rows.tsx';
import { Action, Empty, Heading, Panel } from '../parts/basics.tsx';
import { whyNot } from '../parts/why-not.ts';
import { counted } from '../parts/wording.ts';
import { confirm, ConfirmForm } from '../sign-in/confirm.tsx';

export const APPROVALS = '/approvals';

export const approvals: Section = {
  tab: {
    label: 'Approvals',
    path: APPROVALS,
    waiting: ({ vault }) => draftsForOwner(vault, ['awaiting_approval', 'unknown']).length,
  },
  routes(app) {
    app.get(APPROVALS, listing);
    app.post(APPROVALS, approve);
  },
};

const lately = (owner: Caller, granted: boolean): Draft[] =>
  draftsSince(owner.vault, accountIds(owner), {
    since: owner.vault.now() - 30 * DAY,
    granted,
    limit: 100,
  }).filter(({ state }) => !['awaiting_approval', 'unknown', 'replaced'].includes(state));

function listing(c: Visit) {
  const { vault, owner } = c.var;
  const waiting = draftsIn(vault, ['awaiting_approval']);
  const rows = (title: string, aside: string, drafts: readonly Draft[]) =>
    drafts.length > 0 && (
      <Panel title={title} aside={aside}>
        <DraftRows owner={owner} drafts={drafts} />
      </Panel>
    );
  return page(
    c,
    // A draft that arrives while others are being read must not move them, or be ticked unseen.
    { title: 'Approvals', live: waiting.length === 0 },
    <div class="stack narrow">
      <Heading title="Approvals">
        What you approve is sent exactly as it stands here, to these people and no others.
      </Heading>
      {rows('Did these go?', 'Only you can say', draftsForOwner(vault, ['unknown']))}
      {waiting.length > 0 ? (
        <Waiting c={c} drafts={waiting} />
      ) : (
        <Empty title="No mail waits for you">
          When a session submits a draft, you read and confirm it here.
        </Empty>
      )}
      {rows('Sent without asking', 'Under a grant in your mandate', lately(owner, true))}
      {rows('Lately', 'The last 30 days', lately(owner, false))}
    </div>,
  );
}

export function Waiting({ c, drafts }: { c: Visit; drafts: readonly Draft[] }) {
  const { vault, owner } = c.var;
  const sendable = drafts.filter(({ flaw }) => !flaw);
  const digestOf = ({ id }: Draft) => parcelOf(vault, id)?.digest ?? '';
  const several = drafts.length > 1;
  const cards = drafts.map((draft) => (
    <DraftCard owner={owner} draft={draft}>
      <div class="buttons">
        {several && !draft.flaw && (
          <label>
            <input
              type="checkbox"
              name="digest"
              value={digestOf(draft)}
              checked={!needsCare(owner, draft)}
            />
            Send this one
          </label>
        )}
        <a class="button" href={`${draftPath(draft)}/edit`}>
          Edit
        </a>
        <Action path={`${draftPath(draft)}/reject`}>Reject</Action>
      </div>
    </DraftCard>
  ));
  return (
    <div class="stack close">
      {sendable.length === 0 ? (
        cards
      ) : (
        <ConfirmForm
          c={c}
          action={APPROVALS}
          label={several ? 'Send the ticked' : 'Send'}
          digests={several ? [] : sendable.map(digestOf)}
        >
          {cards}
        </ConfirmForm>
      )}
    </div>
  );
}

/** The form names no draft: one is approved only if its bytes have a digest that was confirmed. */
async function approve(c: Visit) {
  const { vault, backstage } = c.var;
  const digests = await confirm(c);
  const results = draftsIn(vault, ['awaiting_approval']).flatMap(({ id }) => {
    const digest = parcelOf(vault, id)?.digest ?? '';
    if (!digests.includes(digest)) return [];
    return [{ ref: refOf('draft', id), result: approveDraft(vault, id, digest) }];
  });
  backstage.courier.wake();
  const stopped = results.flatMap(({ ref, result }) =>
    isRefusal(result) ? [`${ref} was not: ${whyNot(result.refused)}`] : [],
  );
  const movedOn = digests.length - results.length;
  const words = [
    `Approved ${counted(results.length - stopped.length, 'message')}.`,
    ...stopped,
    ...(movedOn > 0 ? [`${counted(movedOn, 'draft')} had changed or stopped waiting.`] : []),
  ];
  return done(c, APPROVALS, words.join(' '), words.length > 1 ? 'bad' : 'good');
}
