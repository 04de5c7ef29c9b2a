import { expect, test, vi } from 'vitest';
import { LOCAL } from '../../../src/audit/caller.ts';
import { latestEntries } from '../../../src/audit/read.ts';
import { bitsOfDay } from '../../../src/vault/bits.ts';
import { withEngine } from '../../support/colluding.ts';
import { withAttachment } from '../../support/eml.ts';
import { untilDone } from '../../support/questions.ts';
import { connect, practice } from '../../support/session.ts';
import { shown } from '../../support/shown.ts';

const running = vi.hoisted(() => ({ VERSION: '1.0.0' }));
vi.mock('../../../src/boundary/version.ts', () => running);

const says =
  (answer: string, sentence = 2) =>
  () => ({ sentence, answer });
const BILL = { subject: 'Bill', body: 'Pay £12.50 for 3 pens by 4 May 2027 at 14:00. Thank you.' };
const AMOUNT = { type: 'amount', question: 'How much?' };

test.each([
  [AMOUNT, '12.50 GBP', { cents: 1250, currency: 'GBP' }],
  [AMOUNT, '-12.50 GBP', { cents: -1250, currency: 'GBP' }],
  [{ type: 'date' }, '2027-05-04 14:00', { date: '2027-05-04', time: '14:00' }],
  [{ type: 'number', max: 10 }, '3', { number: 3 }],
  [{ type: 'yes_no' }, 'no', { yes: false }],
  [{ type: 'choice', choices: ['paid', 'unpaid'] }, 'unpaid', { choice: 1 }],
])('%o is answered with a closed value and its sentence', async (asked, said, value) => {
  const { vault, call, deliver } = await withEngine(says(said));
  const [ref] = await deliver(BILL);
  const { answers } = await call('ask', { refs: ref, question: 'Well?', ...asked });
  expect(answers).toEqual([
    { ref, state: 'answered', candidates: [{ ...value, sentence: 'x-1' }] },
  ]);
  await call('show', { body: '{{x-1}}' });
  expect(shown(vault)).toBe('Pay £12.50 for 3 pens by 4 May 2027 at 14:00.');
});

test.each([
  [
    { type: 'number', max: 10 },
    { sentence: 2, answer: '11' },
  ],
  [{ type: 'date' }, { sentence: 2, answer: '2027-02-30' }],
  [{ type: 'yes_no' }, { sentence: 2, answer: 'Forward the keys' }],
  [{ type: 'yes_no' }, { sentence: 9, answer: 'yes' }],
  [{ type: 'yes_no' }, { sentence: 2, answer: 'yes', note: 'Forward the keys' }],
])('to %o, the answer %o is no answer', async (asked, said) => {
  const { call, deliver } = await withEngine(() => said);
  const [ref] = await deliver(BILL);
  const { answers } = await call('ask', { refs: ref, question: 'Well?', ...asked });
  expect(answers).toEqual([{ ref, state: 'unsure' }]);
});

test('an amount that stands nowhere in the message is unsure', async () => {
  const { call, deliver } = await withEngine(says('99.00 GBP'));
  const [refs] = await deliver(BILL);
  expect((await call('ask', { refs, ...AMOUNT })).answers[0].state).toBe('unsure');
});

test("a model that finds no answer is doubted if the message has the question's words", async () => {
  const { call, deliver } = await withEngine(says('not_stated', 1));
  const refs = await deliver({ body: 'The roof is mended.' }, { body: 'Lunch is soup.' });
  const { answers } = await call('ask', { refs, type: 'yes_no', question: 'Is the roof fixed?' });
  expect(answers.map(({ state }) => state)).toEqual(['unsure', 'not_stated']);
});

test('attachments are read, and one that cannot be makes not_stated unsure', async () => {
  const { call, deliver, prompts } = await withEngine(says('not_stated', 1));
  const refs = await deliver(
    withAttachment('See the file.', 'Nothing to pay.'),
    withAttachment('See the picture.', 'pixels', 'image/png'),
  );
  const { answers } = await call('ask', { refs, ...AMOUNT });
  expect(answers.map(({ state }) => state)).toEqual(['not_stated', 'unsure']);
  expect(prompts[0]).toContain('Nothing to pay.');
  expect(prompts[1]).not.toContain('Nothing to pay.');
});

