import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR } from '../../src/boundary/closed/durations.ts';
import { practice } from '../support/session.ts';

const hoursAgo = (hours) => Date.now() - hours * HOUR;

test('mail falls into the same threads in whatever order it arrives', async () => {
  const { call, deliver } = await practice();
  // Each names only its parent. c and d answer a message that never arrived.
  const parents = {
    a: null,
    a1: 'a',
    a2: 'a1',
    a3: 'a2',
    b: null,
    b1: 'b',
    c: 'lost',
    d: 'lost',
    both: 'b1',
  };
  const names = Object.keys(parents);
  let round = 0;
  await fc.assert(
    fc.property(fc.shuffledSubarray(names, { minLength: names.length }), async (order) => {
      round += 1;
      const id = (name) => `${name}.${round}@mail.example`;
      const cites = (name) => [name === 'both' && 'a1', parents[name]].filter(Boolean).map(id);
      const refs = await deliver(
        ...order.map((name) => ({ id: id(name), references: cites(name) })),
      );
      const threads = {};
      for (const name of names) {
        const { thread } = await call('inspect', { ref: refs[order.indexOf(name)] });
        (threads[thread] ??= []).push(name);
      }
      expect(Object.values(threads)).toEqual([
        ['a', 'a1', 'a2', 'a3'],
        ['b', 'b1', 'both'],
        ['c', 'd'],
      ]);
    }),
    { numRuns: 10 },
  );
});

test('messages that cite each other in a circle make one thread', async () => {
  const { call, deliver } = await practice();
  await deliver(
    { id: 'a@x.example', references: ['b@x.example'] },
    { id: 'b@x.example', references: ['a@x.example', 'b@x.example'] },
  );
  expect((await call('search', { group_by: 'thread' })).groups).toEqual([
    { value: expect.any(String), count: 2 },
  ]);
});

test('a forged References or From puts nobody on a thread and answers nothing', async () => {
  const { call, deliver } = await practice();
  const references = ['q@postern.example'];
  const [question, outsider, forged] = await deliver(
    { sent: true, id: references[0], at: hoursAgo(4) },
    { from: 'eve@eve.example', references, at: hoursAgo(3) },
    { forged: true, references, at: hoursAgo(2) },
  );
  const owed = async () =>
    (await call('search', { role: 'sent', unanswered: true })).messages.map(({ ref }) => ref);
  for (const ref of [outsider, forged]) {
    expect(await call('inspect', { ref })).toMatchObject({
      sender_on_thread: false,
      spoke_last: 'outsider',
    });
  }
  expect(await owed()).toEqual([question]);

  const [answer] = await deliver({ references, at: hoursAgo(1) });
  const facts = await call('inspect', { ref: answer });
  expect(facts).toMatchObject({ sender_on_thread: true, spoke_last: 'party' });
  expect(facts.edges).toContainEqual({ verb: 'concerns', ref: question });
  expect(await owed()).toEqual([]);
});

test("claiming another's Message-ID does not draw its replies away", async () => {
  const { call, deliver } = await practice();
  const [original, , reply] = await deliver(
    { id: 'a@x.example', at: hoursAgo(3) },
    {
      id: 'a@x.example',
      from: 'eve@eve.example',
      references: ['other@eve.example'],
      at: hoursAgo(2),
    },
    { sent: true, references: ['a@x.example'], at: hoursAgo(1) },
  );
  expect((await call('inspect', { ref: reply })).edges).toContainEqual({
    verb: 'replies_to',
    ref: original,
  });
});

test("a message's time is the server's, whatever its Date says", async () => {
  const { call, deliver } = await practice();
  const [ref] = await deliver({
    at: Date.UTC(2026, 0, 2, 3, 4, 5),
    headers: ['Date: Fri, 1 Jan 2038 00:00:00 +0000'],
  });
  expect((await call('inspect', { ref })).received).toBe('2026-01-02T03:04:05Z');
});
