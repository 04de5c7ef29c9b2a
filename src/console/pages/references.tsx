// The pages of threads, parties and stored texts.
import { accountIds } from '../../audit/caller.ts';
import { ROLES, type Standing } from '../../boundary/closed/facts.ts';
import { isOwnerName } from '../../boundary/closed/owner-name.ts';
import { refOf } from '../../boundary/closed/refs.ts';
import { Problem } from '../../boundary/problem.ts';
import { letterOf } from '../../vault/contents.ts';
import { partyActivity, partyById } from '../../vault/parties.ts';
import { findMessages, type Filter } from '../../vault/search.ts';
import { textById } from '../../vault/texts.ts';
import { back, done, formValue, missing, page, refRoute, routeId } from '../answer.tsx';
import type { Section, Visit } from '../context.ts';
import { Heading, More, Panel } from '../parts/basics.tsx';
import { contactDigest, NameContact } from '../parts/contact.tsx';
import { Named } from '../parts/edges.tsx';
import { Excerpt } from '../parts/excerpt.tsx';
import { MessageList, Subject } from '../parts/message-list.tsx';
import { counted } from '../parts/wording.ts';
import { confirm } from '../sign-in/confirm.tsx';

const PAGE = 30;

const STANDINGS: Record<Standing, string> = {
  self: 'This is one of your own addresses.',
  contact: 'You named them as a contact.',
  correspondent: 'You have written to them, so they are a correspondent.',
  stranger: 'You have never written to them in person, so they are a stranger.',
};

export const references: Section = {
  routes(app) {
    app.get(refRoute('thread'), thread);
    app.get(refRoute('party'), party);
    app.post(`${refRoute('party')}/name`, nameContact);
    app.get(refRoute('text'), (c) => {
      const stored = textById(c.var.vault, routeId(c));
      if (!stored) return missing(c);
      const content = [<h1>Text from mail</h1>, <Excerpt vault={c.var.vault} {...stored} />];
      return page(c, { title: 'Text' }, content);
    });
  },
};

const latest = ({ var: { vault, owner } }: Visit, filter: Partial<Filter>) =>
  findMessages(vault, { ...filter, role: ROLES, account_id: accountIds(owner) }, PAGE);

function thread(c: Visit) {
  const { vault } = c.var;
  const id = routeId(c);
  const rows = latest(c, { thread_id: [id] });
  const first = rows.at(-1);
  if (!first) return missing(c);
  return page(
    c,
    { title: 'Thread' },
    <>
      <Heading title={<Subject letter={letterOf(vault, first.id)} />}>
        Thread {refOf('thread', id)}, newest first
      </Heading>
      <MessageList vault={vault} rows={rows} />
      {rows.length === PAGE && <More path={`/search?thread=${id}&after=${first.id}`} />}
    </>,
  );
}

function party(c: Visit) {
  const { vault } = c.var;
  const found = partyById(vault, routeId(c));
  if (!found) return missing(c);
  const { id, standing } = found;
  const { received, sent } = partyActivity(vault, id);
  const from = latest(c, { sender_id: [id] });
  const to = sent > 0 ? latest(c, { to: [id] }).slice(0, 10) : [];
  return page(
    c,
    { title: 'Party' },
    <>
      <div class="stack close">
        <Heading title={<Named vault={vault} of={refOf('party', id)} />}>
          {STANDINGS[standing]}
        </Heading>
        <NameContact c={c} party={found} />
      </div>
      {from.length > 0 && (
        <Panel title="From this address" aside={counted(received, 'message')}>
          <MessageList vault={vault} rows={from} />
        </Panel>
      )}
      {from.length === PAGE && <More path={`/search?from=${id}&after=${from.at(-1)?.id}`} />}
      {to.length > 0 && (
        <Panel title="From you" aside={counted(sent, 'message')}>
          <MessageList vault={vault} rows={to} />
        </Panel>
      )}
    </>,
  );
}

/** A contact may be written to and shown other people's mail, so this is confirmed. */
async function nameContact(c: Visit) {
  const id = routeId(c);
  const name = (await formValue(c, 'name')).trim();
  if (!isOwnerName(name)) {
    throw new Problem(
      'refusal',
      'That name will not do.',
      'Use 1 to 40 characters, without @ < > or ".',
    );
  }
  const digests = await confirm(c);
  if (!partyById(c.var.vault, id) || !digests.includes(contactDigest(id))) return missing(c);
  c.var.backstage.nameContact(id, name);
  return done(c, back(c), `${name} is now a contact.`);
}
