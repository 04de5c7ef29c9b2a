// Assigning `vault.now` lets time pass. These tests set the wall clock, which is another thing.
import { afterEach, expect, test, vi } from 'vitest';
import { LOCAL } from '../../src/audit/caller.ts';
import { DAY, HOUR, MINUTE } from '../../src/boundary/closed/durations.ts';
import { openWorkshop } from '../../src/service/workshop.ts';
import { bitsOfDay, bitsOfProbes } from '../../src/vault/bits.ts';
import { machine, markTime } from '../../src/vault/clock.ts';
import { openVault } from '../../src/vault/open.ts';
import { spent, spentInDayBy } from '../../src/vault/runs.ts';
import { approve, outbox, sendingPractice, stateOf } from '../support/sending.ts';
import { policyWith } from '../support/session.ts';

afterEach(() => vi.restoreAllMocks());

function clocks() {
  const [wall, uptime] = [Date.now, machine.uptime];
  const off = { wall: 0, uptime: 0 };
  vi.spyOn(Date, 'now').mockImplementation(() => wall() + off.wall);
  vi.spyOn(machine, 'uptime').mockImplementation(() => uptime() + off.uptime);
  return {
    set: (by) => (off.wall += by),
    pass: (time) => Object.assign(off, { wall: off.wall + time, uptime: off.uptime + time }),
    reboot() {
      off.uptime = MINUTE - uptime();
      vi.spyOn(machine, 'bootId').mockReturnValue('another');
    },
  };
}

const note = (body) => ({ kind: 'new', to: 'lawyer', subject: 'Lease', body });

test.for([
  ['half an hour passes', (clock) => clock.pass(30 * MINUTE), 'sent'],
  [
    'two hours pass and are taken back',
    (clock) => [clock.pass(2 * HOUR), clock.set(-2 * HOUR)],
    'void',
  ],
  ['the clock is set forward', (clock) => clock.set(DAY), 'void'],
  ['the machine restarts, however soon it seems', (clock) => clock.reboot(), 'void'],
])('an approval for an hour, when %s', async ([, meanwhile, state]) => {
  const { vault, submitted } = await sendingPractice();
  const ref = await submitted(note('Hello.'));
  approve(vault, ref);
  meanwhile(clocks());
  const later = openVault(vault.folder);
  const workshop = openWorkshop(later);
  await workshop.courier.round();
  workshop.close();
  later.close();
  expect([stateOf(vault, ref), outbox(vault).length]).toEqual([state, Number(state === 'sent')]);
});

test('setting the clock either way refills no ceiling or budget, and time that passes does', async () => {
  const policy = policyWith(
    ({ workflow }) => (workflow.ceilings.drafts = { per_run: 1, per_day: 2 }),
  );
  const { vault, call, deliver, draft } = await sendingPractice({ policy });
  await deliver({ subject: 'Allotment' });
  await call('search', { words: 'allotment' });
  const bits = () => bitsOfDay(vault) + bitsOfProbes(vault);
  const used = bits();
  expect(used).toBeGreaterThan(0);
  expect(await draft(note('One.'))).toBe('d-1');

  const clock = clocks();
  for (const by of [HOUR, 3 * DAY, -9 * DAY, 400 * DAY]) {
    clock.set(by);
    expect([await draft(note('Two.')), bits()]).toEqual(['ceiling_reached', used]);
  }
  clock.pass(HOUR);
  expect(await draft(note('Two.'))).toBe('d-2');
  clock.pass(HOUR);
  expect(await draft(note('Three.'))).toBe('ceiling_reached');
  clock.set(-500 * DAY);
  clock.pass(DAY);
  expect([await draft(note('Three.')), bits()]).toEqual(['d-3', 0]);
});

test('a restart keeps the time proven before it, and counts none for being off', async () => {
  const { vault, draft } = await sendingPractice();
  await draft(note('One.'));
  const clock = clocks();
  clock.pass(20 * HOUR);
  markTime(vault);
  clock.set(30 * DAY);
  clock.reboot();
  const later = openVault(vault.folder);
  expect(spent(later, 'drafts', 0).inDay).toBe(1);
  expect(spentInDayBy(later, 'drafts', LOCAL.client)).toBe(1);
  clock.pass(5 * HOUR);
  expect(spent(later, 'drafts', 0).inDay).toBe(0);
  later.close();
});
