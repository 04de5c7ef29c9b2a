import { REMEDIES, type RefusalCode } from '../../boundary/closed/refusals.ts';
import { callsOf, runsFrom, type Call, type Run } from '../../vault/activity.ts';
import { missing, page, queryNumber } from '../answer.tsx';
import type { Section, Visit } from '../context.ts';
import { Chips, Empty, Heading, More, Tag, When } from '../parts/basics.tsx';
import { Words } from '../parts/sealed.tsx';
import { counted, plain } from '../parts/wording.ts';

const PAGE = 50;
const LATEST = Number.MAX_SAFE_INTEGER;

export const runs: Section = {
  tab: { label: 'Runs', path: '/runs', minor: true },
  routes(app) {
    app.get('/runs', (c) => page(c, { title: 'Runs', live: true }, <Runs c={c} />));
    app.get('/runs/:id{[0-9]+}', (c) => {
      const id = Number(c.req.param('id'));
      const [run] = runsFrom(c.var.vault, id, 1);
      if (run?.id !== id) return missing(c);
      return page(c, { title: `Run ${id}`, tab: '/runs', live: true }, <OneRun c={c} run={run} />);
    });
  },
};

const whose = ({ client }: Run): string =>
  client === 'local' ? 'a host on this machine' : `the client ${client}`;

function Runs({ c }: { c: Visit }) {
  const { vault, owner } = c.var;
  const found = runsFrom(vault, queryNumber(c, 'from') ?? LATEST, PAGE + 1);
  const next = found[PAGE];
  return (
    <>
      <Heading title="Runs">
        A run is a session’s work until it has been idle for{' '}
        {counted(owner.policy.workflow.run_idle_minutes, 'minute')}.
      </Heading>
      {found.length === 0 ? (
        <Empty title="No session has called yet">
          Attach one with <code>postern connect</code>. Every call that it makes is listed here.
        </Empty>
      ) : (
        <ul class="rows">
          {found.slice(0, PAGE).map((run) => (
            <li class="spread">
              <div>
                <a class="title" href={`/runs/${run.id}`}>
                  Run {run.id} · <When at={run.started} />
                </a>
                <p class="detail">
                  {counted(run.calls, 'call')} from {whose(run)}
                </p>
              </div>
              {run.refusals > 0 && <Tag tone="warn">{counted(run.refusals, 'refusal')}</Tag>}
            </li>
          ))}
        </ul>
      )}
      {next && <More path={`/runs?from=${next.id}`} />}
    </>
  );
}

function OneRun({ c, run }: { c: Visit; run: Run }) {
  const kind = c.req.query('only') === 'refusals' ? 'refusal' : 'request';
  const seq = queryNumber(c, 'from') ?? LATEST;
  const calls = callsOf(c.var.vault, { run: run.id, kind, seq, limit: PAGE + 1 });
  const next = calls[PAGE];
  const paths = { request: `/runs/${run.id}?only=`, refusal: `/runs/${run.id}?only=refusals` };
  return (
    <>
      <Heading title={`Run ${run.id}`}>
        From {whose(run)}, <When at={run.started} /> to <When at={run.lastSeen} now={run.started} />
      </Heading>
      <div class="stack close">
        <Chips
          current={paths[kind]}
          chips={[
            [counted(run.calls, 'call'), paths.request],
            [counted(run.refusals, 'refusal'), paths.refusal],
          ]}
        />
        {calls.length === 0 ? (
          <Empty title="Nothing was refused">The session asked only for what it may do.</Empty>
        ) : (
          <ul class="rows">
            {calls.slice(0, PAGE).map((call) => (
              <CallRow call={call} />
            ))}
          </ul>
        )}
      </div>
      {next && <More path={`${paths[kind]}&from=${next.seq}`} />}
    </>
  );
}

const CallRow = ({ call: { at, tool, code, input } }: { call: Call }) => (
  <li class="call">
    <div class="spread">
      <span>
        <strong>{tool ?? 'No such tool'}</strong>{' '}
        {code && <Tag tone="warn">refused: {plain(code)}</Tag>}
      </span>
      <When at={at} now={at} />
    </div>
    {input && (
      <p class="sent">
        <span class="detail">The session sent</span> <Words of={input} most={code ? 4000 : 300} />
      </p>
    )}
    {code && <p class="detail">It was told: {plain(REMEDIES[code as RefusalCode] ?? code)}.</p>}
  </li>
);
