import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sendable } from '../../../src/boundary/closed/address.ts';
import type { Outgoing } from '../../../src/boundary/sealed/outgoing.ts';
import { compose, oneLine } from '../../../src/mail/compose/compose.ts';
import { read } from '../../support/sending.ts';

const PIECES = [
  ...Array.from('\n\r\0\t\v\u0085\u2028\u010a "\\<>,;:()@.é漢🙂\ud800'),
  '\r\n',
  '\r\n\r\n',
  '\r\n.\r\n',
  '%0a',
  'Bcc: eve@eve.example',
  '<eve@eve.example>',
  '=?utf-8?q?=0D=0ABcc:_x?=',
  'a'.repeat(90),
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 14 }).map((all) => all.join(''));

const message = (more: Partial<Outgoing>): Outgoing => ({
  from: { address: 'owner@postern.example', name: '' },
  recipients: [
    { field: 'to', address: 'ada@ada.example' },
    { field: 'bcc', address: 'blind@blind.example' },
    { field: 'cc', address: 'left@out.example', leftOut: true },
  ] as any,
  subject: { by: 'session', text: 'Hello' },
  body: [{ by: 'session', text: 'Words.' }],
  attachments: [],
  messageId: 'one@postern.example',
  references: [],
  date: 0,
  automatic: false,
  ...more,
});

const HEADERS = [
  'content-type',
  'date',
  'from',
  'in-reply-to',
  'message-id',
  'mime-version',
  'references',
  'subject',
  'to',
];

test('no subject, name, reference, file name or body adds a header, a recipient or a part', async () => {
  const file = Buffer.from('\r\n.\r\n--\0\xff', 'latin1');
  await fc.assert(
    fc.property(fc.array(hostile, { minLength: 6, maxLength: 6 }), async (texts) => {
      const [subject, name, reference, filename, mimeType, body] = texts;
      const raw = await compose(
        message({
          from: { address: 'owner@postern.example', name },
          subject: { by: 'session', text: `S${subject}` },
          references: [reference, 'parent@ada.example'],
          body: [{ by: 'session', text: `B${body}E` }],
          attachments: [{ id: 1, name: filename, mimeType, size: file.length }],
        }),
        [file],
      );
      const mail = await read(raw);
      expect(mail.headers.map(({ key }) => key).sort()).toEqual(HEADERS);
      expect([mail.from.address, mail.to]).toEqual([
        'owner@postern.example',
        [{ address: 'ada@ada.example', name: '' }],
      ]);
      expect(mail.attachments.map(({ content }) => Buffer.from(content as ArrayBuffer))).toEqual([
        file,
      ]);
      // What a recipient reads is what the owner was shown.
      expect(mail.subject).toBe(oneLine(`S${subject}`));
      expect(mail.text.trimEnd()).toBe(Buffer.from(`B${body}E`.replace(/\r\n?/g, '\n')).toString());
      // Nothing that SMTP would have to change, or a server could read as the end.
      expect(raw.toString('latin1')).toMatch(/^(?:[\t -~]{0,998}\r\n)+$/);
    }),
    { numRuns: 300 },
  );
});

test.for([
  'ada@ada.example\r\nBcc: eve@eve.example',
  'ada@ada.example\n',
  'ada@ada\n.example',
  'ada@ada.example, eve@eve.example',
  'Ada <ada@ada.example>',
  '"a b"@ada.example',
  'ada(x)@ada.example',
  'eve%eve.example@ada.example',
  'eve.example!eve@ada.example',
  '=?utf-8?q?eve=40eve.example?=@ada.example',
  'ada@eve%2eexample',
  'ada@[192.0.2.1]',
  'ada@localhost',
  'ädä@ada.example',
  'ada@ada\u202e.example',
  `${'a'.repeat(250)}@ada.example`,
])('%j is no address to send to', (written) => {
  expect(sendable(written)).toBeUndefined();
});

test('an ordinary address is sent in lower case, with its domain in ASCII', () => {
  expect(["Ada.O'Hara+x@Mail.Example.com", 'ada@bücher.example'].map(sendable)).toEqual([
    "ada.o'hara+x@mail.example.com",
    'ada@xn--bcher-kva.example',
  ]);
});
