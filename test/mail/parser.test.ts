import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { inspect } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { Sealed, unseal } from '../../src/boundary/sealed/sealed.ts';
import { LIMITS } from '../../src/mail/limits.ts';
import { Parser } from '../../src/mail/parser.ts';
import { html, multipart, rawMail } from '../support/raw-mail.ts';

const parser = new Parser({ seconds: 60 });
afterAll(() => parser.close());

const outcome = async (raw, by = parser) =>
  (await by.parse(Buffer.from(raw), null)).refusal ?? 'ok';
const sealed = (mail) => new Sealed(rawMail(mail), { source: 'mail', readers: [] });
const attached = (type, content) => [
  `${type}\nContent-Disposition: attachment\nContent-Transfer-Encoding: base64`,
  Buffer.from(content).toString('base64'),
];

test('a result prints none of the sender’s text, and names who has read it', async () => {
  const result = await parser.parse(rawMail({ subject: 'zebra' }), null);
  expect(unseal(result.mail.letter).subject).toBe('zebra');
  expect(inspect(result, { depth: 9 }) + JSON.stringify(result)).not.toContain('zebra');
  expect(result.mail.letter.provenance.readers).toEqual(['ada@shop.example', 'owner@home.example']);
});

test('a message reads alike however it was saved', async () => {
  const clean = rawMail({ body: 'One.\n\nTwo.' }).toString();
  const fromLine = 'From ada@shop.example Sat Jan  2 10:00:00 2027\n';
  const saved = [
    clean,
    `\ufeff${clean}`,
    clean.trimEnd(),
    clean.replaceAll('\n', '\r'),
    `\ufeff${fromLine}${clean}\n`.replaceAll('\n', '\r\n'),
    `${clean}!`,
  ];
  const [first, ...others] = await Promise.all(
    saved.map(async (text) => {
      const { mail } = await parser.parse(Buffer.from(text), null);
      return [mail.digest, mail.size, unseal(mail.letter)];
    }),
  );
  expect(others.pop()[0]).not.toBe(first[0]);
  for (const other of others) expect(other).toEqual(first);
});

test('windows-1252 keeps its euro sign and curly quotes', async () => {
  const mail = {
    type: 'text/plain; charset=windows-1252',
    headers: ['Content-Transfer-Encoding: quoted-printable'],
    body: '=93=805=94',
  };
  expect(unseal((await parser.parse(rawMail(mail), null)).mail.letter).body).toBe('“€5”');
});

const levels = (count, each) => Array.from({ length: count }, (_, at) => each(at)).join('');
const nested = (depth) =>
  `Subject: x\n${levels(depth, (at) => `Content-Type: multipart/mixed; boundary=b${at}x\n\n--b${at}x\n`)}\nHi`;
const forwarded = (depth) =>
  `${levels(depth, () => 'Subject: x\nContent-Type: message/rfc822\n\n')}Subject: x\n\nHi`;

test.each([
  ['nothing', 'empty', () => ' \r\n'],
  ['a shopping list', 'not_mail', () => 'Note: eggs\nmilk'],
  ['too many bytes', 'too_large', () => Buffer.alloc(LIMITS.bytes + 1)],
  ['too many headers', 'too_large', () => rawMail({ subject: 'x'.repeat(LIMITS.headerBytes) })],
  [
    'too many parts',
    'too_large',
    () => rawMail(multipart('mixed', ...Array(LIMITS.parts).fill(['text/plain', 'x']))),
  ],
  ['parts at the nesting limit', 'ok', () => nested(LIMITS.mimeDepth)],
  ['parts past it', 'too_deep', () => nested(LIMITS.mimeDepth + 1)],
  ['forwards past it', 'too_deep', () => forwarded(LIMITS.mimeDepth + 1)],
  ['HTML at its nesting limit', 'ok', () => rawMail(html('<div>x'.repeat(LIMITS.htmlDepth)))],
  ['HTML past it', 'too_deep', () => rawMail(html('<div>x'.repeat(LIMITS.htmlDepth + 1)))],
])('%s gives %s', async (_, expected, make) => {
  expect(await outcome(make())).toBe(expected);
});

test('a message that hangs the parser costs only itself', { timeout: 60_000 }, async () => {
  using impatient = new Parser({ seconds: 6 });
  const children = [];
  const note = (started) => children.push(started.process);
  subscribe('child_process', note);
  expect(await outcome(rawMail(), impatient)).toBe('ok');
  unsubscribe('child_process', note);
  // No message is known to hang it, so it is frozen before it gets the next two.
  children[0].kill('SIGSTOP');
  const outcomes = await Promise.all([rawMail(), rawMail()].map((raw) => outcome(raw, impatient)));
  expect(outcomes).toEqual(['too_slow', 'ok']);
});

