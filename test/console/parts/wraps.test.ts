import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitAtWraps } from '../../../src/console/parts/wraps.ts';

const FULL = 'The committee met on Tuesday and agreed that the roof should be mended';

test('a full line that runs on is a wrap, and the end of a paragraph is not', () => {
  expect(splitAtWraps(`Dear all,\n${FULL}\r\nsoon.\n\n${FULL}\n\nAda`)).toEqual([
    `Dear all,\n${FULL}`,
    `soon.\n\n${FULL}\n\nAda`,
  ]);
});

test.for([
  ['an address', '4 Mill Lane\nAshford'],
  ['a list', `${FULL}\n- tiles\n${FULL}\n2. gutters`],
  ['a label', `${FULL}\nTotal due: 40`],
  ['a quotation', `> ${FULL}\nAgreed.\n${FULL}\n> Good.`],
  ['columns', `Tiles, with the battens that they hang from, and the nails       40\nGutters  9`],
  ['lines that nobody wrapped', `${FULL} ${FULL}\nAda`],
])('the breaks of %s stay', ([, text]) => {
  expect(splitAtWraps(text)).toEqual([text]);
});

test('nothing is lost, added or moved', async () => {
  const unit = fc.constantFrom(FULL, '\n', '\n', ' ', '>', 'word', '\u202e');
  await fc.assert(
    fc.property(fc.string({ unit }), (text) => splitAtWraps(text).join('\n') === text),
  );
});
