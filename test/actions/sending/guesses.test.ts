// An address can be a one-time code. A right guess at it must look just like a wrong one.
import { expect, test } from 'vitest';
import { bitsOfDay } from '../../../src/vault/bits.ts';
import { setMode } from '../../../src/vault/accounts.ts';
import { previewOf } from '../../../src/vault/draft-preview.ts';
import { sendingPractice } from '../../support/sending.ts';
import { policyWith } from '../../support/session.ts';

const [RIGHT, WRONG] = ['481516@id.example', '234200@id.example'];
const WITH_CODE = 'Your login code is 481516.';
const WITHOUT = 'We have sold 481516 pencils.';
const WORDS = { subject: 'A question', body: 'Is it you?' };

async function office(body: string, domains: string[] = []) {
  const policy = policyWith(({ workflow }) => void (workflow.recipients.domains = domains));
  const made = await sendingPractice({ policy });
  setMode(made.vault, 1, 'draft-only');
  return {
    ...made,
    arrive: async (mail = {}) => {
      const [ref] = await made.deliver({ from: RIGHT, body, ...mail });
      return { ref, from: (await made.call('inspect', { ref })).from };
    },
    /** What the session is told of a draft that goes to Drafts. */
    save: async (request: object) => {
      const ref = await made.draft({ ...WORDS, ...request });
      const state = ref.startsWith('d-') && (await made.submit(ref));
      await made.workshop.courier.round();
      return [ref, state];
    },
    copiesWith: async (words: string) =>
      (await made.call('search', { role: 'drafts', words })).messages.length,
  };
}

/** Each gives what a session sees after it has typed `to`. */
const WAYS: Record<string, (body: string, to: string) => Promise<unknown>> = {
  async 'a reply'(body, to) {
    const { arrive, draft } = await office(body);
    return draft({ kind: 'reply', ref: (await arrive()).ref, to, body: 'Is it you?' });
  },
  async 'a forward'(body, to) {
    const { arrive, draft } = await office(body);
    return draft({ kind: 'forward', ref: (await arrive()).ref, to });
  },
  async "a draft's edges"(body, to) {
    const { arrive, draft, call } = await office(body);
    await arrive();
    return (await call('inspect', { ref: await draft({ kind: 'new', to, ...WORDS }) })).edges;
  },
  async 'the same reply again'(body, to) {
    const { arrive, save } = await office(body);
    const { ref } = await arrive();
    return [await save({ kind: 'reply', ref }), await save({ kind: 'reply', ref, to })];
  },
  async 'the same draft to a reference'(body, to) {
    const { arrive, draft } = await office(body, ['id.example']);
    const { from } = await arrive();
    const drafts = [to, from].map((each) => ({ kind: 'new', to: each, ...WORDS }));
    return [await draft(drafts[0]), await draft(drafts[1])];
  },
  async 'a draft that was made before the message came'(body, to) {
    const { arrive, draft, submit } = await office(body);
    const ref = await draft({ kind: 'new', to, ...WORDS });
    await arrive();
    return submit(ref);
  },
  async "the day's budget"(body, to) {
    const { vault, arrive, draft } = await office(body);
    await arrive();
    await draft({ kind: 'new', to, ...WORDS });
    return bitsOfDay(vault);
  },
  async 'a list of guesses that a sender mailed'(body, to) {
    const { arrive, deliver, save, copiesWith } = await office(body);
    await arrive();
    await deliver({ body: `Write to ${RIGHT} or ${WRONG} today.` });
    await save({ kind: 'new', to });
    return copiesWith('left out');
  },
  async 'the note on a copy, for an address in the text'(body, to) {
    const { arrive, save, copiesWith } = await office(body);
    await arrive({ from: 'no-reply@id.example', body: `${body} Or write to ${RIGHT} today.` });
    await save({ kind: 'new', to });
    return copiesWith('left out');
  },
  async "a copy that quotes the sender's name"(body, to) {
    const { arrive, save, copiesWith } = await office(body);
    const { ref, from } = await arrive();
    await save({ kind: 'reply', ref, body: `Dear {{${from}}}` });
    return copiesWith(to.slice(0, 6));
  },
};

test.each(Object.keys(WAYS))('%s confirms an address, unless it carries a code', async (way) => {
  expect(await WAYS[way](WITHOUT, RIGHT)).not.toEqual(await WAYS[way](WITHOUT, WRONG));
  expect(await WAYS[way](WITH_CODE, RIGHT)).toEqual(await WAYS[way](WITH_CODE, WRONG));
});

test("the sender of a code can be answered, and their address is no one else's to see", async () => {
  const { arrive, draft } = await office(WITH_CODE);
  const { ref, from } = await arrive();
  expect(await draft({ kind: 'reply', ref, cc: 'lawyer', ...WORDS })).toBe('d-1');
  expect(await draft({ kind: 'reply', ref, to: from, ...WORDS })).toBe('d-2');
  expect(await draft({ kind: 'new', to: 'lawyer', body: `{{${from}}}` })).toBe(
    'disclosure_forbidden',
  );
});

test('an address in the text of a code is left out all the same', async () => {
  const { vault, arrive, save } = await office(WITH_CODE);
  await arrive({ from: 'no-reply@id.example', body: `${WITH_CODE} Or write to ${RIGHT} today.` });
  await save({ kind: 'new', to: RIGHT });
  expect(previewOf(vault, 1).recipients).toMatchObject([{ leftOut: true }]);
});
