// A session with a shell can read this, so it holds closed values only, as a tool's result does.
import { ownerCaller } from '../../audit/caller.ts';
import { DAY, RECENT } from '../../boundary/closed/durations.ts';
import type { Output } from '../../server/desk.ts';
import { overview } from '../../views/overview.ts';
import { regionReports, type RegionReport } from '../../views/regions.ts';
import type { Options } from '../options.ts';
import { counted, grouped, inert, report, styled, table } from '../print.ts';
import { withVault } from '../with-vault.ts';

type Day = Output<'overview'>;

export async function dayReport(options: Options): Promise<void> {
  const { regions, ...day } = await withVault(options, (vault) => {
    const owner = ownerCaller(vault);
    return { ...overview(owner), regions: regionReports(owner) };
  });
  const sections = [
    section('Mail', mail(day)),
    section('Waiting for you in "postern console"', waiting(day)),
    section('Done in the last week', lastWeek(day)),
    section(`The delta, over the last ${RECENT / DAY} days`, delta(day)),
    section('Regions', regionRows(regions)),
  ];
  report(options, { ...day, regions }, [sections.join('\n\n')]);
}

const section = (heading: string, lines: readonly string[]): string =>
  [styled('bold', heading), ...lines.map((line) => `  ${inert(line)}`)].join('\n');

const tallied = (counts: readonly (readonly [string, number])[]): string =>
  counts.map(([name, count]) => `${name} ${count}`).join(', ') || 'none';

const mail = ({ accounts, inference, last_day: last }: Day): string[] => [
  ...accounts.map(
    ({ name, mode, messages, inbox, unread }) =>
      `${name} (${mode}): ${counted(messages, 'message')}, ${grouped(inbox)} in the inbox, ${grouped(unread)} unread`,
  ),
  inference.engine === 'none'
    ? 'No engine is chosen, so no request is found or judged. See "postern engine use".'
    : `Inferred: ${inference.complete} complete, ${inference.incomplete} incomplete, ${inference.pending} pending`,
  `Received in the last day: ${last.received}` +
    (last.categories.length > 0
      ? ` (${tallied(last.categories.map(({ category, count }) => [category, count]))})`
      : ''),
];

function waiting(day: Day): string[] {
  const { raised, batch } = day.escalations;
  const drafts = (state: string) => day.drafts.filter((draft) => draft.state === state).length;
  const entries = raised.map(({ ref, standing, causes, reason }) => [
    `  ${ref}`,
    standing,
    [...causes, ...(reason ? [`from a session: ${reason}`] : [])].join(', '),
  ]);
  return [
    `${counted(drafts('awaiting_approval'), 'draft')} and ${counted(day.awaiting_approval.length, 'filing')} to approve`,
    ...(drafts('unknown') > 0
      ? [`${counted(drafts('unknown'), 'draft')} that may or may not have gone`]
      : []),
    counted(raised.length, 'escalation'),
    ...table(entries),
    ...(batch.messages > 0
      ? [
          `A batch of ${counted(batch.messages, 'message')} from ${counted(batch.senders, 'sender')}`,
        ]
      : []),
  ];
}

const lastWeek = ({ filings, drafts, sent_under_grant: granted }: Day): string[] => [
  `Latest filings: ${stated(filings)}`,
  `Latest drafts: ${stated(drafts)}`,
  `Sent under a grant: ${granted.map(({ ref }) => ref).join(', ') || 'none'}`,
];

function stated(things: readonly { readonly state: string }[]): string {
  const states = things.map(({ state }) => state);
  return tallied(
    [...new Set(states)].map((state) => [state, states.filter((each) => each === state).length]),
  );
}

const delta = ({ delta: { requested_not_authorised: outside, granted_not_needed: idle } }: Day) => [
  `Requested but not authorised: ${tallied(outside.map((each) => [each.class, each.count]))}`,
  `Granted but not needed: ${idle.join(', ') || 'none'}`,
];

const regionRows = (regions: readonly RegionReport[]): string[] =>
  table([
    ['account', 'region', 'fitted', 'changes', 'state', 'grants'],
    ...regions.map(({ account, region, messages, fitted, changes, state, grants }) => [
      account,
      region,
      `${fitted} of ${messages}`,
      String(changes),
      state,
      grants.join(', ') + (grants.length > 0 && state !== 'holds' ? ' (suspended)' : ''),
    ]),
  ]);
