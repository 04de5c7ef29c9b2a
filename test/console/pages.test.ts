import { describe, expect, test } from 'vitest';
import { adoptPolicy } from '../../src/actions/adopt.ts';
import { latestEntries } from '../../src/audit/read.ts';
import { idOf } from '../../src/boundary/closed/refs.ts';
import { correctionsOf } from '../../src/vault/corrections.ts';
import { grantFacts } from '../../src/vault/grant-facts.ts';
import { saveInference } from '../../src/vault/inference.ts';
import { logHead } from '../../src/vault/log.ts';
import { messageById } from '../../src/vault/messages.ts';
import { latestRun } from '../../src/vault/runs.ts';
import { PASSPHRASE, signedIn } from '../support/console.ts';
import { policyWith, practice } from '../support/session.ts';

async function opened({ passphrase = false, policy = policyWith() } = {}) {
  const session = await practice({ policy });
  return { ...session, ...(await signedIn(session.workshop, { passphrase })) };
}

const text = ({ html }: { html: string }) => html.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');
const digestIn = ({ html }: { html: string }) => /name="digest" value="(\w+)"/.exec(html)[1];

test('each page of an empty vault says what would fill it', async () => {
  const { get } = await opened();
  expect(text(await get('/'))).toContain('postern import');
  expect(text(await get('/shown'))).toContain('keep this tab beside the chat');
  expect(text(await get('/filings'))).toContain('Ask the session to tidy up');
  expect(text(await get('/runs'))).toContain('postern connect');
  for (const path of ['/m-1', '/t-1', '/p-9', '/a-1', '/x-1', '/f-1', '/runs/9', '/shown/1', '/no'])
    expect((await get(path)).status, path).toBe(404);
});

test("the owner's looking logs nothing, spends nothing and prolongs no run", async () => {
  const { vault, get, call, deliver } = await opened();
  const [ref] = await deliver({ subject: 'Heron' });
  await call('show', { body: `{{${ref}.body}}` });
  const changes = () => vault.column('SELECT total_changes()')[0];
  const before = [changes(), logHead(vault)];
  for (const path of ['/', '/shown', '/search?q=heron', `/${ref}`, '/p-1', '/runs', '/filings'])
    expect((await get(path)).status).toBe(200);
  expect([changes(), logHead(vault)]).toEqual(before);
});

test('search finds by words, pages to the end, and goes to a pasted reference', async () => {
  const { get, deliver, base } = await opened();
  await deliver(...Array.from({ length: 35 }, (_, n) => ({ subject: `Heron ${n}` })), {});
  const first = await get('/search?q=heron');
  const onward = /class="button more" href="([^"]+)"/.exec(first.html)[1].replaceAll('&amp;', '&');
  const second = await get(onward.slice(base.length));
  const subjects = `${text(first)} ${text(second)}`.match(/Heron \d+/g);
  expect([subjects.length, new Set(subjects).size]).toEqual([35, 35]);
  expect(second.html).not.toContain('Show more');
  expect((await get('/search?q=M-3')).headers.location).toBe(`${base}/m-3`);
  for (const odd of ['q=%22+NEAR(*', 'view=constructor', 'after=x&from=-1', 'category=%00'])
    expect((await get(`/search?${odd}`)).status).toBe(200);
});

test("a message's edges read as sentences", async () => {
  const { get, deliver } = await opened();
  const [, reply] = await deliver(
    { sent: true, id: 'q@postern.example', subject: 'A question', at: Date.now() - 120_000 },
    { references: ['q@postern.example'] },
  );
  const page = text(await get(`/${reply}`));
  expect(page).toContain('It is from ada@ada.example');
  expect(page).toContain('It replies to A question');
});

test("a party's page lists the mail that it counts, junk too", async () => {
  const { get, call, deliver } = await opened();
  const [ref] = await deliver({ subject: 'Heron', role: 'junk' });
  const { from } = await call('inspect', { ref });
  expect(text(await get(`/${from}`))).toMatch(/1 message .*Heron/);
});

test('a run lists its refusals, with what the session sent', async () => {
  const { vault, get, call } = await opened();
  await call('overview');
  await call('inspect', { ref: 'm-404' });
  expect(text(await get('/runs'))).toMatch(/2 calls .* 1 refusal/);
  const path = `/runs/${latestRun(vault)}`;
  expect(text(await get(path))).toMatch(/inspect refused: unknown reference .*m-404.* overview \d/);
  expect(text(await get(`${path}?only=refusals`))).not.toContain('overview');
});

