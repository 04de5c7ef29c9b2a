// Finds the messages in .eml files, mbox files, Maildirs and folders of these.
import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Role } from '../boundary/closed/facts.ts';
import { Problem } from '../boundary/problem.ts';
import { LIMITS } from './limits.ts';
import { roleOfName } from './roles.ts';
import type { Found } from './sources/found.ts';
import { beginsMbox, readMbox } from './sources/mbox.ts';
import { stateOf } from './sources/state.ts';

export type { Found };

const MBOX_ENDING = /\.(?:mbox|mbx|sbd)$/i;
const MAILDIR_NAME = /^\d{9,10}(?=\.)/;
const MAILDIR_FOLDERS = ['cur', 'new'];

interface Place {
  readonly path: string;
  readonly position: string;
  /** The role of the folder that holds it. */
  readonly role: Role;
  /** The operator named it, so it is mail or a refusal, never a stray. */
  readonly named: boolean;
}

/** Every message under the paths: in their order, and by name within a folder. */
export async function* readSources(paths: readonly string[]): AsyncIterable<Found> {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined) {
    const nextStep = 'Name an .eml file, an mbox, a Maildir or a folder of them.';
    throw new Problem('configuration', `There is no file or folder at ${missing}.`, nextStep);
  }
  for (const [index, path] of paths.entries()) {
    const isFolder = statSync(path).isDirectory();
    const parent = dirname(resolve(path));
    const holder = isMaildirFolder(parent) || isMaildirFolder(resolve(path)) || !isFolder;
    const role = holder
      ? roleAt(isMaildirFolder(parent) ? dirname(parent) : parent, 'inbox')
      : 'inbox';
    // A file's name may have come from the shell's `*.eml`, not from the operator.
    const position = isFolder ? path : `path ${index + 1}`;
    yield* visit({ path, position, role, named: true }, []);
  }
}

async function* visit(place: Place, ancestors: readonly string[]): AsyncIterable<Found> {
  try {
    const stats = statSync(place.path);
    if (stats.isDirectory()) yield* readFolder(place, ancestors);
    else if (stats.isFile()) yield* readFile(place, stats.size, Math.floor(stats.mtimeMs));
    else if (place.named) yield unreadable(place);
  } catch {
    yield unreadable(place);
  }
}

async function* readFolder(place: Place, ancestors: readonly string[]): AsyncIterable<Found> {
  const real = realpathSync(place.path);
  if (ancestors.includes(real)) return;
  const role = roleAt(resolve(place.path), place.role);
  const maildir = isMaildir(real);
  for (const [index, name] of readdirSync(real).sort().entries()) {
    const path = join(place.path, name);
    // A Maildir's tmp holds unfinished deliveries. Its subfolders are the only dot names with mail.
    if ((maildir && name === 'tmp') || (name.startsWith('.') && !isMaildir(path))) continue;
    const position = `${place.position}, entry ${index + 1}`;
    yield* visit({ path, position, role, named: false }, [...ancestors, real]);
  }
}

async function* readFile(place: Place, size: number, modified: number): AsyncIterable<Found> {
  const { path, position, role } = place;
  const name = basename(path);
  const folder = dirname(resolve(path));
  const single = /\.eml$/i.test(name);
  const inMaildir =
    isMaildirFolder(folder) && (MAILDIR_NAME.test(name) || existsSync(join(folder, '../cur')));
  if (!single && !inMaildir) {
    if (beginsMbox(headOf(path))) return yield* readMbox(place, roleAt(path, role), modified);
    if (!place.named && (size === 0 || !MBOX_ENDING.test(name))) return;
  }
  const raw = size > LIMITS.bytes ? undefined : readFileSync(path);
  const flags = /[:;!]2,([A-Za-z]*)$/.exec(name)?.[1] ?? '';
  const { unread, flagged } = inMaildir
    ? { unread: role !== 'sent' && !flags.includes('S'), flagged: flags.includes('F') }
    : stateOf(raw?.toString('latin1', 0, 2 ** 15) ?? '', role);
  const delivered = inMaildir && Number(MAILDIR_NAME.exec(name)?.[0]) * 1000;
  yield {
    position,
    ...(raw ? { raw } : { refusal: 'too_large' }),
    role,
    unread,
    flagged,
    stored: delivered || modified,
  };
}

function headOf(path: string): string {
  const head = Buffer.alloc(1024);
  const file = openSync(path, 'r');
  try {
    return head.toString('latin1', 0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}

function roleAt(path: string, inherited: Role): Role {
  const role = roleOfName(fromUtf7(basename(path).replace(MBOX_ENDING, '')));
  return role === 'other' ? inherited : role;
}

/** Servers keep folder names on disk in IMAP's UTF-7, as in `Entw&APw-rfe`. */
const fromUtf7 = (name: string): string =>
  name.replace(/&([\w+,]+)-/g, (_, run: string) =>
    new TextDecoder('utf-16be').decode(Buffer.from(run.replaceAll(',', '/'), 'base64')),
  );

const isMaildirFolder = (path: string): boolean => MAILDIR_FOLDERS.includes(basename(path));

/** Archives drop empty folders, so `cur` or `new` alone is enough. */
const isMaildir = (path: string): boolean =>
  MAILDIR_FOLDERS.some((name) => existsSync(join(path, name)));

function unreadable({ position, role }: Place): Found {
  return { position, refusal: 'unreadable', role, unread: false, flagged: false, stored: 0 };
}
