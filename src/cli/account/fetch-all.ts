import { Problem } from '../../boundary/problem.ts';
import { MailServers } from '../../service/mail-servers.ts';
import { allAccounts } from '../../vault/accounts.ts';
import type { Vault } from '../../vault/vault.ts';
import { countRefused, countWanted, wantAgain } from '../../vault/wanted.ts';
import type { Options } from '../options.ts';
import { counted } from '../print.ts';
import { withProgress } from '../progress.ts';
import { naming } from './named.ts';

export interface Outcome {
  readonly name: string;
  readonly added: number;
  readonly unfetched: number;
  readonly refused: number;
  readonly trouble: string | null;
}

/** One account's trouble holds up no other. */
export async function fetchAll(
  vault: Vault,
  options: Options,
  refusedToo: boolean,
): Promise<Outcome[]> {
  using servers = new MailServers(vault);
  const outcomes: Outcome[] = [];
  for (const account of allAccounts(vault).filter(({ kind }) => kind === 'imap')) {
    const { id, name } = account;
    if (refusedToo)
      for (const { refusal } of countRefused(vault, id)) wantAgain(vault, id, refusal);
    let added = 0;
    const trouble = await withProgress(`Fetching ${name}`, (advance) =>
      servers.sync(account, {
        depth: 'thorough',
        onStored: (more) => advance((added += more), added + countWanted(vault, id)),
      }),
    ).then(
      () => null,
      (error: unknown) => naming(options, name, wordsOf(error)),
    );
    const refused = countRefused(vault, id).reduce((sum, { messages }) => sum + messages, 0);
    outcomes.push({ name, added, unfetched: countWanted(vault, id), refused, trouble });
  }
  return outcomes;
}

function wordsOf(error: unknown): string {
  if (error instanceof Problem) return error.message;
  throw error;
}

export const linesOf = ({ name, added, unfetched, refused, trouble }: Outcome): string[] => [
  `${name}: ${counted(added, 'new message')}.`,
  ...(unfetched > 0 && !trouble
    ? [
        `${name}: the provider's daily limit leaves ${counted(unfetched, 'older message')} for later.`,
      ]
    : []),
  ...(refused > 0
    ? [`${name}: ${counted(refused, 'message')} could not be taken in. "postern status" says why.`]
    : []),
];
