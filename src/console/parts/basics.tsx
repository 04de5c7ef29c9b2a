// The small pieces that every page is made of. Their words are the console's own.
import type { Child, PropsWithChildren } from 'hono/jsx';
import { DAY } from '../../boundary/closed/durations.ts';

export type Tone = 'plain' | 'good' | 'warn' | 'bad';

export const Tag = ({ tone = 'plain', children }: PropsWithChildren<{ tone?: Tone }>) => (
  <span class={`tag ${tone}`}>{children}</span>
);

export const Heading = ({ title, children }: PropsWithChildren<{ title: Child }>) => (
  <header class="heading">
    <h1>{title}</h1>
    {children && <p>{children}</p>}
  </header>
);

/** A titled part of a page. `aside` stands at the end of the title's line. */
export const Panel = (props: PropsWithChildren<{ title: Child; aside?: Child }>) => (
  <section class="panel">
    <header>
      <h2>{props.title}</h2>
      {props.aside && <span>{props.aside}</span>}
    </header>
    {props.children}
  </section>
);

/** Says why there is nothing, and what would put something there. `main` if it is all the page has. */
export const Empty = (props: PropsWithChildren<{ title: string; main?: boolean }>) => (
  <div class="empty">
    {props.main ? <h1>{props.title}</h1> : <strong>{props.title}</strong>}
    <p>{props.children}</p>
  </div>
);

export const Callout = ({ tone, children }: PropsWithChildren<{ tone: Tone }>) => (
  <div class={`callout ${tone}`}>{children}</div>
);

/** The layout's empty form, which lets an `Action` stand inside another form and be no part of it. */
export const ActionForm = () => <form id="action" method="post" hidden />;

/** One button that posts. */
export const Action = (
  props: PropsWithChildren<{ path: string; fields?: Record<string, string>; primary?: boolean }>,
) => {
  const { path, fields, primary, children } = props;
  const style = primary ? 'primary' : undefined;
  return fields ? (
    <form method="post" action={path}>
      {Object.entries(fields).map(([name, value]) => (
        <input type="hidden" name={name} value={value} />
      ))}
      <button class={style}>{children}</button>
    </form>
  ) : (
    <button form="action" formaction={path} class={style}>
      {children}
    </button>
  );
};

/** A row of links, each to one view of a page. */
export const Chips = (props: { chips: readonly (readonly string[])[]; current: string }) => (
  <div class="chips">
    {props.chips.map(([label, path]) => (
      <a href={path} aria-current={path === props.current ? 'true' : undefined}>
        {label}
      </a>
    ))}
  </div>
);

export const More = ({ path }: { path: string }) => (
  <a class="button more" href={path}>
    Show more
  </a>
);

const format = (options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat('en-GB', options);
const FORMATS = {
  clock: format({ timeStyle: 'short' }),
  day: format({ day: 'numeric', month: 'short' }),
  date: format({ dateStyle: 'medium' }),
  full: format({ dateStyle: 'medium', timeStyle: 'short' }),
};

/** A time in this machine's zone: in `full`, or as briefly as `now` allows. */
export function When({ at, now }: { at: number; now?: number }) {
  const date = new Date(at);
  const style = now === undefined ? 'full' : briefest(date, new Date(now));
  return <time datetime={date.toISOString()}>{FORMATS[style].format(date)}</time>;
}

function briefest(date: Date, now: Date): keyof typeof FORMATS {
  if (date.toDateString() === now.toDateString()) return 'clock';
  return Math.abs(now.getTime() - date.getTime()) < 180 * DAY ? 'day' : 'date';
}
