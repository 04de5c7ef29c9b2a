import { expect, test } from 'vitest';
import { MINUTE } from '../../src/boundary/closed/durations.ts';
import { practice } from '../support/session.ts';

test('a word with few hits and one with many both give every hit, newest first', async () => {
  const { call, deliver } = await practice();
  const now = Date.now();
  // Stored newest first, as a sync does. Only "quillwort" is past what counts as few.
  const mails = Array.from({ length: 310 }, (_, at) => ({
    at: now - (at + 1) * MINUTE,
    body: at < 300 ? 'quillwort bladderwrack' : 'quillwort',
  }));
  const refs = await deliver(...mails);
  for (const [words, hits] of [
    ['bladderwrack', 300],
    ['quillwort', 310],
  ] as const) {
    const first = await call('search', { words, limit: 200 });
    const rest = await call('search', { words, limit: 200, cursor: first.cursor });
    expect([...first.messages, ...rest.messages].map(({ ref }) => ref)).toEqual(
      refs.slice(0, hits),
    );
  }
});
