import { DAY } from '../../boundary/closed/durations.ts';
import type { EscalationState } from '../../boundary/closed/escalation.ts';
import type { SyncState } from '../../boundary/closed/facts.ts';
import { timeOf } from '../../boundary/closed/values.ts';
import { NOT_SERVED } from '../../intake/imap/describe.ts';
import { REFUSAL_REASONS } from '../../mail/parser.ts';
import { serviceRuns } from '../../vault/lock.ts';
import { allAccounts, type Account } from '../../vault/accounts.ts';
import { connectionOf } from '../../vault/connections.ts';
import { draftsIn } from '../../vault/drafts.ts';
import { engineChoice } from '../../vault/engine-choice.ts';
import { countEscalations } from '../../vault/escalations.ts';
import { filingsIn } from '../../vault/filings.ts';
import { queueLength } from '../../vault/inference.ts';
import { paidUseSince, type ModelUse } from '../../vault/model-use.ts';
import { talliesOf } from '../../vault/search.ts';
import type { Vault } from '../../vault/vault.ts';
import { countRefused } from '../../vault/wanted.ts';
import { syncStateOf } from '../../views/sync-state.ts';
import { naming } from '../account/named.ts';
import type { Options } from '../options.ts';
import { counted, dollars, grouped, report, table } from '../print.ts';
import { withVault } from '../with-vault.ts';

const STATES: Record<SyncState, string> = {
  caught_up: 'caught up',
  fetching: 'not caught up',
  at_daily_limit: "at the provider's daily limit",
  failing: 'failing',
};

const REASONS: Record<string, string> = {
  ...REFUSAL_REASONS,
  [NOT_SERVED]: 'The server would not give it. It is asked for again.',
};

/** It dials nothing: this is what the vault knows. */
export const status = (options: Options): Promise<void> =>
  withVault(options, (vault) => {
    const all = allAccounts(vault);
    const accounts = all.map((account) => statusOf(vault, options, account));
    const service = serviceRuns(vault.folder) ? 'running' : 'stopped';
    const { name, offMachine = false } = engineChoice.read(vault);
    const paid = name === 'anthropic' ? paidUseSince(vault, vault.now() - 30 * DAY) : undefined;
    const engine = { name, queued: queueLength(vault), off_machine: offMachine, paid };
    const escalated = (state: EscalationState) =>
      countEscalations(
        vault,
        state,
        all.map(({ id }) => id),
      ).messages;
    const waiting = {
      approvals:
        filingsIn(vault, ['awaiting_approval']).length +
        draftsIn(vault, ['awaiting_approval']).length,
      escalations: escalated('raised'),
      batched: escalated('batched'),
    };
    const rows = [
      ['Vault', vault.folder],
      ['Service', service],
      [
        'Engine',
        engine.name === 'none'
          ? 'none'
          : `${name}${offMachine ? ', off this machine' : ''}, with ${counted(engine.queued, 'message')} to read`,
      ],
      ...(paid ? [['Cost', describeCost(paid)]] : []),
      [
        'For you',
        `${counted(waiting.approvals, 'approval')}, ${counted(waiting.escalations, 'escalation')}` +
          (waiting.batched > 0 ? ` and a batch of ${grouped(waiting.batched)}` : ''),
      ],
      ...(accounts.length > 0
        ? accounts.flatMap(rowsOf)
        : [['Accounts', 'none: run "postern account add"']]),
    ];
    report(options, { vault: vault.folder, service, engine, waiting, accounts }, table(rows));
  });

const describeCost = ({ calls, microdollars, unpriced }: ModelUse): string =>
  `${dollars(microdollars)} at list price for ${counted(calls - unpriced, 'call')} in 30 days` +
  (unpriced > 0 ? `, and ${unpriced} to a model whose price Postern does not know` : '');

function statusOf(vault: Vault, options: Options, { id, name, mode }: Account) {
  const { synced = null, trouble = null } = connectionOf(vault, id) ?? {};
  return {
    name,
    mode,
    messages: talliesOf(vault, id).reduce((sum, { messages }) => sum + messages, 0),
    sync: syncStateOf(vault, id) ?? null,
    synced: synced === null ? null : timeOf(synced),
    trouble: trouble && naming(options, name, trouble),
    refused: countRefused(vault, id),
  };
}

function rowsOf({
  name,
  mode,
  messages,
  sync,
  synced,
  trouble,
  refused,
}: ReturnType<typeof statusOf>) {
  const facts = [
    mode,
    counted(messages, 'message'),
    sync && STATES[sync.state],
    sync?.unfetched && `${grouped(sync.unfetched)} to fetch`,
    synced && `last synced ${synced}`,
  ];
  return [
    [name, facts.filter(Boolean).join(', ')],
    ...(trouble ? [['', trouble]] : []),
    ...refused.map((each) => [
      '',
      `${counted(each.messages, 'message')} left on the server. ${REASONS[each.refusal]}`,
    ]),
  ];
}
