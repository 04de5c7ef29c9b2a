import { existsSync, renameSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { distrust, type Distrusted } from '../../actions/distrust.ts';
import type { Checkpoint } from '../../audit/checkpoint.ts';
import {
  checkpointFile,
  checkpointsIn,
  keepOnly,
  signHead,
  verifyVault,
} from '../../audit/checkpoints.ts';
import { recordCommand } from '../../audit/command.ts';
import type { Entry } from '../../audit/entry.ts';
import { exportLines } from '../../audit/export.ts';
import { latestEntries } from '../../audit/read.ts';
import { verifyExport } from '../../audit/verify-export.ts';
import type { Breach, Verdict } from '../../audit/verify.ts';
import { timeOf } from '../../boundary/closed/values.ts';
import { EXIT_CODES, Problem } from '../../boundary/problem.ts';
import type { LogFilter } from '../../vault/log.ts';
import { signingKey } from '../../vault/signing-key.ts';
import type { Options } from '../options.ts';
import { confirmOwner } from '../passphrase.ts';
import { counted, inert, report, say, table } from '../print.ts';
import { usage } from '../usage.ts';
import { withVault } from '../with-vault.ts';

const LONGEST_LINE = 110;

export async function show(options: Options & LogFilter): Promise<void> {
  const entries = await withVault(options, (vault) => latestEntries(vault, options));
  const rows = entries.map((entry) => [
    String(entry.seq),
    timeOf(entry.at),
    entry.run === null ? '' : `run ${entry.run}`,
    inert(entry.kind),
    inert(gist(entry)),
  ]);
  report(options, { entries }, rows.length > 0 ? table(rows) : ['No entry matches.']);
}

/** The entry's data on one line. --json has all of it. */
function gist({ data }: Entry): string {
  const words = (value: unknown): string[] =>
    Object.entries(value ?? {}).flatMap(([key, item]: [string, unknown]) => {
      if (item === null || key === 'snapshot' || key === 'tokens') return [];
      if (Array.isArray(item))
        return [
          `${key}=${item.every((each) => typeof each === 'string') ? item.join() : item.length}`,
        ];
      return typeof item === 'object'
        ? words(item)
        : [`${key}=${JSON.stringify(item).replaceAll('"', '')}`];
    });
  const line = words(data).join(' ');
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
}

const BREACHES: Record<Breach, (place: string) => string> = {
  missing: (place) => `${place} is missing`,
  altered: (place) => `${place} was changed, or is out of its place`,
  unlinked: (place) => `${place} does not follow from the entry before it`,
  text_altered: (place) => `${place} has had its text changed`,
  unsigned: (place) => `no checkpoint covers ${place}`,
  unclosed: (place) => `it ends without its signed last line, where ${place} would be`,
  forged: (place) => `the signature over ${place} is not by this log's key`,
  cut: (place) => `it was cut short or rolled back, and lacks ${place}`,
  rewritten: (place) =>
    `it was rewritten or rolled back, and parts from what was signed at ${place}`,
};

export function describeVerdict(verdict: Verdict): string {
  if (verdict.ok) {
    const { entries, head, signed } = verdict;
    const rest = signed < entries ? ` The last ${entries - signed} await a checkpoint.` : '';
    return `The log verifies: ${counted(entries, 'entry', 'entries')}, ending in ${head.slice(0, 16)}.${rest}`;
  }
  const { seq, through = seq, breach } = verdict;
  const place = through > seq ? `entries ${seq} to ${through}` : `entry ${seq}`;
  return `The log does not verify: ${BREACHES[breach](place)}. Trust nothing from there on.`;
}

interface VerifyOptions extends Options {
  readonly key?: string;
  readonly checkpoints?: string;
}

export async function verify(options: VerifyOptions, file?: string): Promise<void> {
  const key = options.key === undefined ? undefined : await publicKey(options.key);
  const also = options.checkpoints === undefined ? [] : await keptElsewhere(options.checkpoints);
  const verdict =
    file === undefined
      ? await withVault(options, (vault) => {
          vault.checkWhole();
          return verifyVault(vault, { key, also });
        })
      : verifyExport(
          await linesIn(file),
          key ?? (await withVault(options, (vault) => signingKey(vault).public)),
          also,
        );
  report(options, verdict, [describeVerdict(verdict)]);
  if (!verdict.ok) process.exitCode = EXIT_CODES.refusal;
}

async function linesIn(file: string): Promise<string[]> {
  const lines: string[] = [];
  try {
    for await (const line of (await open(file)).readLines())
      if (line.trim()) lines.push(line.trim());
  } catch {
    throw usage(`${inert(file)} cannot be read.`, 'Name a file that exists.');
  }
  return lines;
}

/** The key itself, or a file that holds it. */
async function publicKey(given: string): Promise<string> {
  const [key = ''] = existsSync(given) ? await linesIn(given) : [given];
  if (/^[0-9a-f]{64}$/i.test(key)) return key.toLowerCase();
  throw usage(
    '--key is neither a public key nor a file that holds one.',
    'Give the 64 characters that "postern log key" prints.',
  );
}

async function keptElsewhere(file: string): Promise<Checkpoint[]> {
  const checkpoints = (await linesIn(file)).flatMap(checkpointsIn);
  if (checkpoints.length > 0) return checkpoints;
  throw usage(
    `${inert(file)} holds no checkpoint.`,
    'Name a copy of checkpoints.jsonl, or an earlier export.',
  );
}

export const key = (options: Options): Promise<void> =>
  withVault(options, (vault) => say(signingKey(vault).public));

export const exportLog = (options: Options): Promise<void> =>
  withVault(options, async (vault) => {
    const verdict = verifyVault(vault);
    if (!verdict.ok) {
      throw new Problem(
        'refusal',
        describeVerdict(verdict),
        'It was not exported, because that would sign it. "postern log show --json" prints it unsigned.',
      );
    }
    await pipeline(exportLines(vault), process.stdout, { end: false });
  });

/** The breach goes into the log, and the checkpoints that show it are kept under another name. */
export const accept = (options: Options): Promise<void> =>
  withVault(options, async (vault) => {
    const verdict = verifyVault(vault);
    if (verdict.ok) return say('The log verifies, so there is nothing to accept.');
    await confirmOwner(vault, options);
    const distrusted = vault.durably(() => {
      recordCommand(vault, 'log accept', { verdict });
      return distrust(vault);
    });
    const file = checkpointFile(vault.folder);
    if (existsSync(file)) renameSync(file, `${file}.until-${vault.now()}`);
    keepOnly(vault.folder, [signHead(vault)]);
    say(`${describeVerdict(verdict)} That is now on record, and signing starts again here.`);
    say(describeDistrust(distrusted).join('\n'));
  });

export const describeDistrust = ({ unknown, voided, clients, passkeys }: Distrusted): string[] =>
  [
    'Every account is read-only until "postern account mode" says otherwise.',
    'No mail goes to an engine off this machine until "postern engine use" says so.',
    unknown > 0 &&
      `${counted(unknown, 'draft')} may have gone since. The console asks you what became of each.`,
    voided > 0 && `Voided ${counted(voided, 'request')} that waited.`,
    clients > 0 && `Revoked ${counted(clients, 'client')}, which must be let in again.`,
    passkeys > 0 && `Removed ${counted(passkeys, 'passkey')}, which must be enrolled again.`,
  ].filter((line) => line !== false);
