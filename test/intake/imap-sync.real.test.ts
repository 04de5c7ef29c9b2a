import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/boundary/closed/durations.ts';
import { LIMITS } from '../../src/mail/limits.ts';
import { countRefused } from '../../src/vault/wanted.ts';
import { eml, OWNER } from '../support/eml.ts';
import { imapAccount } from '../support/imap-account.ts';

const BY_UID = { uid: true };
const PLAIN = [
  'CONDSTORE',
  'QRESYNC',
  'LIST-STATUS',
  'LIST-EXTENDED',
  'ESEARCH',
  'IDLE',
  'MOVE',
  'UIDPLUS',
];
const downloads = ({ commands }) => commands.filter((text) => text.includes('BODY.PEEK[]'));
const many = (count, more = {}) =>
  Array.from({ length: count }, (_, n) => ({
    subject: `n${n}`,
    at: Date.now() - (count - n) * MINUTE,
    ...more,
  }));

describe.each([
  ['with every extension', []],
  ['with none', PLAIN],
])('a server %s', (_, hide) => {
  test('gives its mail with roles, flags and its own times, and nothing is marked read', async () => {
    const { dovecot, put, sync, named, layout, call } = await imapAccount({ hide });
    put(
      'INBOX',
      'fresh',
      { subject: 'starred', flags: ['\\Seen', '\\Flagged'] },
      { subject: 'deleted', flags: ['\\Deleted'] },
    );
    put('Receipts', 'paid');
    dovecot.fill('Junk', [
      { raw: eml({ subject: 'old' }), received: new Date('2020-01-02T03:04:05Z') },
    ]);
    const before = await layout();
    expect((await call('overview')).accounts[0].sync.state).toBe('fetching');
    await sync();

    expect(await named('fresh')).toMatchObject({ unread: true });
    expect(await call('inspect', { ref: (await named('starred')).ref })).toMatchObject({
      role: 'inbox',
      unread: false,
      flagged: true,
    });
    expect(await named('paid')).toMatchObject({ role: 'other', folder: 'receipts' });
    expect(await named('old')).toMatchObject({ role: 'junk', received: '2020-01-02T03:04:05Z' });
    expect(await named('deleted')).toBeUndefined();
    expect((await call('overview')).accounts[0]).toMatchObject({
      messages: 4,
      sync: { state: 'caught_up', unfetched: 0 },
    });
    expect(await layout()).toEqual(before);
  });

  test("has another client's flags, moves and deletions followed, and references stay", async () => {
    const { dovecot, put, sync, named, call } = await imapAccount({ hide });
    put('INBOX', 'marked', 'moved', 'deleted');
    await sync();
    const [moved, deleted] = [await named('moved'), await named('deleted')];
    await dovecot.client('INBOX', async (imap) => {
      await imap.messageFlagsAdd('1', ['\\Seen', '\\Flagged', 'Home'], BY_UID);
      await imap.messageMove('2', 'Archive', BY_UID);
      await imap.messageDelete('3', BY_UID);
    });
    await sync();
    expect(await named('marked')).toMatchObject({ flagged: true, labels: ['home'] });
    expect((await named('marked')).unread).toBeUndefined();
    expect(await named('moved')).toMatchObject({ ref: moved.ref, role: 'archive' });
    expect(await call('inspect', { ref: deleted.ref })).toMatchObject({
      refused: { code: 'unknown_reference' },
    });
  });

  test('is asked for no mail when nothing is new', async () => {
    const { proxy, put, sync } = await imapAccount({ hide });
    put('INBOX', 'one');
    await sync();
    await sync();
    expect(downloads(proxy)).toHaveLength(1);
  });
});

test('with CONDSTORE, a folder that has not changed is not even opened', async () => {
  const { proxy, put, sync } = await imapAccount();
  put('INBOX', 'one');
  await sync();
  await sync();
  proxy.commands.length = 0;
  await sync();
  expect(proxy.commands.filter((text) => !/^(NOOP|LIST|LSUB)/.test(text))).toEqual([]);
});

