import { Trouble } from '../../mail/trouble.ts';
import { noteSynced } from '../../vault/connections.ts';
import { foldersOfAccount } from '../../vault/folders.ts';
import { wantAgain } from '../../vault/wanted.ts';
import { relateStaleInSteps } from '../relate.ts';
import { describeSome, NOT_SERVED } from './describe.ts';
import { fetchRound, type Fetched, type Fetcher } from './fetch.ts';
import { ROUNDS } from './rounds.ts';
import { bury, lostIn, settle } from './settle.ts';
import { surveyAll, surveyOnly } from './survey.ts';

/** Where a sync looks for changes: in the inbox, wherever the server shows one, or everywhere. */
export type Depth = 'inbox' | 'changed' | 'thorough';

/** Follows what has changed on the server, then fetches until all is here or it is interrupted. */
export async function syncOnce(fetcher: Fetcher, depth: Depth): Promise<Fetched> {
  const { vault, account } = fetcher;
  if (depth === 'thorough') wantAgain(vault, account.id, NOT_SERVED);
  const enough = depth === 'inbox' && (await surveyOnly(fetcher, ['INBOX']));
  let surveyed = enough ? 'all' : await surveyAll(fetcher, depth === 'thorough');
  let fetched = await fetchRounds(fetcher, ROUNDS.rest, null);
  if (lostIn(vault, account.id).length > 0) {
    // It may have been moved into a folder that was not looked at, or was looked at too early.
    surveyed = await surveyAll(fetcher);
    fetched = await fetchRounds(fetcher, ROUNDS.rest, null);
    if (surveyed === 'all') bury(vault, account.id);
  }
  if (surveyed instanceof Trouble) throw surveyed;
  if (surveyed === 'interrupted') return surveyed;
  if (!enough) noteSynced(vault, account.id);
  return fetched;
}

/** Makes the vault sure of what lies in these folders, or in all, short of fetching old mail. */
export async function refresh(fetcher: Fetcher, paths?: readonly string[]): Promise<void> {
  const { vault, account, session } = fetcher;
  if (!paths || !(await surveyOnly(fetcher, paths))) await surveyAll(fetcher);
  const folders = foldersOfAccount(vault, account.id)
    .filter(({ path }) => paths?.includes(path))
    .map(({ id }) => id);
  // On Gmail, an id is all that it takes to know a message under another label.
  const rest = { account: account.id, round: ROUNDS.rest, folders };
  for (let more = session.gmail; more;) more = await describeSome(vault, session, rest);
  await fetchRounds(fetcher, ROUNDS.newest, folders);
}

async function fetchRounds(
  fetcher: Fetcher,
  last: number,
  folders: number[] | null,
): Promise<Fetched> {
  const { vault, account } = fetcher;
  settle(vault, account.id);
  let fetched: Fetched = 'all';
  for (let round = 0; round <= last && fetched === 'all'; round++) {
    fetched = await fetchRound(fetcher, { account: account.id, round, folders });
    settle(vault, account.id);
    await relateStaleInSteps(vault);
  }
  return fetched;
}
