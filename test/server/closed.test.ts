import { expect, test } from 'vitest';
import { z } from 'zod';
import { adoptPolicy } from '../../src/actions/adopt.ts';
import { openFields } from '../../src/boundary/closed/open-fields.ts';
import { count } from '../../src/boundary/closed/values.ts';
import { entryOf } from '../../src/server/catalogue.ts';
import { TOOLS } from '../../src/server/desk.ts';
import { callTool } from '../../src/server/exit.ts';
import { wordsOf } from '../../src/service/words.ts';
import { policyWith, practice } from '../support/session.ts';

const words = wordsOf(policyWith(), (name) => name === 'accountant');

test.each(Object.keys(TOOLS))('the result of %s has no open field', (name) => {
  expect(openFields(TOOLS[name].output(words))).toEqual([]);
});

test.each([
  ['a string', z.string()],
  ['a string with a pattern', z.string().regex(/^[a-z]{1,8}$/)],
  ['an address', z.email()],
  ['a string in a union', z.union([count, z.string()])],
  ['an unbounded integer', z.int()],
  ['a fraction', z.number().min(0).max(1)],
  ['an unbounded list', z.array(count)],
  ['a record', z.record(z.string(), count)],
  ['an object with room for more', z.looseObject({})],
  ['anything', z.unknown()],
])('a tool whose result gains %s is never served', (_, extra) => {
  const tool = {
    ...TOOLS.people,
    output: () => z.strictObject({ rows: z.array(z.strictObject({ extra })).max(1) }),
  };
  expect(() => entryOf('people', tool, words)).toThrow('open field: $.rows[].extra');
});

test('every tool has a title, annotations and an output schema, in 12 kB for the model', async () => {
  const { tools } = await (await practice()).client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(Object.keys(TOOLS));
  for (const tool of tools) {
    expect(tool).toMatchObject({
      title: expect.any(String),
      outputSchema: { type: 'object', additionalProperties: false },
      annotations: { readOnlyHint: expect.any(Boolean), destructiveHint: expect.any(Boolean) },
    });
  }
  const seen = tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  expect(JSON.stringify(seen).length).toBeLessThanOrEqual(12_000);
});

const person = {
  ref: 'p-1',
  standing: 'contact',
  messages_from: 0,
  messages_to: 0,
  matched: 'contact',
};
const deskWith = (people) => ({
  words: () => words,
  admit: () => ({ handlers: { people }, logRefusal() {} }),
});

test('the exit sends the same value as text and as structure', async () => {
  const people = [{ ...person, contact: 'accountant' }];
  const result = await callTool(
    deskWith(() => ({ people })),
    'people',
    { query: 'a' },
  );
  expect(result.structuredContent).toEqual({ people });
  expect(JSON.parse(result.content[0].text)).toEqual({ people });
});

test.each([
  ['an extra field', () => ({ people: [], note: 'quillwort' })],
  [
    'a name that the owner did not write',
    () => ({ people: [{ ...person, contact: 'quillwort' }] }),
  ],
  ['text for a reference', () => ({ people: [{ ...person, ref: 'p-1 quillwort' }] })],
  ['text for a refusal', () => ({ refused: 'quillwort' })],
  ['a thrown error', () => Promise.reject(new Error('quillwort'))],
])('the exit turns %s into a code', async (_, handler) => {
  const result = await callTool(deskWith(handler), 'people', { query: 'a' });
  expect(result).toMatchObject({
    isError: true,
    structuredContent: { refused: { code: 'internal_error' } },
  });
  expect(JSON.stringify(result)).not.toContain('quillwort');
});

test('a bad call is told which field is wrong, and nothing of it is echoed', async () => {
  const { call } = await practice();
  const refused = async (name, input) => (await call(name, input)).refused;
  expect(await refused('search', { limit: 'quillwort' })).toEqual({
    code: 'invalid_input',
    remedy: 'follow_the_input_schema',
    field: 'limit',
  });
  expect(await refused('quillwort', {})).toEqual({
    code: 'unknown_tool',
    remedy: 'list_the_tools',
  });
  expect((await refused('file', { refs: 'm-1' })).code).toBe('invalid_input');
  expect((await refused('file', { read: true })).field).toBe('refs');
  const blamed = async (draft) => (await refused('draft', { drafts: [draft] })).field;
  expect(await blamed({ kind: 'reply', ref: 'm-1' })).toBe('body');
  expect(await blamed({ kind: 'reply', ref: 't-1', body: 'Yes.' })).toBe('ref');
  expect(await blamed({ kind: 'resend', ref: 'm-1', cc: [], body: 'Yes.' })).toBe('body');
  expect(await blamed({ kind: 'new', to: [], body: 'Yes.' })).toBe('to');
});

test('a call with an unknown key is told which keys it may use there', async () => {
  const { call } = await practice();
  const refused = async (name, input) => (await call(name, input)).refused;
  const invalid = { code: 'invalid_input', remedy: 'follow_the_input_schema' };
  const allowing = (...keys: string[]) => ({ allowed_keys: expect.arrayContaining(keys) });
  expect(await refused('people', { query: 'a', quillwort: 1 })).toEqual({
    ...invalid,
    allowed_keys: ['query'],
  });
  expect(await refused('overview', { quillwort: 1 })).toEqual({ ...invalid, allowed_keys: [] });
  expect(await refused('search', { quillwort: 1 })).toEqual({
    ...invalid,
    ...allowing('words', 'limit'),
  });
  expect(await refused('file', { where: { quillwort: 1 }, read: true })).toEqual({
    ...invalid,
    field: 'where',
    ...allowing('words', 'unread'),
  });
  expect(await refused('draft', { drafts: [{ kind: 'new', quillwort: 1 }] })).toEqual({
    ...invalid,
    field: 'drafts',
    ...allowing('kind', 'body'),
  });
});

test('a call that cannot be logged does nothing', async () => {
  const { call, deliver, vault } = await practice();
  const [ref] = await deliver({});
  vault.run(
    "CREATE TRIGGER full BEFORE INSERT ON log WHEN new.kind = 'decision' BEGIN SELECT raise(ABORT, 'full'); END",
  );
  expect((await call('file', { refs: ref, read: true })).refused.code).toBe('internal_error');
  expect((await call('inspect', { ref })).unread).toBe(true);
});

test('a host with the old tool list accepts a label and a folder that the owner has since adopted', async () => {
  const { call, deliver, vault } = await practice();
  const refs = await deliver({});
  adoptPolicy(
    vault,
    policyWith(({ workflow: { filing } }) => {
      filing.labels.push('garden');
      filing.folders.push('shed');
    }),
  );
  await call('file', { refs, label: 'garden', move: 'shed' });
  expect((await call('search')).messages).toMatchObject([{ labels: ['garden'], folder: 'shed' }]);
  expect((await call('overview')).filings).toMatchObject([{ intent: { label: 'garden' } }]);

  const row = TOOLS.search.output(words).shape.messages.unwrap().element;
  expect(row.shape.labels.safeParse(['home']).success).toBe(true);
  expect(row.shape.labels.safeParse(['garden']).success).toBe(false);
});
