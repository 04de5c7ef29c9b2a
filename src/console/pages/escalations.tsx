// What has been handed to the owner: a bounded list, and one batch for the excess.
import { clearEscalations } from '../../actions/escalate.ts';
import { accountIds, ownerCaller, type Caller } from '../../audit/caller.ts';
import type { Cause } from '../../boundary/closed/escalation.ts';
import { refOf } from '../../boundary/closed/refs.ts';
import { letterOf } from '../../vault/contents.ts';
import { countEscalations, escalationsIn, type Escalation } from '../../vault/escalations.ts';
import { logHead } from '../../vault/log.ts';
import { hasSign, messageById, type MessageRow } from '../../vault/messages.ts';
import { done, formValue, page, queryNumber } from '../answer.tsx';
import type { Section } from '../context.ts';
import { Addressee, Quoted } from '../parts/attribution.tsx';
import { Action, Empty, Heading, Panel, Tag, When } from '../parts/basics.tsx';
import { field, isBlank, items, Words } from '../parts/sealed.tsx';
import { Verdicts } from '../parts/verdicts.tsx';
import { WarningTags } from '../parts/warnings.tsx';
import { counted, plain } from '../parts/wording.ts';

const LIST = '/escalations';
const BATCH = '/escalations/batch';
const PAGE = 25;

const count = (owner: Caller, state: 'raised' | 'batched') =>
  countEscalations(owner.vault, state, accountIds(owner));

export const escalations: Section = {
  tab: {
    label: 'Escalations',
    path: LIST,
    waiting: (owner) =>
      count(owner, 'raised').messages + Math.min(1, count(owner, 'batched').messages),
  },
  routes(app) {
    app.get(LIST, (c) => page(c, { title: 'Escalations' }, <List owner={c.var.owner} />));

    app.get(BATCH, (c) => {
      const skip = queryNumber(c, 'skip') ?? 0;
      return page(c, { title: 'The batch', tab: LIST }, <Batch owner={c.var.owner} skip={skip} />);
    });

    // `seen` is where the log stood when the page was drawn: what came since is not cleared unseen.
    app.post(`${LIST}/clear`, async (c) => {
      const [ref, seen] = [await formValue(c, 'ref'), Number(await formValue(c, 'seen'))];
      const state = (await formValue(c, 'state')) === 'batched' ? 'batched' : 'raised';
      const owner = ownerCaller(c.var.vault);
      const chosen = escalationsIn(owner.vault, state, accountIds(owner))
        .filter(
          ({ message, logged }) => logged <= seen && (!ref || ref === refOf('message', message)),
        )
        .map(({ message }) => message);
      const cleared = clearEscalations(owner, chosen);
      const next = ref && state === 'batched' ? BATCH : LIST;
      return cleared > 0
        ? done(c, next, `Cleared ${counted(cleared, 'message')}. The mail stays where it is.`)
        : done(c, next, 'Nothing was cleared: it has changed since the page was drawn.', 'bad');
    });
  },
};

const Clear = (props: { owner: Caller; state: string; message?: string; words: string }) => (
  <Action
    path={`${LIST}/clear`}
    fields={{
      state: props.state,
      ref: props.message ?? '',
      seen: String(logHead(props.owner.vault)?.seq),
    }}
  >
    {props.words}
  </Action>
);

function List({ owner }: { owner: Caller }) {
  const raised = escalationsIn(owner.vault, 'raised', accountIds(owner));
  const batch = count(owner, 'batched');
  if (raised.length + batch.messages === 0) {
    return (
      <Empty title="Nothing is escalated" main>
        A message comes here when it asks for something outside the mandate, fits no class, or is
        handed over by a session.
      </Empty>
    );
  }
  return (
    <>
      <Heading title="Escalations">
        These need your judgement, people you know first. Clearing one sends and moves nothing.
      </Heading>
      {raised.length > 0 && <Entries owner={owner} of={raised} />}
      {raised.length > 1 && (
        <Clear owner={owner} state="raised" words={`Clear these ${raised.length}`} />
      )}
      {batch.messages > 0 && (
        <Panel title="The batch">
          <div class="card stack close">
            <p>
              <strong>
                {counted(batch.messages, 'message')} from {counted(batch.senders, 'sender')}
              </strong>{' '}
              <span class="quiet">{WHY_BATCHED}</span>
            </p>
            <div class="buttons">
              <a class="button" href={BATCH}>
                Look through it
              </a>
              <Clear owner={owner} state="batched" words="Clear the batch" />
            </div>
          </div>
        </Panel>
      )}
    </>
  );
}

