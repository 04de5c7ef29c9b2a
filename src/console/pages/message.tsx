import { refOf } from '../../boundary/closed/refs.ts';
import type { Letter } from '../../boundary/sealed/letter.ts';
import type { Sealed } from '../../boundary/sealed/sealed.ts';
import { letterOf, rawOf } from '../../vault/contents.ts';
import {
  attachmentById,
  attachmentsOf,
  messageById,
  requestsOf,
  type MessageRow,
} from '../../vault/messages.ts';
import { attachmentName } from '../../vault/texts.ts';
import { attachmentOf, missing, page, refRoute, routeId } from '../answer.tsx';
import type { Section, Visit } from '../context.ts';
import { Addressee, Attributed, Quoted } from '../parts/attribution.tsx';
import { Action, Panel, Tag, When } from '../parts/basics.tsx';
import { Edges } from '../parts/edges.tsx';
import { Inferred, Observed } from '../parts/facts.tsx';
import { Subject } from '../parts/message-list.tsx';
import { field, isBlank, items, numberOf, Passage, Words } from '../parts/sealed.tsx';
import { Verdicts } from '../parts/verdicts.tsx';
import { Warnings } from '../parts/warnings.tsx';
import { fileSize } from '../parts/wording.ts';
import { Correct } from './correct.tsx';

const MOST_ADDRESSEES = 12;
const RISKY: readonly string[] = ['executable', 'html', 'archive'];
const HEADERS = { from: 'From', replyTo: 'Reply to', to: 'To', cc: 'Cc', bcc: 'Bcc' } as const;

export const messages: Section = {
  routes(app) {
    app.get(refRoute('message'), (c) => {
      const row = messageById(c.var.vault, routeId(c));
      if (!row) return missing(c);
      return page(c, { title: `Message ${refOf('message', row.id)}` }, <Message c={c} row={row} />);
    });
    app.get(refRoute('attachment'), (c) => {
      const found = attachmentById(c.var.vault, routeId(c));
      return found ? c.redirect(`/${refOf('message', found.message_id)}`) : missing(c);
    });
    app.post(`${refRoute('attachment')}/download`, downloadAttachment);
  },
};

function downloadAttachment(c: Visit) {
  const { vault } = c.var;
  const found = attachmentById(vault, routeId(c));
  const raw = found && rawOf(vault, found.message_id);
  const name = found && attachmentName(vault, found);
  return raw && name ? attachmentOf(c, raw, found.position, name) : missing(c);
}

function Message({ c, row }: { c: Visit; row: MessageRow }) {
  const { vault, owner } = c.var;
  const letter = letterOf(vault, row.id);
  const ref = refOf('message', row.id);
  const label = (
    <span class="spread">
      {row.own ? 'You wrote' : 'The sender wrote'}{' '}
      <span>
        {ref} · <When at={row.received} />
      </span>
    </span>
  );
  return (
    <div class="columns">
      <div class="stack">
        <div class="stack close">
          <Warnings vault={vault} row={row} />
          <Attributed to="mail" label={label}>
            <h1 class="subject-line">
              <Subject letter={letter} />
            </h1>
            {letter && <Envelope letter={letter} />}
            {letter && <Passage of={field(letter, 'body')} title="The message’s text" />}
          </Attributed>
          {letter && !isBlank(field(letter, 'hidden')) && (
            <Quoted of={field(letter, 'hidden')} label="The sender hid this text from you" />
          )}
          {letter && row.attachment_kinds !== 0 && <Attachments c={c} row={row} letter={letter} />}
        </div>
        {!row.own && requestsOf(row).length > 0 && (
          <Panel title="What it asks" aside="asking authorises nothing">
            <div class="card">
              <Verdicts owner={owner} row={row} />
            </div>
          </Panel>
        )}
        <Panel title="How it is connected">
          <Edges owner={owner} of={ref} />
        </Panel>
      </div>
      <div class="stack">
        <Panel title="Observed" aside="by code">
          <Observed c={c} row={row} />
        </Panel>
        <Panel title="Inferred" aside="by a model, so it may be wrong">
          <div class="card stack close">
            <Inferred owner={owner} row={row} />
            <Correct owner={owner} row={row} />
          </div>
        </Panel>
      </div>
    </div>
  );
}

const Envelope = ({ letter }: { letter: Sealed<Letter> }) => (
  <dl class="facts envelope">
    {Object.entries(HEADERS).map(([key, label]) => {
      const addressees = items(field(letter, key as keyof typeof HEADERS));
      const rest = addressees.length - MOST_ADDRESSEES;
      return (
        addressees.length > 0 && (
          <>
            <dt>{label}</dt>
            <dd>
              {addressees.slice(0, MOST_ADDRESSEES).map((each) => (
                <Addressee of={each} />
              ))}
              {rest > 0 && `and ${rest} more`}
            </dd>
          </>
        )
      );
    })}
  </dl>
);

function Attachments({ c, row, letter }: { c: Visit; row: MessageRow; letter: Sealed<Letter> }) {
  const described = items(field(letter, 'attachments'));
  return (
    <ul class="rows" aria-label="Attachments">
      {attachmentsOf(c.var.vault, row.id).map(({ id, position, kind }) => {
        const each = described[position];
        return (
          each && (
            <li class="spread">
              <div>
                <Words of={field(each, 'name')} blank="No name" />
                <p class="detail">
                  <Tag tone={RISKY.includes(kind) ? 'bad' : 'plain'}>{kind}</Tag>{' '}
                  {fileSize(numberOf(field(each, 'size')))}
                </p>
              </div>
              <Action path={`/${refOf('attachment', id)}/download`}>Download</Action>
            </li>
          )
        );
      })}
    </ul>
  );
}
