import type { Database } from 'better-sqlite3-multiple-ciphers';
import { Problem } from '../boundary/problem.ts';
import { ANSWERS } from './schema/answers.ts';
import { CONSOLE } from './schema/console.ts';
import { CLIENTS } from './schema/clients.ts';
import { CORE } from './schema/core.ts';
import { DRAFTS } from './schema/drafts.ts';
import { FILINGS } from './schema/filings.ts';
import { FORMAT_2 } from './schema/format-2.ts';
import { IMAP } from './schema/imap.ts';
import { MAIL } from './schema/mail.ts';
import { MANDATE } from './schema/mandate.ts';
import { OPERATIONS } from './schema/operations.ts';
import { TEXTS } from './schema/texts.ts';

/** Step n takes a vault from format n to n + 1. A released step never changes: add another. */
export const MIGRATIONS: readonly string[] = [
  [
    // One file for each part of the first format.
    CORE,
    CLIENTS,
    CONSOLE,
    MAIL,
    MANDATE,
    OPERATIONS,
    FILINGS,
    IMAP,
    DRAFTS,
    TEXTS,
    ANSWERS,
  ].join(''),
  FORMAT_2,
];

export function formatOf(database: Database, steps = MIGRATIONS): number {
  const format = database.pragma('user_version', { simple: true }) as number;
  if (format <= steps.length) return format;
  throw new Problem(
    'configuration',
    `This vault has format ${format}, and this Postern reads up to ${steps.length}.`,
    'Upgrade Postern. The vault was not changed.',
  );
}

/** Brings a vault to the current format, wholly or not at all. */
export function migrate(database: Database, steps = MIGRATIONS): void {
  if (formatOf(database, steps) === steps.length) return;
  database
    .transaction(() => {
      for (const step of steps.slice(formatOf(database, steps))) database.exec(step);
      database.pragma(`user_version = ${steps.length}`);
    })
    .immediate();
}
