import { appendFileSync, mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { Problem } from '../../src/boundary/problem.ts';
import { LIMITS } from '../../src/mail/limits.ts';
import { roleOfName } from '../../src/mail/roles.ts';
import { readSources } from '../../src/mail/sources.ts';
import { fileAt } from '../support/file-at.ts';
import { scratch } from '../support/scratch.ts';

const MAIL = 'Subject: Hi\n\nHello.\n';
const FROM = 'From ada@shop.example Sat Jan  2 10:00:00 2027\n';

let root;
beforeEach(() => void (root = scratch()));

function write(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
}

async function read(...names) {
  const all = [];
  for await (const found of readSources(names.map((name) => join(root, name)))) {
    all.push({ ...found, text: found.raw?.toString() });
  }
  return all;
}

const places = async (...names) =>
  (await read(...names)).map(
    ({ position, role }) =>
      `${position.startsWith(root) ? relative(root, fileAt(position)) : position} ${role}`,
  );

test('paths are read in their order, and a folder by name without its strays', async () => {
  write({
    'z.txt': MAIL,
    'd/b.EML': MAIL,
    'd/a.eml': MAIL,
    'd/._a.eml': 'x',
    'd/notes.txt': 'From me',
    'd/new/plan.pdf': '%PDF-1.4',
    'd/Sent': FROM + MAIL,
    'd/Junk/c.eml': MAIL,
  });
  symlinkSync(join(root, 'd'), join(root, 'd/loop'));
  expect(await places('z.txt', 'd')).toEqual([
    'path 1 inbox',
    'd/Junk/c.eml junk',
    'd/Sent sent',
    'd/a.eml inbox',
    'd/b.EML inbox',
  ]);
});

test('a missing path is a Problem before anything is read', async () => {
  write({ 'a.eml': MAIL });
  const found = readSources([join(root, 'a.eml'), join(root, 'gone')])[Symbol.asyncIterator]();
  await expect(found.next()).rejects.toThrow(Problem);
});

test('a Maildir gives its folders, flags and times, and nothing unfinished', async () => {
  write({
    'm/cur/1798884000.1.host:2,FS': MAIL,
    'm/new/1798884001.2.host': MAIL,
    'm/tmp/3.eml': MAIL,
    'm/.Gesendet/cur/1798884002.4.host:2,S': MAIL,
    'm/.Entw&APw-rfe/cur/5:2,': MAIL,
    'm/dovecot-uidlist': '3 V1',
  });
  expect(await read('m')).toMatchObject([
    { role: 'drafts' },
    { role: 'sent', unread: false },
    { role: 'inbox', unread: false, flagged: true, stored: 1798884000_000 },
    { role: 'inbox', unread: true, flagged: false, text: MAIL },
  ]);
  expect(await read('m/.Gesendet/cur')).toMatchObject([{ role: 'sent' }]);
});

test.each([
  ['LF', (text) => text],
  ['a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
])('an mbox with %s splits only at its separators', async (_, save) => {
  const first =
    'Status: RO\nX-Status: F\n\nFrom 10:00 we are open.\nHours: short\n>From here\n>>From there\n';
  write({
    'Archive.MBOX': save(`${FROM}${first}\nFrom - Sun Jan 03 10:00:00 +0100 2027\n${MAIL}`),
  });
  const found = await read('Archive.MBOX');
  expect(found).toMatchObject([
    { role: 'archive', unread: false, flagged: true, stored: Date.UTC(2027, 0, 2, 10) },
    { position: 'path 1, message 2', unread: true, stored: Date.UTC(2027, 0, 3, 9) },
  ]);
  expect(found.map(({ text }) => text.replaceAll('\r', ''))).toEqual([
    first.replace(/^>/gm, ''),
    MAIL,
  ]);
});

test('a separator is found wherever a read ends', async () => {
  const mails = Array.from({ length: 150 }, (_, at) => `Subject: ${at}\n\n${'x'.repeat(65_472)}\n`);
  write({ box: mails.map((mail) => FROM + mail).join('\n') });
  expect((await read('box')).map(({ text }, at) => text === mails[at])).toEqual(
    mails.map(() => true),
  );
});

test('Google Takeout’s labels give the role and flags', async () => {
  write({
    'all.mbox': ['Sent', 'Inbox,Unread,Starred', 'Opened']
      .map((labels) => `${FROM}X-GM-THRID: 1\nX-Gmail-Labels: ${labels}\n${MAIL}`)
      .join('\n'),
  });
  expect(await read('all.mbox')).toMatchObject([
    { role: 'sent' },
    { role: 'inbox', unread: true, flagged: true },
    { role: 'archive', unread: false },
  ]);
});

test('a message past the size limit is refused, and the rest are read', async () => {
  write({ 'big.eml': MAIL, box: FROM + MAIL });
  truncateSync(join(root, 'big.eml'), LIMITS.bytes + 1);
  truncateSync(join(root, 'box'), LIMITS.bytes + 1000);
  appendFileSync(join(root, 'box'), `\n\n${FROM}${MAIL}`);
  const found = await read('big.eml', 'box');
  expect(found.map(({ refusal, text }) => refusal ?? text)).toEqual([
    'too_large',
    'too_large',
    MAIL,
  ]);
});

test.each([
  ['Entwürfe', 'drafts'],
  ['[Gmail]/Gesendet', 'sent'],
  ['Éléments envoyés'.normalize('NFD'), 'sent'],
  ['INBOX.sent-mail', 'sent'],
  ['迷惑メール', 'junk'],
  ['Sent to the accountant', 'other'],
])('a folder named %s has the role %s', (name, role) => {
  expect(roleOfName(name)).toBe(role);
});
