// The page that a session is showing. Its words and the mail's arrive apart, and are drawn apart.
import { refOf } from '../../boundary/closed/refs.ts';
import { latestPages } from '../../vault/pages.ts';
import type { Vault } from '../../vault/vault.ts';
import { resolvePage, type ResolvedPage, type Segment } from '../../views/page.ts';
import { missing, page } from '../answer.tsx';
import type { Section, Visit } from '../context.ts';
import { Attributed, writtenBy } from '../parts/attribution.tsx';
import { Empty, Panel, Tag, When } from '../parts/basics.tsx';
import { Excerpt } from '../parts/excerpt.tsx';
import { rowsOf } from '../parts/message-list.tsx';
import { Words } from '../parts/sealed.tsx';
import { WarningTags } from '../parts/warnings.tsx';

const EARLIER = 8;
/** Past this many frames, a long text is given by its beginning and its link. */
const MOST_FRAMES = 25;
const LONG: readonly string[] = ['body', 'excerpt', 'summary', 'reply'];

export const shown: Section = {
  tab: { label: 'Shown', path: '/shown' },
  routes(app) {
    app.get('/shown', (c) => {
      const [latest] = latestPages(c.var.vault, 1);
      return latest ? draw(c, latest.id) : page(c, { title: 'Shown', live: true }, <Nothing />);
    });
    app.get('/shown/:id{[0-9]+}', (c) => draw(c, Number(c.req.param('id'))));
  },
};

function draw(c: Visit, id: number) {
  const found = resolvePage(c.var.owner, id);
  if (!found) return missing(c);
  return page(c, { title: 'Shown', tab: '/shown', live: true }, <Shown c={c} shown={found} />);
}

const Nothing = () => (
  <Empty title="Nothing has been shown yet" main>
    The session cannot read your mail, but it can put it here. Ask it to “show me what needs me
    today”, and keep this tab beside the chat.
  </Empty>
);

function Shown({ c, shown }: { c: Visit; shown: ResolvedPage }) {
  const { vault } = c.var;
  const others = latestPages(vault, EARLIER + 1).filter(({ id }) => id !== shown.id);
  const framed = new Set(
    shown.body.filter((each) => each.is === 'sealed' && LONG.includes(each.kind)),
  );
  const frames = new Set([...framed].slice(0, MOST_FRAMES));
  const label = (
    <span class="spread">
      The session wrote this page <When at={shown.at} now={vault.now()} />
    </span>
  );
  return (
    <div class="columns">
      <div class="stack close">
        <Attributed to="session" label={label}>
          <h1 class="flow">
            {shown.title.length === 0 && <span class="quiet">Untitled</span>}
            {shown.title.map((segment) => (
              <Inline vault={vault} segment={segment} />
            ))}
          </h1>
          <div class="flow">
            {shown.body.map((segment, index) =>
              segment.is === 'sealed' && frames.delete(segment) ? (
                <Excerpt vault={vault} {...segment} />
              ) : (
                <Inline vault={vault} segment={segment} cited={citedBefore(shown.body, index)} />
              ),
            )}
          </div>
        </Attributed>
        <p class="detail legend">
          <span class="by-session">The session’s words</span>
          <span class="by-mail">Your mail, which it has not seen</span>
        </p>
      </div>
      {others.length > 0 && (
        <Panel title="Other pages">
          <ul class="rows">
            {others.map(({ id, title, at }) => (
              <li class="spread">
                <a class="title" href={`/shown/${id}`}>
                  <Words of={writtenBy('session', title)} blank="Untitled" most={80} />
                </a>
                <When at={at} now={vault.now()} />
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </div>
  );
}

/** Whether the piece of mail just before it, in the same paragraph, has the same source. */
function citedBefore(segments: readonly Segment[], index: number): boolean {
  const [before, between, own] = [segments[index - 2], segments[index - 1], segments[index]];
  const near = between?.is === 'session' && /^\n?[^\n]{0,20}$/.test(between.words);
  return near && before?.is === 'sealed' && own?.is === 'sealed' && before.ref === own.ref;
}

function Inline({ vault, segment, cited }: { vault: Vault; segment: Segment; cited?: boolean }) {
  switch (segment.is) {
    case 'session':
      return <Words of={writtenBy('session', segment.words)} most={Infinity} />;
    case 'fact':
      return <When at={segment.time} />;
    case 'missing':
      return <Tag>{segment.ref} is gone</Tag>;
    case 'sealed': {
      const [row] = rowsOf(vault, segment.messages.slice(0, 1));
      const source = row ? refOf('message', row.id) : segment.ref;
      return (
        <span class="filled">
          <Words of={segment.text} blank="(empty)" most={1000} />
          {!cited && (
            <a class="ref" href={`/${source}`}>
              {source}
            </a>
          )}
          {!cited && row && <WarningTags vault={vault} row={row} />}
        </span>
      );
    }
  }
}
