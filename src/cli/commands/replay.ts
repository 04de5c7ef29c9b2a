import { latestEntries } from '../../audit/read.ts';
import { EXIT_CODES } from '../../boundary/problem.ts';
import { reread, type Reread } from '../../intake/reread.ts';
import { replay as decideAgain, type Replayed } from '../../views/replay.ts';
import type { Options } from '../options.ts';
import { counted, inert, report } from '../print.ts';
import { usage } from '../usage.ts';
import { withVault } from '../with-vault.ts';

interface ReplayOptions extends Options {
  readonly models?: boolean;
  readonly limit?: number;
}

export const replay = (options: ReplayOptions, run: number | 'intake'): Promise<void> =>
  withVault(options, async (vault) => {
    const filter = { run: run === 'intake' ? null : run, limit: options.limit ?? -1 };
    const entries = latestEntries(vault, filter);
    if (entries.length === 0) {
      throw usage(`The log has no run ${run}.`, '"postern log show" gives each entry\'s run.');
    }
    const { decisions, differs } = decideAgain(vault, entries);
    const calls = options.models ? await reread(vault, entries) : [];
    if (calls.some(({ model: { logged, now } }) => now.length > 0 && !now.includes(logged ?? '')))
      differs.push('model');
    const failed = decisions.filter(({ reproduced }) => !reproduced);
    const made = entries.filter(({ kind }) => kind === 'model_call').length;
    const alike = calls.filter(({ outcome }) => outcome === 'same').length;
    report(options, { run, ok: failed.length === 0, differs, decisions, model_calls: calls }, [
      `${decisions.length - failed.length} of ${counted(decisions.length, 'decision')} came out the same under the policy that governed them.`,
      ...failed.map((each) => `  ${named(each)} does not follow from its snapshot and policy.`),
      differs.length > 0
        ? `Differs now: ${differs.join(', ')}.`
        : 'Nothing in the policy has changed since.',
      ...decisions.flatMap((each) =>
        each.now
          ? [`  ${named(each)} was ${gist(each.logged)}, and would now be ${gist(each.now)}.`]
          : [],
      ),
      options.models
        ? `${alike} of ${counted(made, 'model call')} gave the same answer.`
        : `${counted(made, 'model call')}, not run again. Add --models for that.`,
      ...calls.flatMap(({ seq, call, ref, outcome }) =>
        outcome === 'same' ? [] : [inert(`  Entry ${seq} (${call} ${ref}) ${OUTCOMES[outcome]}.`)],
      ),
    ]);
    if (failed.length > 0) process.exitCode = EXIT_CODES.refusal;
  });

const OUTCOMES: Record<Exclude<Reread['outcome'], 'same'>, string> = {
  different: 'is answered differently',
  erased: 'cannot be run: its text is gone',
  unavailable: 'cannot be run: no model answers',
};

const named = ({ seq, what, ref }: Replayed): string =>
  inert(`Entry ${seq} (${[what, ref ?? []].flat().join(' ')})`);

function gist(outcome: unknown): string {
  const { verdict, code, to } = outcome as { verdict?: string; code?: string; to?: string };
  return inert(verdict ? `${verdict} (${code ?? to})` : JSON.stringify(outcome));
}
