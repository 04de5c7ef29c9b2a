import { existsSync, readdirSync, statSync } from 'node:fs';
import { adoptPolicy } from '../../actions/adopt.ts';
import { policyInForce } from '../../audit/in-force.ts';
import { Problem } from '../../boundary/problem.ts';
import { loadCases } from '../../policy/cases.ts';
import { diffPolicies, type Change } from '../../policy/diff.ts';
import { readPolicyFiles, writePolicyFiles } from '../../policy/files.ts';
import { DEFAULT_POLICY, loadPolicy } from '../../policy/load.ts';
import { changedRegions } from '../../policy/mandate-regions.ts';
import { hashesOf, type Policy } from '../../policy/policy.ts';
import { failedCases } from '../../transitions/cases.ts';
import { keepPolicyFiles, keptPolicyFiles } from '../../vault/policies.ts';
import type { Options } from '../options.ts';
import { confirmOwner } from '../passphrase.ts';
import { counted, inert, nextCommand, report, say, table } from '../print.ts';
import { usage } from '../usage.ts';
import { withVault } from '../with-vault.ts';

const LONGEST_VALUE = 400;

export function check(options: Options, folder = DEFAULT_POLICY): void {
  const { policy, cases, failures } = tried(folder);
  refuseFailures(failures);
  const hashes = hashesOf(policy);
  report(options, { ok: true, cases, hashes }, [
    `The policy is sound, and ${counted(cases, 'case holds', 'cases hold')}.`,
    ...table(Object.entries(hashes)),
  ]);
}

export async function exportTo(options: Options, folder: string): Promise<void> {
  if (existsSync(folder) && !(statSync(folder).isDirectory() && readdirSync(folder).length === 0)) {
    throw new Problem(
      'refusal',
      `${inert(folder)} is in use, and nothing in it was changed.`,
      'Name a new or empty folder.',
    );
  }
  const files = await withVault(options, keptPolicyFiles);
  writePolicyFiles(folder, files);
  report(options, { files: Object.keys(files) }, [
    `The policy in force is in ${inert(folder)}. Edit it there, and then run:`,
    `  ${inert(nextCommand(options, 'policy', 'diff', folder))}`,
    `  ${inert(nextCommand(options, 'policy', 'adopt', folder))}`,
  ]);
}

export async function diff(options: Options, folder = DEFAULT_POLICY): Promise<void> {
  const { policy, failures } = tried(folder);
  const before = await withVault(options, policyInForce);
  const { lines, ...comparison } = compare(before.policy, policy, failures);
  report(options, comparison, lines);
}

export async function adopt(options: Options, folder: string): Promise<void> {
  const { policy, failures } = tried(folder);
  const files = readPolicyFiles(folder);
  await withVault(options, async (vault) => {
    const before = policyInForce(vault);
    const { lines, ...comparison } = compare(before.policy, policy, failures);
    // Nothing stands in the way of tightening, not even a case that expects more to be allowed.
    if (comparison.widens) refuseFailures(failures);
    if (!options.json) say(lines.join('\n'));
    if (comparison.widens) await confirmOwner(vault, options);
    const adopted = comparison.changes.length > 0;
    vault.durably(() => {
      // What was shown, and whether it widens, holds only against the policy that it was set beside.
      if (policyInForce(vault).version !== before.version) {
        throw new Problem('refusal', 'Another policy was adopted meanwhile.', 'Run this again.');
      }
      if (adopted) adoptPolicy(vault, policy, files);
      else keepPolicyFiles(vault, files);
    });
    const { version, hashes } = policyInForce(vault);
    report(options, { adopted, version, hashes, ...comparison }, [
      `Version ${version} ${adopted ? 'is now' : 'stays'} in force.`,
    ]);
  });
}

function tried(folder: string) {
  const policy = loadPolicy(folder);
  const cases = loadCases(folder);
  return { policy, cases: cases.length, failures: failedCases(policy, cases).map(inert) };
}

function refuseFailures(failures: readonly string[]): void {
  if (failures.length === 0) return;
  throw usage(
    `The policy fails its own cases:\n${failures.map((failure) => `  ${failure}\n`).join('')}`,
    'Mend the policy, or the case if it is out of date.',
  );
}

function compare(before: Policy, after: Policy, failures: readonly string[]) {
  const changes = diffPolicies(before, after);
  const regions = changedRegions(before.vocabulary, after.vocabulary);
  const listed = (heading: string, some: readonly Change[]) =>
    some.length > 0 ? [heading, ...some.flatMap(linesOf), ''] : [];
  const widening = changes.filter(({ widens }) => widens);
  const harmless = changes.filter(({ widens }) => !widens);
  const lines = [
    ...listed('May widen what a session can do:', widening),
    ...listed('Widens nothing:', harmless),
    ...(failures.length > 0
      ? ['These cases do not hold:', ...failures.map((failure) => `  ${failure}`), '']
      : []),
    ...(changes.some(({ path }) => path.startsWith('vocabulary.'))
      ? ['The vocabulary differs, so adopting this has recent mail inferred again.']
      : []),
    ...(regions.length > 0 ? [`It counts against the stability of: ${regions.join(', ')}.`] : []),
    changes.length > 0
      ? `${counted(changes.length, 'change')} from the policy in force.`
      : 'Nothing differs from the policy in force.',
  ];
  return {
    widens: widening.length > 0,
    changes,
    changed_regions: regions,
    failed_cases: failures,
    lines,
  };
}

function linesOf({ path, before, after, widens }: Change): string[] {
  // The owner must see all that they are asked to allow.
  const most = widens ? Infinity : LONGEST_VALUE;
  const line = (sign: string, value: unknown) => {
    if (value === undefined) return [];
    const text = inert(JSON.stringify(value));
    return [`  ${sign} ${inert(path)}: ${text.length > most ? `${text.slice(0, most)}…` : text}`];
  };
  return [...line('-', before), ...line('+', after)];
}
