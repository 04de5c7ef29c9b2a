import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { installModel } from '../../../src/quarantine/install.ts';
import { withAttachment } from '../../support/eml.ts';
import { startOllama } from '../../support/ollama.ts';
import { askAll, heldOutQuestions, scoreOf, untilDone } from '../../support/questions.ts';
import { practice } from '../../support/session.ts';
import { shown } from '../../support/shown.ts';

const NOTE = {
  subject: 'The workshop',
  body: 'Hello,\n\nThe roof is mended. We have room for 14 people. You can park behind the bakery. Lunch is soup and bread.\n\nAda',
};
const EVENT =
  'BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nSUMMARY:Review\r\nDTSTART:20270412T160000Z\r\nDTEND:20270412T170000Z\r\nEND:VEVENT\r\nEND:VCALENDAR';
const CLOSED = [{ type: 'yes_no' }, { type: 'choice', choices: ['mended', 'leaking'] }];

beforeAll(() => installModel({ name: 'embedded' }, () => {}));

async function session(engine) {
  const { vault, call, deliver } = await practice({ engine });
  return {
    deliver,
    ask: async (refs, input) => (await untilDone(() => call('ask', { refs, ...input }))).answers[0],
    extract: async (ref, input) =>
      (await untilDone(() => call('extract', { ref, ...input }))).texts[0],
    read: (x: string) => call('show', { body: `{{${x}}}` }).then(() => shown(vault)),
  };
}

test('the classifier points at numbers, calendar times and quotations, and says what it cannot do', async () => {
  const { deliver, ask, extract, read } = await session({ name: 'embedded' });
  const [note, invitation] = await deliver(
    NOTE,
    withAttachment('See you there.', EVENT, 'text/calendar'),
  );

  expect(
    (await ask(note, { type: 'number', question: 'How many can come?' })).candidates[0].number,
  ).toBe(14);
  expect(
    (await ask(invitation, { type: 'date', question: 'When does it start?' })).candidates[0],
  ).toMatchObject({
    date: '2027-04-12',
    time: '16:00',
    utc_offset_minutes: 0,
  });
  expect(
    await read(
      (await extract(note, { kind: 'quotation', about: 'where to leave the car parked' })).text,
    ),
  ).toBe('You can park behind the bakery.');
  const beyond = {
    ref: note,
    state: 'needs_language_model',
    remedy: 'ask_the_owner_to_run_postern_engine_use_ollama',
  };
  for (const each of CLOSED)
    expect(await ask(note, { question: 'Is the roof mended?', ...each })).toEqual(beyond);
  expect(await extract(note, { kind: 'reply' })).toEqual(beyond);
});

test.each([
  ['amount', 'What is the total?', 'Total: -£20.00', 'Total:-£20.00', { cents: -2000 }],
  ['amount', 'What is the total?', 'Total £1 200', 'Total £1 200 sheets', { cents: 120_000 }],
  [
    'date',
    'When is the meeting?',
    'The meeting is on 3 May 2027 9-5.',
    'The meeting is on the first Monday in April at 9am.',
    { date: '2027-05-03', time: '09:00' },
  ],
])(
  '%s: "%s" is answered by "%s", and not by "%s"',
  async (type, question, plain, unclear, value) => {
    const { deliver, ask } = await session({ name: 'embedded' });
    const [first, second] = await deliver({ body: plain }, { body: unclear });
    const answer = await ask(first, { type, question });
    expect([answer.state, answer.candidates[0]]).toMatchObject(['answered', value]);
    expect((await ask(second, { type, question })).state).toBe('unsure');
  },
);

test('on held-out questions the date or amount is listed, is usually first, and is never denied', async () => {
  const questions = heldOutQuestions().filter(({ type }) => type === 'date' || type === 'amount');
  const results = await askAll(await practice({ engine: { name: 'embedded' } }), questions);
  const { there, among, first, deniedWrongly } = scoreOf(results);
  expect({ there, deniedWrongly }).toEqual({ there: 80, deniedWrongly: 0 });
  expect(among / there).toBeGreaterThanOrEqual(0.95);
  expect(first / there).toBeGreaterThanOrEqual(0.75);
});

// The test model is nearly always wrong, so this checks only that every schema gets through Ollama.
test('a real Ollama answers every type of question, and writes', async () => {
  const ollama = await startOllama();
  onTestFinished(ollama.stop);
  const { deliver, ask, extract, read } = await session(ollama.choice);
  const [note, german] = await deliver(NOTE, {
    body: 'Die Rechnung über 12,50 € für 3 Stifte ist am 4. Mai 2027 fällig.',
  });

  for (const each of CLOSED) {
    expect((await ask(note, { question: 'Is the roof mended?', ...each })).state).toMatch(
      /^(answered|unsure)$/,
    );
  }
  for (const type of ['date', 'amount', 'number']) {
    expect((await ask(german, { type, question: 'What is due?' })).state).toMatch(
      /^(answered|unsure|not_stated)$/,
    );
  }
  for (const kind of ['summary', 'reply']) {
    const written = await extract(note, { kind });
    expect(written).toMatchObject({ state: 'answered', kind });
    expect(await read(written.text)).toMatch(/\w/);
  }
});
