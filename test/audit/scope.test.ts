// A client that holds one account is shown two vaults which differ in everything else.
import { expect, test } from 'vitest';
import type { Scope } from '../../src/audit/caller.ts';
import { latestEntries } from '../../src/audit/read.ts';
import { refOf, REF_KINDS } from '../../src/boundary/closed/refs.ts';
import { TOOLS } from '../../src/server/desk.ts';
import { allAccounts, insertAccount } from '../../src/vault/accounts.ts';
import { consolePort } from '../../src/vault/console-address.ts';
import { firstIdOf } from '../../src/vault/mint.ts';
import { replay } from '../../src/views/replay.ts';
import { approve, drafting, sendingPractice } from '../support/sending.ts';
import { connect, deliver } from '../support/session.ts';
import { tour } from '../support/tour.ts';

const NOW = Date.UTC(2027, 0, 2, 12);
const at = NOW - 3_600_000;
const OTHER = 'owner@firm.example';

const MINE = [
  {
    at,
    id: 'first@ada.example',
    from: 'Ada <ada@ada.example>',
    subject: 'Picnic',
    body: 'A picnic?',
  },
  { at, id: 'second@bo.example', from: 'bo@bo.example', references: ['merger@firm.example'] },
  { at, id: 'third@lookalike.example', from: 'Cy Price <cy@c1ient.example>' },
];

/** It shares senders, words and Message-IDs with the first, and knows people whom that does not. */
const THEIRS = [
  {
    at,
    to: OTHER,
    id: 'merger@firm.example',
    from: 'Ada Secret <ada@ada.example>',
    body: 'Picnic merger',
  },
  { at, to: OTHER, from: 'Cy Price <cy@client.example>', references: ['first@ada.example'] },
  {
    at,
    sent: true,
    from: OTHER,
    to: 'cy@client.example, bo@bo.example',
    references: ['second@bo.example'],
  },
];

async function office(busy: boolean) {
  const local = await sendingPractice();
  const { vault, workshop, call } = local;
  vault.now = () => NOW;
  consolePort.write(vault, 7000);
  const [first] = allAccounts(vault);
  const name = busy ? 'firm' : 'idle';
  const second = insertAccount(vault, { ...first, name, address: OTHER });
  if (busy) {
    const refs = await deliver(vault, THEIRS, second);
    await call('file', { refs, label: 'important' });
    await call('escalate', { ref: refs[0], reason: 'urgent' });
    await call('search', { words: 'picnic' });
    const reply = (body) => local.submitted({ kind: 'reply', ref: refs[0], body });
    approve(vault, await reply('Sent.'));
    await reply('Waiting.');
    await workshop.courier.round();
  }
  await deliver(vault, MINE, first);
  return workshop;
}

async function transcript(busy: boolean, accounts: Scope['accounts']) {
  const host = await connect(await office(busy), { client: 'web', accounts, highestMode: 'send' });
  const calls = [{ name: 'tools/list', result: await host.client.listTools() }];
  const call = async (name, input) => {
    calls.push({ name, input, result: await host.call(name, input) });
    return calls.at(-1).result;
  };

  for (const ref of REF_KINDS.map((kind) => refOf(kind, firstIdOf(2)))) {
    for (const name of ['inspect', 'undo']) await call(name, { ref });
    for (const field of ['from', 'to', 'thread', 'cursor']) await call('search', { [field]: ref });
    await call('show', { body: ref.startsWith('m') ? `{{${ref}.body}}` : `{{${ref}}}` });
    await call('file', { refs: ['m-1', ref], flagged: true });
    await call('escalate', { ref, reason: 'urgent' });
    await call('submit', { refs: ref });
    await call('ask', { refs: ['m-1', ref], question: 'When is it?', type: 'date' });
    await call('extract', { ref, kind: 'excerpt' });
    for (const request of [
      { kind: 'reply', ref },
      { kind: 'new', to: ref },
      { kind: 'new', to: 'lawyer', attach: ref },
    ])
      await call('draft', { drafts: [{ ...request, body: 'Hello' }] });
  }
  for (const word of ['merger', 'secret', 'cy@client.example', OTHER, 'firm']) {
    await call('search', { words: word });
    await call('search', { account: word, group_by: 'from' });
    await call('people', { query: word });
    await call('file', { where: { words: word }, read: true });
    await call('draft', { drafts: [{ kind: 'new', from: word, to: 'lawyer', body: 'Hello' }] });
  }
  for (const to of ['cy@client.example', 'bo@bo.example']) {
    await drafting(call).submitted({ kind: 'forward', ref: 'm-1', to });
    await drafting(call).submitted({ kind: 'new', to, body: 'Hello' });
  }
  await call('search', { unanswered: true, account: 'practice' });
  if (accounts !== 'all') await tour(call, 'picnic');
  return calls;
}

test('a client scoped to one account learns nothing of another, by reference, search or count', async () => {
  const [idle, busy] = [await transcript(false, [1]), await transcript(true, [1])];
  expect(busy).toEqual(idle);
  expect(busy.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(TOOLS)));
});

test('the same calls do tell the vaults apart for a client that holds both accounts', async () => {
  const [idle, busy] = [await transcript(false, 'all'), await transcript(true, 'all')];
  const differing = busy.filter(
    (call, index) => JSON.stringify(call) !== JSON.stringify(idle[index]),
  );
  expect(differing.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      'inspect',
      'ask',
      'extract',
      'search',
      'people',
      'show',
      'file',
      'undo',
      'draft',
      'submit',
    ]),
  );
});

test("a client cannot trace or submit another's draft that quotes an account beyond its scope", async () => {
  const { vault, workshop, draft } = await sendingPractice();
  const firm = insertAccount(vault, { ...allAccounts(vault)[0], name: 'firm', address: OTHER });
  const [secret] = await deliver(vault, [{ to: OTHER, body: 'Merger' }], firm);
  const body = `{{${secret}.body}}`;
  const ref = await draft({ kind: 'new', from: 'practice', to: 'lawyer', subject: 'See', body });
  const scope: Scope = { client: 'narrow', accounts: [1], highestMode: 'draft-only' };
  const { call } = await connect(workshop, scope);

  expect(JSON.stringify(await call('inspect', { ref }))).not.toContain(secret);
  // In Drafts, its text would be within this client's reach.
  expect(await drafting(call).submit(ref)).toBe('unknown_reference');
});

test("a read-only client cannot withdraw another's draft or filing", async () => {
  const { vault, workshop, call, submitted, deliver: arrive } = await sendingPractice();
  const [code] = await arrive({ body: 'Your sign-in code is 481516.' });
  const refs = [
    await submitted({ kind: 'new', to: 'lawyer', subject: 'Lease', body: 'Could we talk?' }),
    (await call('file', { refs: [code], move: 'archive' })).ref,
  ];
  const reader = await connect(workshop, { client: 'r', accounts: [1], highestMode: 'read-only' });
  for (const ref of refs) {
    expect((await reader.call('inspect', { ref })).open).toEqual([]);
    expect((await reader.call('undo', { ref })).refused?.code).toBe('mode_forbids');
    expect((await call('undo', { ref })).state).toBe('withdrawn');
  }
  const { decisions } = replay(vault, latestEntries(vault, { limit: -1 }));
  expect(decisions.filter(({ logged }) => logged.gate === 'mode')).toMatchObject([
    { reproduced: true },
    { reproduced: true },
  ]);
});
