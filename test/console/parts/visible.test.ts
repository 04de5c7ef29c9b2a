import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { spelledOut } from '../../../src/console/parts/visible.ts';

test.for([
  ['invoice\u202efdp.exe', 'invoice[U+202E right-to-left override]fdp.exe'],
  ['a\u200b\u200b\u202eb', 'a[U+202E right-to-left override and 2 more]b'],
  ['pay\u200dpal', 'pay[U+200D]pal'],
  ['hi\u{e0041}\u{e0042}', 'hi[U+E0041 and 1 more]'],
  ['\u3164\u001b[2J\r', '[U+3164 and 1 more][2J[U+000D]'],
  [`e${'\u0301'.repeat(50)}`, `e${'\u0301'.repeat(4)}[U+0301 and 45 more]`],
])('what takes no room or reorders is named: %j', ([text, shown]) => {
  expect(spelledOut(text)).toBe(shown);
});

test.for(['👩🏽‍💻 ❤️ 1️⃣ 🏳️‍🌈', 'می‌خواهم', 'שלום', 'Tiếng Việt'.normalize('NFD'), 'a\tb\nc'])(
  'ordinary writing is left alone: %j',
  (text) => expect(spelledOut(text)).toBe(text),
);

test('no direction control is ever left in', async () => {
  const unit = fc.constantFrom(
    ...'a\u0627❤\ufe0f\u200d\u200f\u202a\u202d\u202e\u2066\u2069\u061c'.split(''),
  );
  await fc.assert(
    fc.property(fc.string({ unit }), (text) => !/\p{Bidi_Control}/u.test(spelledOut(text))),
  );
});
