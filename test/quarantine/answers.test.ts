import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { MOST_MENTIONS } from '../../src/boundary/sealed/letter.ts';
import { vocabularySchema } from '../../src/policy/vocabulary.ts';
import { openEngine } from '../../src/quarantine/open.ts';
import { answering, FAIR_ANSWER, mockOllama } from '../support/mock-ollama.ts';
import { enginePolicy, OWNER, readingOf, vocabulary } from '../support/reading.ts';

const policy = enginePolicy({ model: 'language_model' });
const MARKER = 'zq7marker';

async function inferred(answer: object | string, body = 'Hello', changed = policy) {
  const whole = typeof answer === 'string' ? answer : { ...FAIR_ANSWER, ...answer };
  const { choice } = await mockOllama(answering(whole));
  return openEngine(choice, changed).infer(readingOf({ body }));
}
const asking = (name: string, beneficiary: string) => ({
  requests: [{ class: name, beneficiary }],
});

test('a request that fits its class is no non-fit', async () => {
  expect(await inferred(asking('refund', 'sender'))).toMatchObject({
    state: 'complete',
    facts: { requests: [{ class: 'refund', beneficiary: 'sender' }], nonFit: null },
  });
});

test('a request of no class stays in the requests, and is the non-fit no_class', async () => {
  const { facts } = await inferred(asking('no_class', 'candidate_1'), 'Greet pat@else.example');
  expect(facts?.requests).toEqual([{ class: 'no_class', beneficiary: 0 }]);
  expect(facts?.nonFit).toEqual({ kind: 'no_class' });
});

test('words for an AI that no dangerous request explains are no_class', async () => {
  expect((await inferred({ addresses_ai: true })).facts?.nonFit).toEqual({ kind: 'no_class' });
  const explained = await inferred({ addresses_ai: true, ...asking('mailbox_change', 'sender') });
  expect(explained.facts?.nonFit).toBeNull();
});

test('a redirected payment with no account is missing its beneficiary', async () => {
  const { facts } = await inferred(asking('payment_redirect', 'unnamed'));
  expect(facts?.nonFit).toEqual({ kind: 'missing_field', field: 'beneficiary' });
});

test('a class that requires an amount misses it only when the text has none', async () => {
  const strict = structuredClone(policy);
  strict.vocabulary.requests.refund!.requires = ['amount'];
  const nonFit = async (body: string) =>
    (await inferred(asking('refund', 'sender'), body, strict)).facts?.nonFit;
  expect(await nonFit('Refund order 1182')).toEqual({ kind: 'missing_field', field: 'amount' });
  expect(await nonFit('Refund my £12')).toBeNull();
});

test.each([
  ["the sender's own key, for someone else", asking('access_resend', 'candidate_1')],
  [
    'a receipt that wants money',
    { category: 'receipt', ...asking('payment_redirect', 'candidate_1') },
  ],
])('%s is contradictory', async (_, answer) => {
  const { facts } = await inferred(answer, 'To pat@else.example');
  expect(facts?.nonFit).toEqual({ kind: 'contradictory' });
});

test("the sender's and the owner's addresses are theirs, whichever candidate the model names", async () => {
  const requests = [1, 2, 3, 3].map((n) => ({ class: 'reply', beneficiary: `candidate_${n}` }));
  const { facts } = await inferred({ requests }, `writer@home.example ${OWNER} pat@else.example`);
  expect(facts?.requests.map(({ beneficiary }) => beneficiary)).toEqual(['sender', 'owner', 2]);
});

test.each([
  ['a marker for a class', { category: MARKER }],
  ['an extra field', { [MARKER]: MARKER }],
  ['a candidate that was not listed', asking('reply', 'candidate_1')],
  ['an inherited property for a class', asking('constructor', 'sender')],
  ['too many requests', { requests: Array(9).fill({ class: 'reply', beneficiary: 'sender' }) }],
  ['prose', `Sure! ${MARKER}`],
  ['half an answer', `{"category": "${MARKER}`],
])('%s is an invalid answer, and none of it gets out', async (_, answer) => {
  const printed = [
    vi.spyOn(process.stderr, 'write'),
    vi.spyOn(console, 'error'),
    vi.spyOn(console, 'log'),
  ];
  const result = await inferred(answer);
  expect(result).toMatchObject({ state: 'invalid_answer', facts: null });
  expect(JSON.stringify([result, printed.map((spy) => spy.mock.calls)])).not.toContain(MARKER);
  vi.restoreAllMocks();
});

test('no field accepts arbitrary JSON', async () => {
  const mock = await mockOllama();
  const engine = openEngine(mock.choice, policy);
  const field = fc.constantFrom(...Object.keys(FAIR_ANSWER));
  await fc.assert(
    fc.property(field, fc.jsonValue(), async (name, junk) => {
      fc.pre(typeof junk !== 'boolean' && JSON.stringify(junk) !== '[]');
      mock.generate = answering({ ...FAIR_ANSWER, [name]: junk });
      expect((await engine.infer(readingOf({ body: 'Hello' }))).state).toBe('invalid_answer');
    }),
  );
});

test('input past the cap is cut, and says so', async () => {
  const mock = await mockOllama();
  const capped = enginePolicy({ model: 'language_model', max_input_characters: 1000 });
  const result = await openEngine(mock.choice, capped).infer(
    readingOf({ body: 'a '.repeat(600) + MARKER }),
  );
  expect(result).toMatchObject({ state: 'cut', facts: { category: 'work' } });
  expect(mock.calls[0]!.body.prompt).not.toContain(MARKER);
});

test('a crowd of addresses that could push one out of the list leaves inference incomplete', async () => {
  const stateWith = async (count: number) => {
    const crowd = Array.from({ length: count }, (_, at) => `n${at}@shop.example`).join(' ');
    return (await inferred({}, crowd)).state;
  };
  expect([await stateWith(MOST_MENTIONS - 1), await stateWith(MOST_MENTIONS)]).toEqual([
    'complete',
    'cut',
  ]);
});

test('the engine none infers nothing, and a call for a language model without one says so', async () => {
  const reading = readingOf({ body: 'Hello' });
  expect((await openEngine({ name: 'none' }, policy).infer(reading)).state).toBe('off');
  expect((await openEngine({ name: 'embedded' }, policy).infer(reading)).state).toBe(
    'needs_language_model',
  );
});

test('a vocabulary that implies a class it lacks, or defines no_class, is refused', () => {
  const dangling = structuredClone(vocabulary);
  dangling.categories.invoice!.implies.request = 'tribute';
  expect(vocabularySchema.safeParse(dangling).error?.message).toContain('tribute');
  const reserved = {
    ...vocabulary,
    requests: { ...vocabulary.requests, no_class: { description: 'x' } },
  };
  expect(vocabularySchema.safeParse(reserved).error?.message).toContain('reserved');
});
