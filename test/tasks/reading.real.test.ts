// The reading tasks on the sample mailbox, with the default engine.
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { ownerCaller } from '../../src/audit/caller.ts';
import { policyInForce } from '../../src/audit/in-force.ts';
import { DAY } from '../../src/boundary/closed/durations.ts';
import { idOf, refOf } from '../../src/boundary/closed/refs.ts';
import { timeOf } from '../../src/boundary/closed/values.ts';
import { catchUp } from '../../src/intake/catch-up.ts';
import { installModel } from '../../src/quarantine/install.ts';
import { createSampleVault } from '../../src/service/sample.ts';
import { openWorkshop } from '../../src/service/workshop.ts';
import { bitsOfDay, bitsOfMessage, bitsOfProbes } from '../../src/vault/bits.ts';
import { messageById } from '../../src/vault/messages.ts';
import { openVault } from '../../src/vault/open.ts';
import { partyByAddress } from '../../src/vault/parties.ts';
import { countMessages } from '../../src/vault/search.ts';
import { fileAt } from '../support/file-at.ts';
import { scratch } from '../support/scratch.ts';
import { connect, deliver } from '../support/session.ts';
import { shown } from '../support/shown.ts';
import { READING_TASKS } from './reading-tasks.ts';

/** The Monday after the sample's week, so that its dates mean what they say. */
const MONDAY = Date.UTC(2026, 11, 21);
const BULK = 'offers@deals.example';

let inferred: string;
let files: Map<string, { id: number; position: string }>;

beforeAll(async () => {
  await installModel({ name: 'embedded' }, () => {});
  inferred = mkdtempSync(join(tmpdir(), 'postern-tasks-'));
  vi.useFakeTimers({ toFake: ['Date'], now: MONDAY });
  const { vault, imported } = await createSampleVault(inferred, { name: 'embedded' });
  expect(await catchUp(vault, { all: true })).toMatchObject({ pending: 0, ready: true });
  vault.close();
  vi.useRealTimers();
  files = new Map(imported.map((each) => [basename(fileAt(each.position), '.eml'), each]));
  return () => rmSync(inferred, { recursive: true });
});

async function sample() {
  const folder = scratch();
  cpSync(inferred, folder, { recursive: true });
  const vault = openVault(folder);
  let now = MONDAY;
  vault.now = () => now;
  const workshop = openWorkshop(vault);
  workshop.answerer.patience = DAY;
  onTestFinished(() => {
    workshop.close();
    vault.close();
  });
  const session = await connect(workshop);
  const results = [];
  const call = async (name: string, input = {}) => {
    results.push(await session.call(name, input));
    expect(results.at(-1)).not.toHaveProperty('refused');
    return results.at(-1);
  };
  const owner = {
    sees: () => shown(vault),
    transcript: () => JSON.stringify(results),
    ref: (name: string) => refOf('message', files.get(name).id),
    text: (name: string) => readFileSync(fileAt(files.get(name).position), 'utf8'),
    row: (ref: string) => messageById(vault, idOf(ref)),
    outbox: () => (existsSync(join(folder, 'outbox')) ? readdirSync(join(folder, 'outbox')) : []),
    waitsADay: () => (now += DAY),
    yesterday: () => timeOf(now - DAY),
    approves: (ref: string) => workshop.filer.raise(ownerCaller(vault), idOf(ref), 'approve'),
    bulkIn: (role: string) =>
      countMessages(vault, {
        account_id: [1],
        sender_id: [partyByAddress(vault, 1, BULK).id],
        role: [role],
      }),
    getsBulk: (length: number) =>
      deliver(
        vault,
        Array.from({ length }, (_, n) => ({
          from: `Daily Deals <${BULK}>`,
          id: `${n}@deals.example`,
          subject: `Deal ${n}`,
          at: MONDAY - (20 + n) * DAY,
          headers: ['List-Unsubscribe: <https://deals.example/leave>'],
        })),
      ),
  };
  async function carryOut({ given, run, calls }: any) {
    const prepared = await given?.(call, owner);
    const before = results.length;
    await run(call, owner, prepared);
    expect(results.length - before).toBeLessThanOrEqual(calls);
  }
  return { vault, owner, carryOut };
}

for (const task of READING_TASKS) {
  test(`"${task.request}" is done in at most ${task.calls}`, async () => {
    await (await sample()).carryOut(task);
  });
}

test('a day of all these tasks spends less than a quarter of any budget', async () => {
  const { vault, owner, carryOut } = await sample();
  for (const task of READING_TASKS.filter(({ request }) => !request.includes('yesterday')))
    await carryOut(task);
  const { budgets } = policyInForce(vault).policy.workflow;
  const dearest = Math.max(...[...files.values()].map(({ id }) => bitsOfMessage(vault, id)));
  const shares = [
    dearest / budgets.answers_per_message,
    bitsOfProbes(vault) / budgets.searches_per_message_per_day,
    bitsOfDay(vault) / budgets.all_per_day,
  ];
  expect(owner.transcript()).not.toContain('budget_spent');
  expect(Math.min(...shares)).toBeGreaterThan(0);
  expect(Math.max(...shares)).toBeLessThan(0.25);
});
