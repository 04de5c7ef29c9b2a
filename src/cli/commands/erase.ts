import { erase as carryOut, finishErasing } from '../../actions/erasing/erase.ts';
import { planForRemoved, planner, type Plan } from '../../actions/erasing/plan.ts';
import { refOf } from '../../boundary/closed/refs.ts';
import { Problem } from '../../boundary/problem.ts';
import { relateStale } from '../../intake/relate.ts';
import { snapshotsIn } from '../../vault/copies.ts';
import { textsFrom } from '../../vault/erasure.ts';
import { timesCommanded } from '../../vault/log.ts';
import { allContacts } from '../../vault/parties.ts';
import { askYes, atTerminal } from '../ask.ts';
import type { Options } from '../options.ts';
import { confirmOwner } from '../passphrase.ts';
import { counted, report, warn } from '../print.ts';
import { usage } from '../usage.ts';
import { withVault } from '../with-vault.ts';

interface EraseOptions extends Options {
  readonly dryRun?: boolean;
  readonly byName?: boolean;
  readonly removed?: boolean;
}

const MOST_LISTED = 20;

const refsOf = (ids: readonly number[]) => ids.map((id) => refOf('message', id));

const listed = (ids: readonly number[]): string =>
  refsOf(ids.slice(0, MOST_LISTED)).join(' ') + (ids.length > MOST_LISTED ? ' …' : '');

export const erase = (options: EraseOptions, targets: string[]): Promise<void> =>
  withVault(options, async (vault) => {
    if (options.removed ? targets.length > 0 : targets.length === 0)
      throw usage('Erase what?', 'Name a target, or give --removed alone.');
    if (!options.dryRun) finishErasing(vault);
    const plan = options.removed
      ? () => planForRemoved(vault)
      : planner(vault, targets, options.byName);
    let erasure = plan();
    const texts = textsFrom(vault, erasure.messages).length;
    const contacts = allContacts(vault).filter(({ address }) =>
      erasure.addresses.includes(address),
    );
    const also = [
      ...contacts.map(({ name }) => `The contact ${name} goes too.`),
      ...(snapshotsIn(vault.folder).length > 0
        ? ['If anything is erased, so is the copy of the vault from before its upgrade.']
        : []),
    ];
    if (!options.dryRun) {
      if (atTerminal()) {
        warn([...describe('This erases', erasure, texts), ...also].join('\n'));
        if (!(await askYes('It cannot be undone. Go on?', false)))
          throw new Problem('refusal', 'Nothing was erased.', 'Run it again when you are ready.');
      }
      await confirmOwner(vault, options);
      erasure = await carryOut(vault, 'erase', plan);
      relateStale(vault);
    }
    const { messages, drafts, pages, entries, addresses, left } = erasure;
    // A backup's own log ends before the entry that records it.
    const backups = timesCommanded(vault, 'backup') + timesCommanded(vault, 'restore');
    const result = {
      dry_run: options.dryRun === true,
      messages: refsOf(messages),
      drafts: drafts.map((id) => refOf('draft', id)),
      parties: addresses.length,
      texts,
      pages: pages.length,
      log_texts: entries.length,
      remains: { replies: refsOf(left.replies), by_name: refsOf(left.byName), backups },
    };
    report(options, result, [
      ...describe(options.dryRun ? 'Would erase' : 'Erased', erasure, texts),
      ...also,
      'The mail itself remains at the provider, and in any file that it was imported from.',
      options.removed
        ? 'Adding the account again fetches it again.'
        : 'No sync brings it back here.',
      `Backups made before now still hold it. The log knows of ${counted(backups, 'backup')}.`,
    ]);
  });

function describe(verb: string, plan: Plan, texts: number): string[] {
  const { messages, drafts, pages, entries, left } = plan;
  const counts = [
    counted(messages.length, 'message'),
    counted(drafts.length, 'draft'),
    counted(texts, 'extracted text'),
    counted(pages.length, 'page'),
  ];
  return [
    `${verb} ${counts.join(', ')}, and the text of ${counted(entries.length, 'log entry', 'log entries')}.`,
    messages.length > 0
      ? `Messages: ${listed(messages)}`
      : plan.addresses.length > 0 && 'No message holds that address. Check its spelling.',
    left.replies.length > 0 &&
      `Replies that stay, and may quote it: ${listed(left.replies)}. Name them too, or their thread.`,
    left.byName.length > 0 &&
      `Messages that stay, and hold a name that this stranger used: ${listed(left.byName)}. Add --by-name to erase them.`,
  ].filter((line) => line !== false);
}