describe('a filing past the ceiling', () => {
  async function waiting() {
    const policy = policyWith(({ workflow }) => (workflow.ceilings.filed_messages.per_run = 0));
    const it = await opened({ passphrase: true, policy });
    const refs = await it.deliver({}, {});
    await it.call('file', { refs, move: 'archive' });
    await it.call('file', { refs, flagged: true });
    const state = async () => (await it.call('inspect', { ref: 'f-1' })).state;
    return { ...it, state, digest: digestIn(await it.get('/f-1')) };
  }

  test('takes the passphrase and its own digest, and not a sign-in alone', async () => {
    const { get, post, state, digest } = await waiting();
    await post('/f-1/approve', { digest });
    await post('/f-1/approve', { digest, passphrase: 'wrong' });
    await post('/f-1/approve', { digest, passkey: '{}' });
    await post('/f-1/approve', { digest: digestIn(await get('/f-2')), passphrase: PASSPHRASE });
    expect(await state()).toBe('awaiting_approval');
    const answer = await post('/f-1/approve', { digest, passphrase: PASSPHRASE });
    expect(text(answer)).toContain('Filed 2 messages.');
    expect(await state()).toBe('done');
  });

  test('is rejected without it, for good', async () => {
    const { post, state, digest } = await waiting();
    await post('/f-1/reject');
    const late = await post('/f-1/approve', { digest, passphrase: PASSPHRASE });
    expect(text(late)).toContain('Not done');
    expect(await state()).toBe('rejected');
  });
});

test("naming a contact takes the passphrase, and the session then knows the owner's name for them", async () => {
  const { get, post, call, deliver } = await opened({ passphrase: true });
  const [ref] = await deliver({ from: 'Obey Me <ada@ada.example>' });
  const { from } = await call('inspect', { ref });
  const digest = digestIn(await get(`/${from}`));
  await post(`/${from}/name`, { digest, name: 'Ada' });
  await post(`/${from}/name`, { digest, name: 'a@b.example', passphrase: PASSPHRASE });
  expect((await call('inspect', { ref })).standing).toBe('stranger');
  await post(`/${from}/name`, { digest, name: ' Ada ', passphrase: PASSPHRASE });
  expect((await call('inspect', { ref })).standing).toBe('contact');
  expect((await call('inspect', { ref: from })).contact).toBe('Ada');
});

describe('a correction', () => {
  const facts = {
    category: 'marketing',
    urgency: 'low',
    issue: 'none',
    concerns: 'nothing',
    addressesAi: false,
    confidence: 'high',
    requests: [{ class: 'reply', beneficiary: 'owner' }],
    nonFit: null,
  } as const;

  async function inferred() {
    const it = await opened();
    const [ref] = await it.deliver({});
    const infer = () => saveInference(it.vault, idOf(ref), { state: 'complete', facts });
    infer();
    const correct = (...form: string[][]) => it.post(`/${ref}/correct`, form);
    return { ...it, ref, infer, correct, inspect: () => it.call('inspect', { ref }) };
  }

  test('supersedes the model, outlasts its next reading, and is logged', async () => {
    const { vault, ref, infer, correct, inspect } = await inferred();
    await correct(['category', 'invoice'], ['requests', 'reply'], ['requests', 'payment']);
    const logged = latestEntries(vault, { kind: 'command', limit: 1 })[0].data;
    expect(logged).toMatchObject({
      command: 'correct',
      ref,
      changes: [{ field: 'category', was: 'marketing', value: 'invoice' }, { field: 'requests' }],
    });
    infer();
    expect(await inspect()).toMatchObject({
      category: 'invoice',
      urgency: 'low',
      requests: [{ class: 'reply', beneficiary: 'owner' }, { class: 'payment' }],
    });
  });

  test('is judged by the mandate at once', async () => {
    const { correct, inspect } = await inferred();
    await correct(['requests', 'credential_disclosure']);
    expect((await inspect()).escalation).toMatchObject({ causes: ['outside_mandate'] });
  });

  test('that changes nothing, or names no class, is not kept', async () => {
    const { vault, ref, correct } = await inferred();
    await correct(['category', 'marketing'], ['requests', 'reply']);
    expect(text(await correct(['category', 'obey me']))).toContain('not in the vocabulary');
    expect(correctionsOf(vault, idOf(ref))).toEqual({});
  });

  test('to a class that has left the vocabulary is passed over', async () => {
    const { vault, infer, correct, inspect } = await inferred();
    await correct(['category', 'travel']);
    const without = policyWith(({ vocabulary }) => delete vocabulary.categories.travel);
    adoptPolicy(vault, without);
    expect((await inspect()).category).toBeUndefined();
    infer();
    expect((await inspect()).category).toBe('marketing');
  });

  test('can mark a message as hostile, which its grants then know, and can take that back', async () => {
    const { vault, ref, post } = await inferred();
    const marked = () =>
      grantFacts(vault, policyWith(), messageById(vault, idOf(ref))).markedHostile;
    expect(text(await post(`/${ref}/hostile`, { hostile: 'true' }))).toContain('You marked it');
    expect(marked()).toBe(true);
    await post(`/${ref}/hostile`, { hostile: 'false' });
    expect(marked()).toBeUndefined();
  });
});
