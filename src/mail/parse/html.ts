// Faces hostile input: splits HTML into the text that a reader sees and the text that they do not.
// It keeps a stack and builds no tree, so depth cannot overflow anything.
import { Parser, type Handler } from 'htmlparser2';
import { LIMITS } from '../limits.ts';
import { isSeen, lookOf, PAGE, type Look } from './look.ts';
import { Refused } from './refused.ts';
import { Stylesheet } from './stylesheet.ts';

/** A run of text that a mail client would not show. */
export interface Unseen {
  text: string;
  /** A `preview` comes before all visible text, where senders put the line for the inbox list. */
  readonly place: 'preview' | 'body' | 'comment' | 'image';
}

interface Element {
  readonly look: Look;
  readonly quotes: number;
  readonly preformatted: boolean;
  readonly link: { readonly target: string; readonly start: number } | undefined;
}

const tags = (list: string) => new Set(list.split(' '));
const PARAGRAPHS = tags('p h1 h2 h3 h4 h5 h6 blockquote pre hr ul ol');
const LINES = tags(
  'div tr li dt dd table section article header footer address center form caption',
);
const CELLS = tags('td th option button');
const NEVER_SHOWN = tags('title template datalist noembed noframes iframe desc');
/** The parser gives what is inside these as text, tags and all. */
const FALLBACKS = tags('noembed noframes iframe');
const NOT_TEXT = tags('style script xml');
const ROOT: Element = { look: PAGE, quotes: 0, preformatted: false, link: undefined };
const DEEPEST_QUOTE_MARK = 8;

export function readHtml(html: string): { text: string; unseen: Unseen[] } {
  const reader = new Reader(new Stylesheet(html));
  new Parser(reader).end(html);
  return { text: reader.pieces.join(''), unseen: reader.unseen };
}

class Reader implements Partial<Handler> {
  readonly pieces: string[] = [];
  readonly unseen: Unseen[] = [];
  readonly #sheet: Stylesheet;
  readonly #open: Element[] = [];
  #run: Unseen | undefined;
  #inCode = 0;
  #inFallback = false;
  #breaks = 0;
  #space = false;

  constructor(sheet: Stylesheet) {
    this.#sheet = sheet;
  }

  onopentag(tag: string, attributes: Record<string, string | undefined>): void {
    if (this.#open.length >= LIMITS.htmlDepth) throw new Refused('too_deep');
    const parent = this.#open.at(-1) ?? ROOT;
    const look = lookOf(parent.look, this.#sheet.styleOf(tag, attributes));
    const speck =
      tag === 'img' &&
      [attributes.width, attributes.height].some((size) => /^[01](?:px)?$/.test(size ?? ''));
    const target = tag === 'a' ? targetOf(attributes.href ?? '') : undefined;
    this.#separate(tag);
    this.#open.push({
      look: speck || NEVER_SHOWN.has(tag) ? { ...look, removed: true } : look,
      quotes: parent.quotes + Number(tag === 'blockquote' && isQuotation(attributes)),
      preformatted: parent.preformatted || tag === 'pre',
      link: target ? { target, start: this.pieces.length } : undefined,
    });
    if (NOT_TEXT.has(tag)) this.#inCode++;
    this.#inFallback = FALLBACKS.has(tag);
    if (tag === 'br') this.#breaks++;
    if (tag === 'img' && attributes.alt) this.#describe(attributes.alt);
  }

  onclosetag(tag: string): void {
    const { link, look } = this.#open.at(-1) ?? ROOT;
    if (link) {
      const label = this.pieces
        .slice(link.start, link.start + 20)
        .join('')
        .trim();
      const told = label === link.target || `${label}/` === link.target;
      if (!told && (label || isSeen(look))) this.#write(` <${link.target}>`);
      else if (!told) this.ontext(` <${link.target}>`);
    }
    if (NOT_TEXT.has(tag)) this.#inCode--;
    this.#inFallback = false;
    this.#open.pop();
    this.#separate(tag);
  }

  ontext(text: string): void {
    if (this.#inCode > 0) return;
    const { look, preformatted } = this.#open.at(-1) ?? ROOT;
    if (!isSeen(look)) return this.#hide(this.#inFallback ? text.replace(/<[^<>]*>/g, ' ') : text);
    for (const [at, line] of (preformatted ? text.split('\n') : [text]).entries()) {
      if (at > 0) this.#breaks++;
      this.#write(line);
    }
  }

  oncomment(text: string): void {
    this.unseen.push({ text, place: 'comment' });
  }

  /** An image's description stands in for it only as the label of a link. */
  #describe(text: string): void {
    const { look } = this.#open.at(-1) ?? ROOT;
    if (this.#open.at(-2)?.link || !isSeen(look)) this.ontext(` ${text} `);
    else this.unseen.push({ text, place: 'image' });
  }

  #hide(text: string): void {
    if (!text.trim()) this.#space = true;
    if (!this.#run) {
      this.#run = { text: '', place: this.pieces.length === 0 ? 'preview' : 'body' };
      this.unseen.push(this.#run);
    }
    this.#run.text += text;
  }

  #separate(tag: string): void {
    if (PARAGRAPHS.has(tag)) this.#breaks = 2;
    else if (LINES.has(tag)) this.#breaks ||= 1;
    else if (CELLS.has(tag) || tag === 'br' || tag === 'title') this.#space = true;
    else return;
    if (this.#run) this.#run.text += ' ';
    if (tag === 'title') this.#run = undefined;
  }

  #write(text: string): void {
    const spaced = text.replace(/[^\S\ufeff]+/g, ' ');
    const words = spaced.trim();
    this.#space ||= spaced.startsWith(' ');
    if (!words) return;
    const first = this.pieces.length === 0;
    const marks = '> '.repeat(Math.min(this.#open.at(-1)?.quotes ?? 0, DEEPEST_QUOTE_MARK));
    const gap =
      this.#breaks > 0 ? '\n'.repeat(Math.min(this.#breaks, 2)) + marks : this.#space ? ' ' : '';
    this.pieces.push((first ? marks : gap) + words);
    this.#space = spaced.endsWith(' ');
    this.#breaks = 0;
    this.#run = undefined;
  }
}

/** Editors indent with a blockquote too, and then say that it has no border. */
const isQuotation = ({ style = '' }: Record<string, string | undefined>): boolean =>
  !/border: ?none/.test(style);

function targetOf(href: string): string | undefined {
  const target = href.trim().replace(/[\t\r\n]/g, '');
  if (/^mailto:/i.test(target)) return target.slice('mailto:'.length).split('?', 1)[0];
  return /^(?:https?|ftp):/i.test(target) ? target : undefined;
}
