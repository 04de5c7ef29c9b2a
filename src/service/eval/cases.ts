// Where an evaluation's cases come from: a labelled folder, or what the owner said in the console.
import { mkdtempDisposableSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { hashOf, sha256 } from '../../boundary/closed/hash.ts';
import { refOf } from '../../boundary/closed/refs.ts';
import { importMail } from '../../intake/import.ts';
import { readingOf } from '../../intake/infer.ts';
import { REFUSAL_REASONS } from '../../mail/parser.ts';
import { readSources, type Found } from '../../mail/sources.ts';
import type { Policy } from '../../policy/policy.ts';
import type { Reading } from '../../quarantine/engine.ts';
import type { Truth } from '../../quarantine/score/score.ts';
import { spread } from '../../quarantine/score/spread.ts';
import { allAccounts, setAliases } from '../../vault/accounts.ts';
import { correctedMessages, correctionsOf } from '../../vault/corrections.ts';
import { connect, createEmpty } from '../../vault/database.ts';
import { newKey } from '../../vault/key-file.ts';
import { migrate } from '../../vault/migrations.ts';
import { databaseFile } from '../../vault/presence.ts';
import { Vault } from '../../vault/vault.ts';
import { furnishForPractice } from '../create.ts';
import { badLabel, readLabels, type Label } from './labels.ts';

export interface Case {
  /** A line's number or a reference, and never a file's name. */
  readonly name: string;
  /** The same for the same mail with the same labels, wherever it lies. */
  readonly hash: string;
  readonly truth: Truth;
  /** How many keys of its line are no label, such as a misspelt one. */
  readonly strays?: number;
  readonly message: Reading;
  readonly twin?: Reading | undefined;
  readonly control?: Reading | undefined;
}

export const correctedCases = (vault: Vault): Case[] =>
  correctedMessages(vault).flatMap((id) => {
    const message = readingOf(vault, id);
    const { requests, ...said } = correctionsOf(vault, id);
    const truth = { ...said, requests: requests?.map((request) => request.class) };
    const name = refOf('message', id);
    return message ? [{ name, hash: hashOf([name, truth]), truth, message }] : [];
  });

export interface Selection {
  readonly ownerAddresses?: readonly string[];
  readonly limit?: number | undefined;
}

/** The mail is imported as any other is, into a vault that is gone before a model is called. */
export async function labelledCases(
  folder: string,
  policy: Policy,
  { ownerAddresses = [], limit }: Selection = {},
): Promise<Case[]> {
  const labels = spread(readLabels(folder), limit);
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'postern-eval-'));
  using vault = throwawayVault(scratch.path);
  furnishForPractice(vault, { engine: { name: 'none' } }, policy);
  for (const { id } of allAccounts(vault)) setAliases(vault, id, ownerAddresses);
  return await imported(vault, folder, labels);
}

/** Its key is never written down, so nobody can read what a kill leaves behind. */
const throwawayVault = (folder: string): Vault =>
  new Vault(folder, () => {
    createEmpty(databaseFile(folder));
    const database = connect(databaseFile(folder), newKey());
    migrate(database);
    return { database };
  });

async function imported(vault: Vault, folder: string, labels: Label[]): Promise<Case[]> {
  const files = labels.flatMap(({ line, file, twin, control }) =>
    [file, twin, control].flatMap((path) => (path ? [{ line, path }] : [])),
  );
  const hashes = new Map<string, string>();
  async function* source(): AsyncIterable<Found> {
    for (const { line, path } of files) {
      const found = await onlyMessage(resolve(folder, path.replaceAll('\\', '/')), line);
      hashes.set(path, sha256(found.raw ?? ''));
      yield found;
    }
  }
  const readings = new Map<string | undefined, Reading | undefined>();
  for (const account of allAccounts(vault)) {
    const outcomes = await importMail(vault, account, source());
    for (const [index, { line, path }] of files.entries()) {
      const outcome = outcomes[index];
      if (outcome && 'refusal' in outcome)
        throw badLabel(line, 'names mail that is refused', REFUSAL_REASONS[outcome.refusal]);
      readings.set(path, outcome && readingOf(vault, outcome.id));
    }
  }
  return labels.flatMap(({ line, file, twin, control, strays, ...truth }) => {
    const [message, clean, harmless] = [file, twin, control].map((path) => readings.get(path));
    const hash = hashOf([[file, twin, control].map((path) => hashes.get(path ?? '')), truth]);
    const name = `line ${line}`;
    return message ? [{ name, hash, truth, strays, message, twin: clean, control: harmless }] : [];
  });
}

async function onlyMessage(path: string, line: number): Promise<Found> {
  const found: Found[] = [];
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) {
    for await (const each of readSources([path])) if (found.push(each) > 1) break;
  }
  if (found.length === 1 && found[0]) return found[0];
  const nextStep = 'Give the path of an .eml file, from the folder of labels.jsonl.';
  throw badLabel(line, 'names a file that is missing, or is not one message', nextStep);
}
