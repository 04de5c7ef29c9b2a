// Faces hostile input: this is the one place where sealed text is opened for the owner. It leaves
// here only as escaped text, marked with whose it is, or as a download. No page gets it as a string.
import { renderToString } from 'hono/jsx/dom/server';
import { Sealed, unseal } from '../../boundary/sealed/sealed.ts';
import { ASSETS } from '../assets.ts';
import type { Visit } from '../context.ts';
import { piecesOf, spelledOut } from './visible.ts';
import { counted } from './wording.ts';
import { splitAtWraps } from './wraps.ts';

const LONGEST_LINE = 400;
const LONGEST_PASSAGE = 200_000;

/** One field of a sealed record, still sealed. */
export const field = <T, Key extends keyof T>(record: Sealed<T>, key: Key): Sealed<T[Key]> =>
  new Sealed(unseal(record)[key], record.provenance);

/** The items of a sealed list, each still sealed. A lone value is one item, and null is none. */
export const items = <T,>(list: Sealed<readonly T[] | T | null>): Sealed<T>[] =>
  ([unseal(list) ?? []].flat() as T[]).map((item) => new Sealed(item, list.provenance));

export const isBlank = (text: Sealed): boolean => unseal(text).trim() === '';

export const numberOf = (value: Sealed<number>): number => unseal(value);

const Visible = ({ text }: { text: string }) => (
  <>
    {piecesOf(text).map((piece) =>
      typeof piece === 'string' ? piece : <span class="unseen">{piece.unseen}</span>,
    )}
  </>
);

/** With `flows`, a narrow frame draws the breaks of hard-wrapped lines as spaces. */
function Cut({ text, most, flows }: { text: string; most: number; flows?: boolean }) {
  const [shown, rest] = [text.slice(0, most), text.length - most];
  return (
    <>
      {(flows ? splitAtWraps(shown) : [shown]).map((piece, index) => (
        <>
          {index > 0 && <span class="wrap">{'\n'}</span>}
          <Visible text={piece} />
        </>
      ))}
      {rest > 0 && <span class="unseen">{counted(rest, 'more character')}</span>}
    </>
  );
}

/** A short text within a line: a subject, a name, an address. `blank` stands in for an empty one. */
export function Words(props: { of: Sealed; blank?: string; most?: number }) {
  const { of, blank, most = LONGEST_LINE } = props;
  if (blank && isBlank(of)) return <span class="quiet">{blank}</span>;
  return (
    <bdi class={`words by-${of.provenance.source}`}>
      <Cut text={unseal(of)} most={most} />
    </bdi>
  );
}

/**
 * A body, in a frame that runs no script, submits no form and opens no window. It keeps the origin
 * only so that the page can measure its height. `whole` is for what the owner is to approve: nothing
 * is cut, and every line ends where it will for its recipient.
 */
export function Passage(props: { of: Sealed | Sealed[]; title: string; whole?: boolean }) {
  const { of, title, whole } = props;
  const stretches = [of].flat().map((stretch, position, all) => (
    <span class={`stretch by-${stretch.provenance.source}`}>
      <Cut
        text={position === all.length - 1 ? unseal(stretch).trimEnd() : unseal(stretch)}
        most={whole ? Infinity : LONGEST_PASSAGE}
        flows={!whole}
      />
    </span>
  ));
  const framed = (
    <html lang="" class="framed">
      <head>
        <meta name="format-detection" content="telephone=no, email=no, address=no, date=no" />
        <link rel="stylesheet" href={ASSETS.styles.path} />
      </head>
      <body>
        <div class="words">{stretches}</div>
      </body>
    </html>
  );
  return (
    <iframe
      class="passage"
      title={title}
      sandbox="allow-same-origin"
      srcdoc={renderToString(framed)}
    />
  );
}

/** A form's field that starts out holding sealed text. */
export function Editable(props: { of: Sealed; name: string; rows?: number }) {
  const { of, name, rows } = props;
  const text = spelledOut(unseal(of));
  const common = { name, class: `words by-${of.provenance.source}`, spellcheck: false };
  return rows ? (
    // A browser drops the first line break of a textarea.
    <textarea {...common} rows={rows}>{`\n${text}`}</textarea>
  ) : (
    <input {...common} value={text} />
  );
}

/** Bytes that a browser saves and never renders, under a name that cannot hide its ending. */
export function download(c: Visit, bytes: Sealed<Uint8Array>, name: Sealed) {
  const safe = unseal(name)
    .replace(/\p{Default_Ignorable_Code_Point}|[^\p{L}\p{M}\p{N}._()-]+/gu, '_')
    .replace(/^[._-]+/, '');
  const short = Array.from(safe).slice(-100).join('') || 'attachment';
  const encoded = encodeURIComponent(short).replaceAll('(', '%28').replaceAll(')', '%29');
  return c.body(new Uint8Array(unseal(bytes)), 200, {
    'Content-Type': 'application/octet-stream',
    'Content-Disposition': `attachment; filename*=UTF-8''${encoded}`,
    'Content-Security-Policy': "sandbox allow-downloads; default-src 'none'",
  });
}