const WHY_BATCHED =
  'List mail, junk, what could not be read whole, and whatever came past the limits.';

function Batch({ owner, skip }: { owner: Caller; skip: number }) {
  const shown = escalationsIn(owner.vault, 'batched', accountIds(owner), PAGE, skip);
  const { messages } = count(owner, 'batched');
  return (
    <>
      <Heading title={`A batch of ${counted(messages, 'message')}`}>{WHY_BATCHED}</Heading>
      {shown.length > 0 && <Entries owner={owner} of={shown} />}
      <div class="buttons">
        <a class="button" href={LIST}>
          Back
        </a>
        {skip + PAGE < messages && (
          <a class="button" href={`${BATCH}?skip=${skip + PAGE}`}>
            More
          </a>
        )}
        {messages > 0 && <Clear owner={owner} state="batched" words="Clear the batch" />}
      </div>
    </>
  );
}

const Entries = ({ owner, of }: { owner: Caller; of: readonly Escalation[] }) => (
  <ul class="rows escalations">
    {of.map((escalation) => (
      <Entry owner={owner} escalation={escalation} />
    ))}
  </ul>
);

function Entry({ owner, escalation }: { owner: Caller; escalation: Escalation }) {
  const { message, state, causes, reason } = escalation;
  const [row, letter] = [messageById(owner.vault, message), letterOf(owner.vault, message)];
  if (!row || !letter) return null;
  const ref = refOf('message', message);
  const [from] = items(field(letter, 'from'));
  const hidden = field(letter, 'hidden');
  const notes = [
    ...causes.flatMap((cause) => noteOn(cause, row) ?? []),
    ...(reason ? [`A session handed it over: ${plain(reason)}.`] : []),
  ];
  return (
    <li class="stack tight">
      <div class="spread">
        <a class="subject" href={`/${ref}`}>
          <Words of={field(letter, 'subject')} blank="No subject" most={200} />
        </a>
        <Clear owner={owner} state={state} message={ref} words="Clear" />
      </div>
      <div class="tags">
        {from && <Addressee of={from} />}
        <Tag tone={row.standing === 'stranger' ? 'plain' : 'good'}>{row.standing}</Tag>
        {!row.authenticated && !hasSign(row, 'unauthenticated_claim') && (
          <Tag tone="warn">not authenticated</Tag>
        )}
        <WarningTags vault={owner.vault} row={row} withVerdicts />
        <span class="quiet">
          <When at={row.received} now={owner.vault.now()} />
        </span>
      </div>
      <Verdicts owner={owner} row={row} />
      {notes.length > 0 && <p class="quiet">{notes.join(' ')}</p>}
      <details>
        <summary>Read it</summary>
        <div class="stack close">
          <Quoted of={field(letter, 'body')} />
          {!isBlank(hidden) && <Quoted of={hidden} label="The sender hid this from you" />}
        </div>
      </details>
    </li>
  );
}

const noteOn = (cause: Cause, row: MessageRow): string | null =>
  ({
    // Its verdicts say which request.
    outside_mandate: null,
    no_class: 'It wants something that the vocabulary has no class for.',
    missing_field: `One of its requests gives no ${row.missing_field ?? 'detail'}.`,
    contradictory: 'What it asks does not square with what it is, or with whom it would serve.',
    needs_language_model: 'Only a language model can read it: see "postern engine use ollama".',
    cut: 'It is too long to have been read whole.',
    invalid_answer: 'The model gave no valid answer about it.',
  })[cause];
