import { raw } from 'hono/html';
import type { PropsWithChildren } from 'hono/jsx';
import { ASSETS } from '../assets.ts';
import type { Notice, Tab, Visit } from '../context.ts';
import { pulseOf } from '../pulse.ts';
import { withoutBase } from '../sign-in/session.ts';
import { isPractice } from '../sign-in/ticket.ts';
import { ActionForm, Tag } from './basics.tsx';

export interface PageOptions {
  /** The console's own words: a browser keeps titles in its history. */
  readonly title: string;
  /** The path of the tab that it belongs under, if that is not its own. */
  readonly tab?: string;
  /** Redraw it when the vault changes. Never for a page where the owner confirms something. */
  readonly live?: boolean;
  readonly notice?: Notice;
}

export const Document = (props: PropsWithChildren<{ title: string; base?: string }>) => (
  <>
    {raw('<!doctype html>')}
    <html lang="en" data-base={props.base}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <meta name="format-detection" content="telephone=no, email=no, address=no, date=no" />
        <title>{`${props.title} · Postern`}</title>
        <link rel="icon" href={ASSETS.icon.path} />
        <link rel="stylesheet" href={ASSETS.styles.path} />
        <script src={ASSETS.script.path}></script>
      </head>
      <body>{props.children}</body>
    </html>
  </>
);

export const Mark = () => <img src={ASSETS.icon.path} alt="" width="22" height="22" />;

export function Layout(props: PropsWithChildren<PageOptions & { c: Visit }>) {
  const { c, notice } = props;
  const { vault, owner, tabs, base } = c.var;
  const here = props.tab ?? withoutBase(new URL(c.req.url)).split('?')[0];
  const link = ({ label, path, waiting }: Tab) => {
    const count = waiting?.(owner) ?? 0;
    return (
      <a href={path} aria-current={path === here ? 'page' : undefined}>
        {label}
        {count > 0 && <span class="count">{count}</span>}
      </a>
    );
  };
  return (
    <Document title={props.title} base={base}>
      <a class="skip" href="#main">
        Skip to the page
      </a>
      <header class="top">
        <a class="brand" href="/">
          <Mark />
          Postern
        </a>
        {isPractice(vault) && <Tag>Practice</Tag>}
        <nav aria-label="Pages" class="tabs">
          {tabs.filter(({ minor }) => !minor).map(link)}
        </nav>
        <nav aria-label="More pages" class="corner">
          {tabs.filter(({ minor }) => minor).map(link)}
        </nav>
      </header>
      <aside class="notices" aria-label="Notices" aria-live="polite">
        {notice && <p class={`callout ${notice.tone}`}>{notice.words}</p>}
        <p class="callout plain" id="newly-shown" hidden>
          The session is showing you something. <a href="/shown">See it</a>
        </p>
        <p class="callout warn" id="offline" hidden>
          The service is not answering. Run <code>postern console</code> to start it.
        </p>
      </aside>
      <main
        id="main"
        data-live={props.live ? '' : undefined}
        data-pulse={JSON.stringify(pulseOf(vault))}
      >
        {props.children}
      </main>
      <ActionForm />
    </Document>
  );
}