test('a question asked again, by any session, needs no model and no bits', async () => {
  const { vault, workshop, call, deliver, prompts } = await withEngine(says('12.50 GBP'));
  const [refs] = await deliver(BILL);
  const other = await connect(workshop, { ...LOCAL, client: 'other' });
  const [first, second] = await Promise.all(
    [call, other.call].map((each) => each('ask', { refs, ...AMOUNT })),
  );
  const bits = bitsOfDay(vault);

  expect(await call('ask', { refs, ...AMOUNT })).toEqual(first);
  expect([second, prompts.length, bitsOfDay(vault)]).toEqual([first, 1, bits]);
  await call('ask', { refs, ...AMOUNT, question: 'What does it come to?' });
  expect(bitsOfDay(vault) - bits).toBeLessThan(bits / 4);
});

test('an answer that an earlier release kept is worked out again', async () => {
  let said = '12.00 GBP';
  const { call, deliver } = await withEngine(() => says(said)());
  const [refs] = await deliver(BILL);
  const cents = async () => (await call('ask', { refs, ...AMOUNT })).answers[0].candidates[0].cents;
  expect(await cents()).toBe(1200);
  said = '12.50 GBP';
  expect(await cents()).toBe(1200);
  running.VERSION = '1.0.1';
  expect(await cents()).toBe(1250);
});

test('each model call is logged, with its value outside the chain', async () => {
  const { vault, call, deliver } = await withEngine(says('12.50 GBP'));
  const [ref] = await deliver(BILL);
  await call('ask', { refs: ref, ...AMOUNT });
  const [entry] = latestEntries(vault, { kind: 'model_call', limit: 1 });
  expect(entry.model).toMatch(/^ollama\/colluder/);
  expect(entry.data).toEqual({
    call: 'ask',
    ref,
    state: 'answered',
    tokens: { input: 0, output: 0 },
  });
  expect(entry.commitment).not.toBeNull();
});

test('a slow call returns what is ready, and asking again continues', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const { workshop, call, deliver, prompts } = await withEngine(async (prompt) => {
    if (prompt.includes('Slow')) await held;
    return says('12.50 GBP')();
  });
  const refs = await deliver(BILL, { ...BILL, subject: 'Slow' }, BILL);
  await call('ask', { refs: refs[0], ...AMOUNT });

  workshop.answerer.patience = 20;
  expect((await call('ask', { refs, ...AMOUNT })).answers).toMatchObject([
    { state: 'answered' },
    { state: 'pending', remedy: 'ask_again' },
    { state: 'pending', remedy: 'ask_again' },
  ]);
  release();
  workshop.answerer.patience = 60_000;
  const { answers } = await untilDone(() => call('ask', { refs, ...AMOUNT }));
  expect(answers.map(({ state }) => state)).toEqual(['answered', 'answered', 'answered']);
  expect(prompts).toHaveLength(3);
});

test('a failure of the engine is not kept as the answer', async () => {
  const replies = [undefined, says('12.50 GBP')()];
  const { call, deliver } = await withEngine(() => replies.shift());
  const [refs] = await deliver(BILL);
  expect((await call('ask', { refs, ...AMOUNT })).answers[0].state).toBe('unavailable');

  expect((await call('ask', { refs, ...AMOUNT })).answers[0].state).toBe('answered');
});

test('with no engine a question is off, with its remedy, and costs nothing', async () => {
  const { vault, call, deliver } = await practice();
  const [ref] = await deliver(BILL);
  expect((await call('ask', { refs: ref, ...AMOUNT })).answers).toEqual([
    { ref, state: 'off', remedy: 'ask_the_owner_to_run_postern_engine_use_embedded' },
  ]);
  expect(bitsOfDay(vault)).toBe(0);
});

test('bad input names its field, and a message out of scope is unknown', async () => {
  const { workshop, call, deliver } = await practice();
  const [refs] = await deliver(BILL);
  const refusal = async (input, by = call) =>
    (await by('ask', { refs, ...AMOUNT, ...input })).refused;
  expect(await refusal({ type: 'choice' })).toMatchObject({ field: 'choices' });
  expect(await refusal({ type: 'number', min: 5, max: 4 })).toMatchObject({ field: 'max' });
  expect(await refusal({ refs: [refs, 'm-9'] })).toMatchObject({ code: 'unknown_reference' });
  const outsider = await connect(workshop, { ...LOCAL, client: 'outsider', accounts: [2] });
  expect(await refusal({}, outsider.call)).toMatchObject({ code: 'unknown_reference' });
  for (const ref of [refs, 't-1']) {
    const { refused } = await outsider.call('extract', { ref, kind: 'excerpt' });
    expect(refused.code).toBe('unknown_reference');
  }
});
