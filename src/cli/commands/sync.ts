import { recordCommand } from '../../audit/command.ts';
import { EXIT_CODES } from '../../boundary/problem.ts';
import { catchUp } from '../../intake/catch-up.ts';
import { allAccounts } from '../../vault/accounts.ts';
import { engineChoice } from '../../vault/engine-choice.ts';
import { fetchAll, linesOf } from '../account/fetch-all.ts';
import { modelMissing } from '../choice.ts';
import type { Options } from '../options.ts';
import { counted, report, warn } from '../print.ts';
import { withProgress } from '../progress.ts';
import { withVault } from '../with-vault.ts';

export const sync = (options: Options & { readonly all?: boolean }): Promise<void> =>
  withVault(options, async (vault) => {
    if (allAccounts(vault).length === 0)
      warn('There is no account yet. Run "postern account add".');
    // Mail that the operator chose to import is wanted, whatever its age.
    const all = options.all ?? allAccounts(vault).some(({ kind }) => kind === 'local');
    recordCommand(vault, 'sync', { all });
    const accounts = await fetchAll(vault, options, all);
    const { inferred, pending, ready } = await withProgress('Inferring', (advance) =>
      catchUp(vault, { all }, advance),
    );
    const troubled = accounts.filter(({ trouble }) => trouble);
    for (const { name, trouble } of troubled) warn(`${name}: ${trouble}`);
    if (troubled.length > 0) process.exitCode = EXIT_CODES.configuration;
    const choice = engineChoice.read(vault);
    const engine = choice.name;
    report(options, { accounts, engine, inferred, pending }, [
      ...accounts.flatMap(linesOf),
      engine === 'none'
        ? `${troubled.length > 0 ? '' : 'Caught up. '}The engine is none, so nothing is inferred.`
        : `Inferred ${counted(inferred, 'message')}; ${pending} pending.`,
    ]);
    if (!ready) throw modelMissing(choice);
  });
