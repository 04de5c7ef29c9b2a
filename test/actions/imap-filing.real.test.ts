import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { eml } from '../support/eml.ts';
import { ALL_MAIL, GMAIL, GMAIL_FOLDERS } from '../support/gmail-quirk.ts';
import { imapAccount } from '../support/imap-account.ts';

const BY_UID = { uid: true };
const refusing = (pattern) => ({
  command: ({ text }) => (pattern.test(text) ? 'NO not allowed' : undefined),
});
const live = (layout) =>
  Object.fromEntries(
    Object.entries(layout)
      .map(([path, messages]) => [path, messages.filter((each) => !each.includes('\\Deleted'))])
      .filter(([, messages]) => messages.length > 0),
  );

describe.each([[[]], [['MOVE']], [['MOVE', 'UIDPLUS']], [['UIDPLUS', 'CONDSTORE', 'QRESYNC']]])(
  'on a server without %j',
  (hide) => {
    test('a filing is made and undone, and another message marked \\Deleted survives', async () => {
      const { put, sync, named, call, layout, found, proxy } = await imapAccount({ hide });
      put('INBOX', 'filed', 'bystander', { subject: 'marked', flags: ['\\Deleted'] });
      await sync();
      const [{ ref }, before] = [await named('filed'), await found()];

      const filing = await call('file', {
        refs: ref,
        move: 'later',
        label: 'home',
        read: true,
        flagged: true,
      });
      expect(filing).toMatchObject({ state: 'done', changed: 1 });
      expect(live(await layout())).toEqual({
        INBOX: ['bystander'],
        later: ['filed \\Flagged \\Seen home'],
      });
      await sync();
      expect(await named('filed')).toMatchObject({
        ref,
        folder: 'later',
        labels: ['home'],
        flagged: true,
      });

      expect(await call('undo', { ref: filing.ref })).toMatchObject({ state: 'undone' });
      expect(live(await layout())).toEqual({ INBOX: ['bystander', 'filed'] });
      expect((await layout()).INBOX).toContain('marked \\Deleted');
      expect(proxy.commands.filter((text) => /^(EXPUNGE|CLOSE)/.test(text))).toEqual([]);
      await sync();
      expect(await found()).toEqual(before);
    });

    test('a move of a message that is gone, or that the server refuses, is reported as not done', async () => {
      const { dovecot, put, sync, named, call, layout, proxy } = await imapAccount({ hide });
      put('INBOX', 'gone', 'binned', 'kept');
      await sync();
      const refs = [(await named('gone')).ref, (await named('binned')).ref];
      await dovecot.client('INBOX', async (imap) => {
        await imap.messageDelete('1', BY_UID);
        await imap.messageMove('2', 'Trash', BY_UID);
      });
      expect(await call('file', { refs, move: 'archive' })).toMatchObject({
        state: 'failed',
        changed: 0,
      });

      proxy.quirk = refusing(/^UID (MOVE|COPY)/);
      const refused = await call('file', {
        refs: (await named('kept')).ref,
        move: 'archive',
        read: true,
      });
      expect(refused).toMatchObject({ state: 'failed', changed: 0 });
      expect(await layout()).toEqual({ INBOX: ['kept'], Trash: ['binned'] });
      expect(await named('kept')).toMatchObject({ unread: true });
    });
  },
);

test('when UIDVALIDITY changes, references keep their messages and no other is moved', async () => {
  const { dovecot, sync, named, call, layout } = await imapAccount();
  const raws = ['first', 'second'].map((subject) => eml({ subject }));
  dovecot.fill('Work', raws);
  await sync();
  const [first, second] = [await named('first'), await named('second')];
  await dovecot.client('INBOX', async (imap) => {
    await imap.mailboxDelete('Work');
    await imap.mailboxCreate('Work');
    for (const raw of raws.toReversed()) await imap.append('Work', raw);
  });
  expect((await dovecot.messages('Work'))[0]).toMatchObject({ uid: 1, subject: 'second' });

  expect(await call('file', { refs: first.ref, move: 'archive' })).toMatchObject({ changed: 1 });
  expect(await layout()).toEqual({ Archive: ['first'], Work: ['second'] });
  await sync();
  expect([(await named('first')).ref, (await named('second')).ref]).toEqual([
    first.ref,
    second.ref,
  ]);
});

test("the owner's folder is used whatever its case, and undo finds the folder that it came from", async () => {
  const { put, sync, named, call, layout } = await imapAccount({
    folders: { Receipts: '', Kunden: '' },
  });
  put('Kunden/Müller & Söhne', 'paid');
  await sync();
  const { ref } = await named('paid');
  const filing = await call('file', { refs: ref, move: 'receipts' });
  expect(await layout()).toEqual({ Receipts: ['paid'] });
  await call('undo', { ref: filing.ref });
  expect(await layout()).toEqual({ 'Kunden/Müller & Söhne': ['paid'] });
  await call('file', { refs: ref, move: 'archive' });
  expect(await layout()).toEqual({ Archive: ['paid'] });
});

test('what another client changed meanwhile is kept', async () => {
  const { dovecot, put, sync, named, call } = await imapAccount();
  put('INBOX', 'one');
  await sync();
  await dovecot.client('INBOX', (imap) => imap.messageFlagsAdd('1', ['\\Flagged']));
  await call('file', { refs: (await named('one')).ref, move: 'archive' });
  expect(await named('one')).toMatchObject({ role: 'archive', flagged: true });
});

