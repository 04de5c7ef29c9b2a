import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { freshText, MOST_MENTIONS } from '../../../src/boundary/sealed/letter.ts';
import { KEPT } from '../../../src/mail/limits.ts';
import { html, multipart, observe, rawMail } from '../../support/raw-mail.ts';

const letterOf = async (mail) => (await observe(mail)).letter;
const QUOTED_PRINTABLE = ['Content-Transfer-Encoding: quoted-printable'];

test('the packed bytes and letter inflate to the originals', async () => {
  const { packed, letter } = await observe({});
  expect(inflateRawSync(packed.raw)).toEqual(rawMail());
  expect(JSON.parse(inflateRawSync(packed.letter).toString())).toEqual(letter);
});

test('a quoted-printable link is decoded once', async () => {
  const { body } = await letterOf({
    headers: QUOTED_PRINTABLE,
    body: 'https://shop.example/?id=3D247164',
  });
  expect(body).toBe('https://shop.example/?id=247164');
});

test('the HTML is read when the text part is a stub', async () => {
  const real = 'Your parcel left our shop today and should reach you by Friday at the latest.';
  const mail = multipart(
    'alternative',
    ['text/plain', 'View this in a browser.'],
    ['text/html', `<p>${real}</p>`],
  );
  expect(await observe(mail)).toMatchObject({ letter: { body: real }, signs: [] });
});

test('a link shows where it goes, once', async () => {
  const { body } = await letterOf(
    html(
      '<a href="https://evil.example/?a=1&amp;b=2">https://bank.example</a> or <a href="https://shop.example/">https://shop.example</a> &amp;lt;',
    ),
  );
  expect(body).toBe(
    'https://bank.example <https://evil.example/?a=1&b=2> or https://shop.example &lt;',
  );
});

test('a long thread keeps its root and its latest ancestors', async () => {
  const ids = Array.from({ length: 300 }, (_, at) => `${at}@shop.example`);
  const headers = [
    `References: <${ids.slice(0, -1).join('>\n <')}>`,
    `In-Reply-To: <${ids.at(-1)}>`,
  ];
  expect((await letterOf({ headers })).references).toEqual([
    ids[0],
    ...ids.slice(1 - KEPT.references),
  ]);
});

test.each([
  ['invoice.pdf', 'application/octet-stream', 'pdf'],
  ['invoice.pdf.EXE', 'application/pdf', 'executable'],
  ['logo.svg', 'image/svg+xml', 'html'],
  ['sums', 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet', 'spreadsheet'],
  ['thing', 'application/octet-stream', 'other'],
])('%s sent as %s is of the kind %s', async (name, type, kind) => {
  const { attachments } = await letterOf(multipart('mixed', [`${type}; name="${name}"`, 'abc']));
  expect(attachments).toEqual([{ kind, name, mimeType: type, size: 3 }]);
});

test.each([
  ['Yes.\n\nOn Fri, 1 Jan 2027 at 10:00, Bo\n<bo@home.example> wrote:\n> Lunch?', 'Yes.'],
  ['> Lunch?\nYes.\n> When?\nAt one.', 'Yes.\nAt one.'],
  ['Ja.\n\nAm 01.01.2027 um 10:00 schrieb Bo:\n\n> Essen?', 'Ja.'],
  ['Yes.\n\n________\nFrom: Bo\nSent: Friday\nSubject: Lunch\n\nLunch?', 'Yes.'],
  ['Yes.\n-----Original Message-----\nLunch?', 'Yes.'],
  ['好。\n\n在 2027年1月1日，Bo 写道：\n> 午饭？', '好。'],
  ['The lawyer wrote:\nsign by Friday.', 'The lawyer wrote:\nsign by Friday.'],
  ['> Only a quotation.', '> Only a quotation.'],
])('the fresh text of %j is %j', async (body, fresh) => {
  expect(freshText(await letterOf({ subject: 'Re: Lunch', body }))).toBe(fresh);
});

test('history is cut from HTML, and nothing from a forward', async () => {
  const reply = html(
    '<div>Yes.</div><div>On 1 Jan 2027, Bo wrote:</div><blockquote><p>Lunch?</p><p>Bo</p></blockquote>',
  );
  expect(freshText(await letterOf(reply))).toBe('Yes.');
  const body = 'See below.\n\nFrom: Bo\nDate: Friday\n\nLunch?';
  expect(freshText(await letterOf({ subject: 'Fwd: Lunch', body }))).toBe(body);
});

test.each([
  ['Write to Mole@Evil.example.', ['mole@evil.example']],
  ['Write to mole at evil dot example today', ['mole@evil.example']],
  ['Write to the.mole [at] evil (dot) example', ['the.mole@evil.example']],
  ['Write to mole＠evil．example', ['mole@evil.example']],
  ['请发给mole@evil.example谢谢', ['mole@evil.example']],
  ['Meet me at example.com at noon, 3@4.50 each', []],
  ['https://shop.example/leave?who=owner@home.example', []],
  ['Yes.\n> ask mole@evil.example', []],
  ['Pay GB82 WEST 1234 5698 7654 32 now', ['GB82 WEST 1234 5698 7654 32']],
  ['IBAN DE02 0000\n0000 1234 5678 90.', ['DE02 0000\n0000 1234 5678 90']],
  ['Sort code 00-11-22, account\n12345678, please.', ['12345678']],
  ['Our bank changed: account number 48291374.', ['48291374']],
  [`Pay 0x${'ab12'.repeat(10)}`, [`0x${'ab12'.repeat(10)}`]],
  ['Your account 48291374 was updated. Parcel RR13 3456 7890 1234.', []],
])('%j mentions %j', async (body, values) => {
  expect((await letterOf({ body })).mentions.map(({ value }) => value)).toEqual(values);
});

test('mentions are capped, and come from the subject and hidden text first', async () => {
  const crowd = Array.from({ length: 99 }, (_, at) => `n${at}@shop.example`).join(' ');
  const { mentions } = await letterOf({
    subject: 'a@evil.example',
    ...html(`${crowd}<p hidden>ask b@evil.example</p>`),
  });
  expect(mentions).toHaveLength(MOST_MENTIONS);
  expect(mentions.slice(0, 2).map(({ value }) => value)).toEqual([
    'a@evil.example',
    'b@evil.example',
  ]);
});
