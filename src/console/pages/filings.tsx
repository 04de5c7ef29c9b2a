import { accountIds, ownerCaller } from '../../audit/caller.ts';
import { isRefusal } from '../../boundary/closed/refusals.ts';
import {
  countFiled,
  filingById,
  filingsIn,
  filingsSince,
  type Filing,
} from '../../vault/filings.ts';
import type { Vault } from '../../vault/vault.ts';
import { back, done, missing, page, queryNumber, refRoute, refused, routeId } from '../answer.tsx';
import type { Section, Visit } from '../context.ts';
import { Empty, Heading, More, Panel, When } from '../parts/basics.tsx';
import {
  Decision,
  describe,
  digestOf,
  FilingList,
  FilingTag,
  firstFiled,
  pathOf,
  Undo,
  WaitingFiling,
} from '../parts/filing.tsx';
import { MessageList } from '../parts/message-list.tsx';
import { counted } from '../parts/wording.ts';
import { confirm } from '../sign-in/confirm.tsx';

const PAGE = 50;

const waitingIn = (vault: Vault) => filingsIn(vault, ['awaiting_approval']);

export const filings: Section = {
  tab: { label: 'Filings', path: '/filings', waiting: ({ vault }) => waitingIn(vault).length },
  routes(app) {
    app.get('/filings', (c) => {
      const waiting = waitingIn(c.var.vault);
      const options = { title: 'Filings', live: waiting.length === 0 };
      return page(c, options, <Filings c={c} waiting={waiting} />);
    });

    const route = refRoute('filing');
    app.get(route, (c) => {
      const filing = filingById(c.var.vault, routeId(c));
      if (!filing) return missing(c);
      return page(c, { title: 'Filing', tab: '/filings' }, <OneFiling c={c} filing={filing} />);
    });

    app.post(`${route}/approve`, async (c) => {
      const digests = await confirm(c);
      const filing = filingById(c.var.vault, routeId(c));
      if (filing && digests.includes(digestOf(filing))) return raise(c, 'approve');
      return done(c, back(c), 'Not done: you confirmed something else.', 'bad');
    });
    app.post(`${route}/reject`, (c) => raise(c, 'reject'));
    app.post(`${route}/undo`, (c) => raise(c, 'undo'));
  },
};

const ENDINGS = { approve: 'done', reject: 'rejected', undo: 'undone' } as const;

async function raise(c: Visit, event: keyof typeof ENDINGS) {
  const { vault, backstage } = c.var;
  const result = await backstage.filer.raise(ownerCaller(vault), routeId(c), event);
  if (isRefusal(result)) return refused(c, result);
  const ending = ENDINGS[event];
  if (result.filing?.state !== ending) {
    return done(c, back(c), 'It has not been carried out. Its state is below.', 'bad');
  }
  if (ending === 'rejected') return done(c, back(c), 'Rejected. Nothing was filed.');
  const messages = counted(countFiled(vault, result.filing.id, ending), 'message');
  return done(c, back(c), ending === 'done' ? `Filed ${messages}.` : `Put back ${messages}.`);
}

function Filings({ c, waiting }: { c: Visit; waiting: readonly Filing[] }) {
  const { vault, owner } = c.var;
  const skip = queryNumber(c, 'skip') ?? 0;
  const found = filingsSince(vault, accountIds(owner), 0, skip + PAGE + 1).slice(skip);
  const past = found.slice(0, PAGE).filter(({ state }) => state !== 'awaiting_approval');
  return (
    <>
      <Heading title="Filings">
        What sessions archived, moved, labelled or marked. Each can be undone.
      </Heading>
      {waiting.map((filing) => (
        <WaitingFiling c={c} filing={filing} />
      ))}
      {past.length > 0 && <FilingList vault={vault} filings={past} />}
      {found.length > PAGE && <More path={`/filings?skip=${skip + PAGE}`} />}
      {found.length === 0 && (
        <Empty title="Nothing has been filed">
          Ask the session to tidy up, as in “archive last month’s newsletters”. It can never delete.
        </Empty>
      )}
    </>
  );
}

function OneFiling({ c, filing }: { c: Visit; filing: Filing }) {
  const { vault } = c.var;
  const skip = queryNumber(c, 'skip') ?? 0;
  const rows = firstFiled(vault, filing, skip + PAGE).slice(skip);
  return (
    <>
      <div class="spread">
        <Heading title={describe(filing)}>
          <FilingTag filing={filing} /> <When at={filing.at} />, in{' '}
          <a href={`/runs/${filing.run}`}>run {filing.run}</a>
        </Heading>
        <Undo filing={filing} />
      </div>
      {filing.state === 'awaiting_approval' && (
        <div class="card stack close">
          <Decision c={c} filing={filing} />
        </div>
      )}
      <Panel title={counted(filing.messages, 'message')}>
        <MessageList vault={vault} rows={rows} />
      </Panel>
      {filing.messages > skip + PAGE && <More path={`${pathOf(filing)}?skip=${skip + PAGE}`} />}
    </>
  );
}
