import { refOf } from '../../boundary/closed/refs.ts';
import { EXIT_CODES } from '../../boundary/problem.ts';
import { importMail } from '../../intake/import.ts';
import { REFUSAL_REASONS } from '../../mail/parser.ts';
import { readSources } from '../../mail/sources.ts';
import { allAccounts } from '../../vault/accounts.ts';
import type { Options } from '../options.ts';
import { counted, inert, report, warn } from '../print.ts';
import { withProgress } from '../progress.ts';
import { usage } from '../usage.ts';
import { withVault } from '../with-vault.ts';

const HOW_TO_FIND =
  'Names are withheld, because they could quote mail. Count paths as you gave them, and entries as "LC_ALL=C ls -A FOLDER | cat -n" does.';

export async function importPaths(options: Options, paths: string[]): Promise<void> {
  const outcomes = await withVault(options, (vault) => {
    const account = allAccounts(vault).find(({ kind }) => kind === 'local');
    if (!account) {
      throw usage(
        'Only a practice vault takes imports.',
        'Make one with "postern init --practice".',
      );
    }
    return withProgress('Importing', (onProgress) =>
      importMail(vault, account, readSources(paths), { onProgress }),
    );
  });
  if (outcomes.length === 0) {
    throw usage(
      'No mail was found there.',
      'Name .eml files, mbox files, Maildirs or folders of them.',
    );
  }

  const refused = outcomes.flatMap((each) =>
    'refusal' in each
      ? [{ position: each.position, code: each.refusal, reason: REFUSAL_REASONS[each.refusal] }]
      : [],
  );
  const added = outcomes.filter((each) => 'added' in each && each.added).length;
  const duplicates = outcomes.length - added - refused.length;
  const refs = outcomes.map((each) => ('id' in each ? refOf('message', each.id) : null));
  for (const { position, reason } of refused) warn(`Refused ${inert(position)}. ${reason}`);
  if (refused.length > 0) warn(HOW_TO_FIND);
  report(options, { added, duplicates, refused, refs }, [
    `Added ${counted(added, 'message')}; ${duplicates} here already, ${refused.length} refused.`,
  ]);
  if (refused.length > 0) process.exitCode = EXIT_CODES.refusal;
}
