// The ways that a route answers.
import type { Child } from 'hono/jsx';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { idOf, refOf, type RefKind } from '../boundary/closed/refs.ts';
import type { Refusal } from '../boundary/closed/refusals.ts';
import { describeError, Problem } from '../boundary/problem.ts';
import type { Sealed } from '../boundary/sealed/sealed.ts';
import { Parser } from '../mail/parser.ts';
import type { Notice, Visit } from './context.ts';
import { Empty } from './parts/basics.tsx';
import { Document, Layout, type PageOptions } from './parts/layout.tsx';
import { download } from './parts/sealed.tsx';
import { whyNot } from './parts/why-not.ts';
import { withoutBase } from './sign-in/session.ts';

export function page(
  c: Visit,
  options: PageOptions & { readonly status?: ContentfulStatusCode },
  content: Child,
) {
  const { notices, signIn } = c.var;
  const notice = notices.get(signIn);
  notices.delete(signIn);
  return c.html(
    <Layout c={c} notice={notice} {...options}>
      {content}
    </Layout>,
    options.status,
  );
}

/** Ends a POST: the browser goes to `path`, where the owner reads `words`. */
export function done(c: Visit, path: string, words: string, tone: Notice['tone'] = 'good') {
  c.var.notices.set(c.var.signIn, { tone, words });
  return c.redirect(path, 303);
}

/** The page whose form was sent. */
export const back = (c: Visit): string =>
  withoutBase(new URL(c.req.header('referer') ?? '/', c.var.origin));

export const refused = (c: Visit, { refused: code }: Refusal) =>
  done(c, back(c), `Not done. ${whyNot(code)}`, 'bad');

export const missing = (c: Visit) =>
  page(
    c,
    { title: 'Not here', status: 404 },
    <Empty title="There is nothing here" main>
      It may have left the mailbox, or the link may be for another vault.{' '}
      <a href="/">Go to today’s report.</a>
    </Empty>,
  );

/** One attachment of the message `raw`. Answer only a POST so: a link alone never starts a download. */
export async function attachmentOf(c: Visit, raw: Sealed<Uint8Array>, at: number, name: Sealed) {
  const parser = new Parser();
  const bytes = await parser.attachment(raw, at).finally(() => parser.close());
  if (bytes) return download(c, bytes, name);
  throw new Problem('refusal', 'The attachment cannot be read.', 'Open it in your mail client.');
}

/** A route may throw a `Problem`: the owner reads it on the page that they came from. */
export function failed(error: Error, c: Visit) {
  const expected = error instanceof Problem;
  if (expected && c.req.method === 'POST' && c.var.notices) {
    return done(c, back(c), error.message, 'bad');
  }
  if (!expected) process.stderr.write(`${describeError(error)}\n`);
  return c.html(
    <Document title="Something went wrong">
      <main>
        <Empty title="Something went wrong" main>
          {expected ? error.message : 'Postern met a fault. "postern doctor" may say why.'}
        </Empty>
      </main>
    </Document>,
    expected ? 400 : 500,
  );
}

/** The route of a reference's own page, such as `/m-12`. `routeId` reads its number. */
export const refRoute = (kind: RefKind): string => `/:ref{${refOf(kind, 0).slice(0, 2)}[0-9]+}`;

export const routeId = (c: Visit): number => idOf(c.req.param('ref') ?? '');

/** Every value that the form sent under a name. */
export async function formValues(c: Visit, name: string): Promise<string[]> {
  const form = await c.req.parseBody({ all: true }).catch(() => undefined);
  return [form?.[name]].flat().filter((value) => typeof value === 'string');
}

export const formValue = async (c: Visit, name: string): Promise<string> =>
  (await formValues(c, name))[0] ?? '';

export function queryNumber(c: Visit, name: string): number | undefined {
  const given = c.req.query(name) ?? '';
  return /^[0-9]{1,12}$/.test(given) ? Number(given) : undefined;
}
