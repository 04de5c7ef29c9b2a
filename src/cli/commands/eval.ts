import { existsSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { recordCommand } from '../../audit/command.ts';
import { policyInForce } from '../../audit/in-force.ts';
import type { EngineName } from '../../boundary/closed/facts.ts';
import type { EngineChoice } from '../../boundary/engine-choice.ts';
import { packageFile } from '../../boundary/package-file.ts';
import { keyFor } from '../../intake/current-engine.ts';
import { DEFAULT_POLICY, loadPolicy } from '../../policy/load.ts';
import type { Policy } from '../../policy/policy.ts';
import { openEngine } from '../../quarantine/open.ts';
import { spread } from '../../quarantine/score/spread.ts';
import { correctedCases, labelledCases, type Case } from '../../service/eval/cases.ts';
import { compare, readSaved } from '../../service/eval/compare.ts';
import { evaluate, type Result } from '../../service/eval/evaluate.ts';
import { sampleOwner } from '../../service/sample.ts';
import { addressesOf, allAccounts } from '../../vault/accounts.ts';
import { engineChoice } from '../../vault/engine-choice.ts';
import { databaseFile } from '../../vault/presence.ts';
import type { Vault } from '../../vault/vault.ts';
import { choiceFrom, destinationOf, type ChoiceOptions } from '../choice.ts';
import { describeComparison, describeResult } from '../eval-report.ts';
import { fetchModel } from '../fetch-model.ts';
import type { Options } from '../options.ts';
import { confirmOwner } from '../passphrase.ts';
import { report, warn } from '../print.ts';
import { withProgress } from '../progress.ts';
import { usage, writing } from '../usage.ts';
import { withVault } from '../with-vault.ts';

interface EvalOptions extends Options, ChoiceOptions {
  readonly engine?: EngineName;
  readonly policy?: string;
  readonly corrections?: true;
  readonly limit?: number;
  readonly save?: string;
  readonly compare?: string;
}

export async function run(options: EvalOptions, folder?: string): Promise<void> {
  const { save, corrections } = options;
  if (folder && corrections) throw usage('--corrections takes no folder.', 'Run each by itself.');
  if (!options.engine && (options.model ?? options.url))
    throw usage('--model and --url describe an engine to try.', 'Add --engine.');
  if (options.limit === 0) throw usage('--limit 0 leaves no case.', 'Give 1 or more.');
  if (save && (existsSync(save) || !existsSync(dirname(resolve(save)))))
    throw usage(`${save} exists already, or its folder does not.`, 'Name a new file.');
  const earlier = options.compare === undefined ? undefined : readSaved(options.compare);

  const hasVault = corrections || options.vaultNamed || existsSync(databaseFile(options.vault));
  const measure = (vault?: Vault) => measured(options, folder, vault);
  const result = await (hasVault ? withVault(options, measure) : measure());

  const comparison = earlier && compare(earlier, result);
  report(options, { ...result, comparison }, [
    ...describeResult(result),
    ...(corrections
      ? ['', 'These are cases that were once wrong, so other mail does better.']
      : []),
    ...(comparison ? ['', ...describeComparison(comparison)] : []),
  ]);
  if (save)
    writing(save, () =>
      writeFileSync(save, `${JSON.stringify(result)}\n`, { flag: 'wx', mode: 0o600 }),
    );
}

async function measured(options: EvalOptions, folder?: string, vault?: Vault): Promise<Result> {
  const choice: EngineChoice = options.engine
    ? choiceFrom(options.engine, options)
    : vault
      ? engineChoice.read(vault)
      : { name: 'embedded' };
  if (choice.name === 'none')
    throw usage('The engine is none, so nothing is inferred.', 'Add --engine embedded.');
  const policy: Policy =
    vault && !options.policy
      ? policyInForce(vault).policy
      : loadPolicy(options.policy ?? DEFAULT_POLICY);
  const own = options.corrections && vault;
  const cases = own
    ? await ownCases(own, options)
    : await labelledCases(folder ?? packageFile('vault'), policy, {
        ownerAddresses: folder
          ? vault && allAccounts(vault).flatMap(addressesOf)
          : [sampleOwner().address],
        limit: options.limit,
      });

  await fetchModel(choice);
  if (choice.offMachine) warn(`This mail goes to ${destinationOf(choice)?.host}.`);
  const engine = openEngine(choice, policy, vault && keyFor(vault, choice));
  if (own) recordCommand(own, 'eval', { refs: cases.map(({ name }) => name) }, choice);
  return withProgress('Evaluating', (onProgress) =>
    evaluate(cases, engine, policy, { parallel: choice.parallel, onProgress }),
  ).finally(() => engine.close());
}

async function ownCases(vault: Vault, options: EvalOptions): Promise<Case[]> {
  // The owner's mail would meet a server, or a vocabulary, that they have not chosen.
  if (options.engine ?? options.policy) await confirmOwner(vault, options);
  const cases = spread(correctedCases(vault), options.limit);
  if (cases.length > 0) return cases;
  throw usage(
    'This vault has no corrections yet.',
    'Correct a message, or mark it hostile, on its page in "postern console".',
  );
}