// Quadratic work on any of these would pass even this parser's generous cap.
test.each([' ', '> a\n', '1 ', 'a@', 'a.', '\u0301\u0316', '\u200b', '<style ', '<!--a b-->'])(
  'half a megabyte of %j is read as text and as HTML',
  { timeout: 130_000 },
  async (unit) => {
    const body = `code x${unit.repeat(2 ** 19 / unit.length)}x`;
    expect([await outcome(rawMail({ body })), await outcome(rawMail(html(body)))]).toEqual([
      'ok',
      'ok',
    ]);
  },
);

test('a message is not blamed for a parent that was busy', { timeout: 60_000 }, async () => {
  const impatient = new Parser({ seconds: 6 });
  await outcome(rawMail(), impatient);
  await new Promise(setImmediate);
  const answer = outcome(rawMail(), impatient);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 6100);
  expect(await answer).toBe('ok');
  impatient.close();
});

test('closing answers every call that still waits', async () => {
  const closing = new Parser();
  const large = rawMail({ body: 'x'.repeat(20 * 2 ** 20) });
  const outcomes = Promise.all([outcome(large, closing), outcome(large, closing)]);
  closing.close();
  expect(await outcomes).toEqual(['unreadable', 'unreadable']);
});

test('an attachment comes back byte for byte', async () => {
  const bytes = Uint8Array.from({ length: 256 }, (_, at) => at);
  const raw = sealed(multipart('mixed', ['text/plain', 'Hi'], attached('image/png', bytes)));
  expect([...unseal(await parser.attachment(raw, 0))]).toEqual([...bytes]);
  expect(await parser.attachment(raw, 1)).toBeNull();
});

const pdf = (text) => `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <<>> stream
BT /F 12 Tf 50 700 Td (${text}) Tj ET
endstream endobj
trailer <</Root 1 0 R>>`;

async function textsOf(...parts) {
  const texts = await parser.attachmentTexts(sealed(multipart('mixed', ...parts)));
  return texts.map((each) => ({ ...each, text: unseal(each.text) }));
}

test(
  'attachments give their text, and a broken one costs only itself',
  { timeout: 60_000 },
  async () => {
    const texts = await textsOf(
      attached('image/png', 'x'),
      attached('application/pdf', pdf('Total 48.20')),
      attached('application/pdf', 'broken'),
      attached('text/plain', '\ufeffYour login code is 482913\r\n'),
      attached('text/csv', 'x'.repeat(300_000)),
    );
    expect(texts).toMatchObject([
      { index: 1, text: 'Total 48.20', secret: false, cut: false },
      { index: 2, text: '', cut: true },
      { index: 3, text: 'Your login code is 482913', secret: true },
      { index: 4, cut: true },
    ]);
  },
);

test('a PDF page with no text, such as a scan, counts as unread', async () => {
  expect(await textsOf(attached('application/pdf', pdf('')))).toMatchObject([{ cut: true }]);
});

const OWN_ZONE =
  'BEGIN:VTIMEZONE\nTZID:Own\nBEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:+0530\nTZOFFSETTO:+0530\nEND:STANDARD\nEND:VTIMEZONE';

test.each([
  [
    'DTSTART:20270114T093000Z\nDURATION:PT1H',
    '14 January 2027 09:30 UTC\nEnds: 14 January 2027 10:30 UTC',
  ],
  ['DTSTART;TZID=America/New_York:20270714T093000', '14 July 2027 09:30 -04:00 (America/New_York)'],
  ['DTSTART;TZID=Own:20270114T093000', '14 January 2027 09:30 +05:30 (Own)'],
  ['DTSTART;TZID=Nowhere:20270114T093000', '14 January 2027 09:30 (Nowhere)'],
  [
    'DTSTART;VALUE=DATE:20270114\nDTEND;VALUE=DATE:20270116',
    '14 January 2027 (all day)\nEnds: 15 January 2027 (all day)',
  ],
])('an event at %j reads as %j', async (times, expected) => {
  const source = `BEGIN:VCALENDAR\n${OWN_ZONE}\nBEGIN:VEVENT\nSUMMARY:Lunch\\, late\n${times}\nEND:VEVENT\nEND:VCALENDAR`;
  const [{ text }] = await textsOf(attached('text/calendar', source));
  expect(text).toBe(`Event: Lunch, late\nStarts: ${expected}`);
});