test('a move whose label the server refuses is taken back', async () => {
  const { put, sync, named, call, layout } = await imapAccount({ quirk: refusing(/STORE.*home/) });
  put('INBOX', 'one');
  await sync();
  expect(
    await call('file', { refs: (await named('one')).ref, move: 'archive', label: 'home' }),
  ).toMatchObject({ state: 'failed' });
  expect(await layout()).toEqual({ INBOX: ['one'] });
});

test('in read-only, no sequence of calls changes the server', async () => {
  const { dovecot, put, sync, found, call, proxy } = await imapAccount({ mode: 'read-only' });
  put('INBOX', 'one', 'two', { flags: ['\\Deleted'] });
  put('Sent', { sent: true });
  await sync();
  const before = await dovecot.state();
  const ref = fc.constantFrom(...(await found()).map((each) => each.ref), 'f-1', 'd-1');
  const intent = {
    move: fc.constantFrom('archive', 'later'),
    label: fc.constant('home'),
    read: fc.boolean(),
    flagged: fc.boolean(),
  };
  const calls = fc.oneof(
    fc.tuple(fc.constant('file'), fc.record({ refs: ref, ...intent }, { requiredKeys: ['refs'] })),
    fc.tuple(fc.constantFrom('undo', 'inspect'), fc.record({ ref })),
    fc.tuple(fc.constant('escalate'), fc.record({ ref, reason: fc.constant('unclear') })),
    fc.tuple(fc.constant('extract'), fc.record({ ref, kind: fc.constant('excerpt') })),
    fc.tuple(fc.constant('submit'), fc.record({ refs: ref })),
    fc.tuple(fc.constantFrom('overview', 'search'), fc.constant({})),
  );
  const answers = [];
  for (const [tool, input] of await fc.sample(calls, { numRuns: 200 }))
    answers.push(await call(tool, input));
  await sync();

  expect(answers.filter(({ refused }) => refused?.code === 'mode_forbids').length).toBeGreaterThan(
    10,
  );
  expect(['causes', 'texts'].filter((key) => !answers.some((each) => key in each))).toEqual([]);
  expect(await dovecot.state()).toEqual(before);
  const harmless =
    /^(CAPABILITY|ID|AUTHENTICATE|NAMESPACE|ENABLE|NOOP|LIST|LSUB|STATUS|EXAMINE|UID SEARCH|UID FETCH)\b/;
  expect(proxy.commands.filter((text) => !harmless.test(text) || text.includes('BODY['))).toEqual(
    [],
  );
});

describe('on a mock of Gmail', () => {
  async function gmail() {
    const world = await imapAccount({ folders: GMAIL_FOLDERS, quirk: GMAIL });
    world.put(ALL_MAIL, 'labelled', { sent: true, subject: 'mine' });
    await world.dovecot.client(ALL_MAIL, async (imap) => {
      for (const label of ['INBOX', 'Customers', '[Gmail]/Starred'])
        await imap.messageCopy('1', label);
    });
    await world.sync();
    return world;
  }

  test('labels give one message, which is downloaded once', async () => {
    const { found, named, proxy } = await gmail();
    expect(await found()).toHaveLength(2);
    expect(await named('labelled')).toMatchObject({ labels: ['customers'] });
    expect((await named('labelled')).role).toBeUndefined();
    const downloaded = proxy.commands.filter((text) => text.includes('BODY.PEEK[]'));
    expect(downloaded.flatMap((text) => text.split(' ')[2].split(','))).toHaveLength(2);
  });

  test('a flag that All Mail shows is followed without opening each label', async () => {
    const { dovecot, proxy, sync, named } = await gmail();
    await sync();
    for (const folder of [ALL_MAIL, 'Customers'])
      await dovecot.client(folder, (imap) => imap.messageFlagsAdd('1', ['\\Flagged']));
    proxy.commands.length = 0;
    await sync('changed');
    expect(await named('labelled')).toMatchObject({ flagged: true });
    expect(proxy.commands).not.toContain('EXAMINE Customers');
  });

  test("the owner's message counts as theirs though All Mail showed it before Sent did", async () => {
    const { dovecot, sync, named } = await gmail();
    expect(await named('labelled')).toMatchObject({ standing: 'stranger' });
    await dovecot.client(ALL_MAIL, (imap) => imap.messageCopy('2', '[Gmail]/Sent Mail'));
    await sync();
    expect(await named('mine')).toMatchObject({ role: 'sent', standing: 'self' });
    expect(await named('labelled')).toMatchObject({ standing: 'correspondent' });
  });

  test.each([
    [{ move: 'archive' }, ['Customers'], { role: 'archive', labels: ['customers'] }],
    [{ move: 'later' }, ['Customers', 'later'], { folder: 'later', labels: ['customers'] }],
    [{ label: 'home', unlabel: 'customers' }, ['INBOX', 'home'], { labels: ['home'] }],
  ])('%j changes labels, leaves All Mail whole, and is undone', async (intent, labels, facts) => {
    const { named, call, layout, sync } = await gmail();
    const [before, row] = [await layout(), await named('labelled')];
    const filing = await call('file', { refs: row.ref, ...intent });
    expect(filing).toMatchObject({ state: 'done', changed: 1 });
    expect(Object.keys(live(await layout())).sort()).toEqual(
      [ALL_MAIL, '[Gmail]/Starred', ...labels].sort((a, b) => (a < b ? -1 : 1)),
    );
    await sync();
    expect(await named('labelled')).toMatchObject(facts);
    await call('undo', { ref: filing.ref });
    await sync();
    expect(live(await layout())).toEqual(before);
    expect(await named('labelled')).toEqual(row);
  });
});
