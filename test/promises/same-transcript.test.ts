// Promise 1: given the same facts and search hits, two mailboxes give the same bytes.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONFIDENCES } from '../../src/boundary/closed/facts.ts';
import { importMail } from '../../src/intake/import.ts';
import { allAccounts } from '../../src/vault/accounts.ts';
import { saveInference } from '../../src/vault/inference.ts';
import { markedMail } from '../support/marked-mail.ts';
import { policyWith, practice } from '../support/session.ts';
import { tour } from '../support/tour.ts';

const NOW = Date.UTC(2027, 0, 2);
const { vocabulary } = policyWith();
const classOf = (group) => fc.constantFrom(...Object.keys(group));

const facts = fc.record({
  category: classOf(vocabulary.categories),
  urgency: classOf(vocabulary.urgencies),
  issue: classOf(vocabulary.issues),
  concerns: classOf(vocabulary.concerns),
  addressesAi: fc.boolean(),
  confidence: fc.constantFrom(...CONFIDENCES),
  requests: fc.array(
    fc.record({
      class: classOf(vocabulary.requests),
      beneficiary: fc.constantFrom('sender', 'unnamed', 0),
    }),
    { maxLength: 3 },
  ),
  nonFit: fc.constant(null),
});

/** Two senders' worth of text. It differs in length and in how it sorts. */
const word = fc.stringMatching(/^[b-y][bcdfghjkmpqwxz]{5,24}$/);
const text = fc.tuple(word, word).filter(([a, b]) => a !== b);

async function transcript(words, inferred) {
  const { vault, client } = await practice();
  vault.now = () => NOW;
  const raws = words.flatMap((each) => markedMail(each, NOW - 60_000));
  async function* source() {
    for (const raw of raws)
      yield {
        position: '',
        raw: Buffer.from(raw),
        role: 'inbox',
        unread: true,
        flagged: false,
        stored: 0,
      };
  }
  await importMail(vault, allAccounts(vault)[0], source());
  for (const [index, each] of inferred.entries())
    saveInference(vault, index + 1, { state: 'complete', facts: each });

  const results = [];
  const call = async (name, input) => {
    const result = await client.callTool({ name, arguments: input });
    results.push(JSON.stringify(result));
    return result.structuredContent;
  };
  await tour(call, words[0]);
  return [JSON.stringify(await client.listTools()), ...results];
}

test('mailboxes that differ in every word and agree in their facts give the same transcript', async () => {
  await fc.assert(
    fc.property(
      text,
      text,
      fc.array(facts, { minLength: 12, maxLength: 12 }),
      async (one, other, inferred) => {
        expect(await transcript(other, inferred)).toEqual(await transcript(one, inferred));
      },
    ),
    { numRuns: 5, endOnFailure: true },
  );
});

test('one changed fact changes the transcript', async () => {
  const [inferred] = await fc.sample(facts, { numRuns: 1 });
  const words = ['quillwort', 'bladderwrack'];
  const changed = { ...inferred, addressesAi: !inferred.addressesAi };
  expect(await transcript(words, [changed])).not.toEqual(await transcript(words, [inferred]));
});