test('a look at the inbox lists no folder, unless a message has left it', async () => {
  const { dovecot, proxy, put, sync, named } = await imapAccount();
  await sync();
  put('INBOX', 'one');
  proxy.commands.length = 0;
  await sync('inbox');
  const { ref } = await named('one');
  expect(proxy.commands.filter((text) => /^(LIST|STATUS)/.test(text))).toEqual([]);
  await dovecot.client('INBOX', (imap) => imap.messageMove('1', 'Archive'));
  await sync('inbox');
  expect(await named('one')).toMatchObject({ ref, role: 'archive' });
});

test('a message that comes back, or whose folder is renamed, keeps its reference', async () => {
  const { dovecot, sync, found } = await imapAccount();
  const raw = eml();
  dovecot.fill('Old', [raw]);
  await sync();
  const [{ ref }] = await found();
  await dovecot.client('INBOX', (imap) => imap.mailboxRename('Old', 'Later'));
  await sync();
  expect(await found()).toMatchObject([{ ref, folder: 'later' }]);
  await dovecot.client('INBOX', (imap) => imap.mailboxDelete('Later'));
  await sync();
  expect(await found()).toEqual([]);
  dovecot.fill('INBOX', [raw, raw]);
  await sync();
  expect(await found()).toMatchObject([{ ref }]);
});

test('the newest of Sent come first, then the newest of the rest, and sync resumes where it stopped', async () => {
  const { workshop, account, put, call, named, proxy } = await imapAccount();
  put('INBOX', ...many(450));
  put('Sent', { sent: true, subject: 'mine', at: Date.now() - 30 * DAY });
  let added = 0;
  const onStored = (more) => (added += more);
  expect(await workshop.servers.sync(account, { onStored, interrupted: () => added > 1 })).toBe(
    'interrupted',
  );
  expect(await named('mine')).toMatchObject({ ref: 'm-1' });
  expect(await named('n449')).toMatchObject({ ref: 'm-2', standing: 'correspondent' });
  expect(await named('n0')).toBeUndefined();
  expect((await call('overview')).accounts[0].sync).toEqual({
    state: 'fetching',
    unfetched: 451 - added,
  });

  expect(await workshop.servers.sync(account, { onStored })).toBe('all');
  expect(added).toBe(451);
  expect(downloads(proxy).flatMap((text) => text.split(' ')[2].split(','))).toHaveLength(451);
});

test("old mail waits at the provider's daily limit, and new mail does not", async () => {
  const { vault, put, sync, call, named } = await imapAccount({ connection: { dailyBytes: 1000 } });
  put('INBOX', ...many(150));
  expect(await sync()).toBe('over_limit');
  put('INBOX', 'urgent');
  await sync();
  expect(await named('urgent')).toBeDefined();
  expect((await call('overview')).accounts[0].sync).toEqual({
    state: 'at_daily_limit',
    unfetched: 50,
  });
  vault.now = () => Date.now() + 1.1 * DAY;
  expect(await sync()).toBe('all');
  expect(await named('n0')).toBeDefined();
});

test('a message that is too large, not mail, or not served costs no other', async () => {
  let damaged = true;
  const command = ({ text }) =>
    damaged && /^UID FETCH (\S*,)?2[, ].*BODY/.test(text) ? 'NO it is damaged' : undefined;
  const { vault, account, dovecot, put, sync, found } = await imapAccount({ quirk: { command } });
  put('INBOX', 'one', 'two', 'three', {
    body: `${'x'.repeat(1023)}\n`.repeat(LIMITS.bytes / 1024),
  });
  dovecot.fill('INBOX', ['Just some words.']);
  await sync();
  expect(await found()).toHaveLength(2);
  expect(countRefused(vault, account.id).map(({ refusal }) => refusal)).toEqual([
    'not_mail',
    'not_served',
    'too_large',
  ]);
  damaged = false;
  await sync();
  expect(await found()).toHaveLength(3);
});

test('a server that throttles is left alone, and nothing is given up on', async () => {
  const command = ({ text }) => (text.includes('BODY') ? 'NO [THROTTLED] SERVER-WORDS' : undefined);
  const { proxy, put, sync, found, call } = await imapAccount({ quirk: { command } });
  put('INBOX', 'one', 'two');
  await expect(sync()).rejects.toThrow(/holding Postern back(?!.*SERVER-WORDS)/);
  expect(downloads(proxy)).toHaveLength(1);
  expect((await call('overview')).accounts[0].sync).toEqual({ state: 'failing', unfetched: 2 });
  proxy.quirk = {};
  await sync('changed');
  expect(await found()).toHaveLength(2);
});

test('a refused search or list is not taken for an empty mailbox', async () => {
  const { proxy, put, sync, found } = await imapAccount();
  put('INBOX', 'one');
  await sync();
  put('INBOX', 'two');
  for (const refused of ['UID SEARCH', 'LIST']) {
    proxy.quirk = { command: ({ text }) => (text.startsWith(refused) ? 'NO not now' : undefined) };
    await expect(sync()).rejects.toThrow('refused a command');
    expect(await found()).toHaveLength(1);
  }
});

test('a server that refuses SELECT until it gets ID works', async () => {
  const command = ({ text, earlier }) =>
    /^(SELECT|EXAMINE)/.test(text) && !earlier.some((each) => /^ID .*Postern/.test(each))
      ? 'NO Unsafe Login'
      : undefined;
  const { put, sync, found } = await imapAccount({ quirk: { command } });
  put('INBOX', 'one');
  await sync();
  expect(await found()).toHaveLength(1);
});

test('forgeries earn no standing, no authentication and no place on a thread', async () => {
  const { dovecot, put, sync, named, call } = await imapAccount();
  const pass = 'Authentication-Results: mx.postern.example; dmarc=pass header.from=ada.example';
  const eve = 'eve@eve.example';
  put(
    'Sent',
    { sent: true, id: 'mine@postern.example' },
    { subject: 'planted', from: OWNER, to: eve, forged: true },
  );
  put(
    'INBOX',
    { subject: 'genuine', references: ['mine@postern.example'] },
    { subject: 'from', forged: true, references: ['mine@postern.example'] },
    { subject: 'below', forged: true, headers: [pass] },
    { subject: 'references', from: eve, references: ['mine@postern.example'] },
  );
  dovecot.fill('INBOX', [
    eml({ subject: 'alone', forged: true }).replace(/^.*\r\n(.*\r\n)/, `$1${pass}\r\n`),
  ]);
  await sync();

  const facts = async (subject) => call('inspect', { ref: (await named(subject)).ref });
  expect(await facts('genuine')).toMatchObject({
    standing: 'correspondent',
    authenticated: true,
    sender_on_thread: true,
  });
  for (const subject of ['from', 'below', 'alone', 'planted']) {
    expect(await facts(subject), subject).toMatchObject({
      standing: 'stranger',
      authenticated: false,
      sender_on_thread: false,
    });
  }
  expect(await facts('references')).toMatchObject({
    standing: 'stranger',
    sender_on_thread: false,
  });
});

test('a server is told the name of its client, and nothing of the machine', async () => {
  const { proxy, sync } = await imapAccount();
  await sync();
  const told = proxy.commands.filter((text) => text.startsWith('ID '));
  expect(new Set(told)).toEqual(new Set(['ID ("name" "Postern")']));
});

test('a list of UIDs that cannot be read in full takes no mail for gone', async () => {
  const { proxy, put, sync, found } = await imapAccount();
  put('INBOX', 'one', 'two');
  await sync();
  put('INBOX', 'three');
  proxy.quirk = { answer: (line) => line.replace(/^\* SEARCH 1 /, '* SEARCH x ') };
  await expect(sync()).rejects.toMatchObject({ code: 'refused' });
  expect(await found()).toHaveLength(2);
});
