// What people ask to have sent, on the sample mailbox. The session uses nothing but tool results,
// and the owner nothing but the console's pages.
import { expect, test } from 'vitest';
import { adoptPolicy } from '../../src/actions/adopt.ts';
import type { Workshop } from '../../src/service/workshop.ts';
import { PASSPHRASE, signedIn } from '../support/console.ts';
import { read, withGrants } from '../support/sending.ts';
import { connect, policyWith } from '../support/session.ts';

export interface Stage {
  workshop: Workshop;
  /** What has left, with everyone whom it went to. */
  delivered(): Promise<{ to: string[]; raw: Buffer }[]>;
  /** Has the mail read by a model. */
  infer: () => Promise<unknown>;
}

async function scene(open: () => Promise<Stage>, { granting = false } = {}) {
  const stage = await open();
  const { workshop } = stage;
  if (granting) adoptPolicy(workshop.vault, policyWith(withGrants));
  const session = await connect(workshop);
  const owner = await signedIn(workshop, { passphrase: true });
  const results: object[] = [];
  const call = async (name: string, input = {}) => {
    const result = await session.call(name, input);
    results.push(result);
    expect(JSON.stringify(result)).not.toMatch(/@|refused/);
    return result;
  };
  async function sent() {
    await workshop.courier.round();
    const all = await stage.delivered();
    return Promise.all(all.map(async ({ to, raw }) => ({ envelope: to, ...(await read(raw)) })));
  }
  return {
    ...stage,
    owner,
    call,
    sent,
    calls: () => results.length,
    /** The message that the owner means by "this", which the session has from earlier. */
    meant: async (words: string) =>
      (await session.call('search', { words, in: 'subject', role: 'inbox' })).messages[0].ref,
    /** Drafts and submits, and returns the page behind the link. */
    submit: async (...drafts: object[]) => {
      const refs = (await call('draft', { drafts })).drafts.map(({ ref }) => ref);
      const { link } = await call('submit', { refs });
      return (await owner.get(new URL(link).pathname)).html;
    },
    /** One confirmation for all that the page offers. */
    confirm: async (html: string) => {
      expect(await sent()).toEqual([]);
      const digests = [...html.matchAll(/name="digest" value="(\w+)"/g)].map(([, digest]) => [
        'digest',
        digest,
      ]);
      await owner.post('/approvals', [...digests, ['passphrase', PASSPHRASE]]);
      return sent();
    },
  };
}

export function sendingTasks(open: () => Promise<Stage>) {
  test('who still owes me a reply? Chase them all', async () => {
    const { call, submit, confirm, calls } = await scene(open);
    const owed = { role: 'sent', unanswered: true };
    const { messages } = await call('search', owed);
    const body = 'Just checking that this reached you.';
    const mails = await confirm(
      await submit(...messages.map(({ ref }) => ({ kind: 'reply', ref, body }))),
    );
    expect(mails.map(({ envelope }) => envelope.join().replace(/[.@].*/, '')).sort()).toEqual([
      'callum',
      'ingrid',
      'yusuf',
    ]);
    expect(mails.every(({ subject, inReplyTo }) => subject.startsWith('Re: ') && inReplyTo)).toBe(
      true,
    );
    expect(calls()).toBeLessThanOrEqual(4);
  });

  test('reply yes to Thursday', async () => {
    const { call, submit, confirm, calls } = await scene(open);
    const { messages } = await call('search', {
      words: 'Thursday',
      in: 'subject',
      standing: 'contact',
    });
    const page = await submit({ kind: 'reply', ref: messages[0].ref, body: 'Yes, see you then.' });
    expect(page).not.toMatch(/First contact|Disclosure/);
    expect(await confirm(page)).toMatchObject([
      {
        envelope: ['marta@kowalbindery.example'],
        subject: 'Re: Thursday?',
        inReplyTo: '<202612191522.55a7b20850@kowalbindery.example>',
        text: 'Yes, see you then.\n',
      },
    ]);
    expect(calls()).toBeLessThanOrEqual(4);
  });

  test('write to this new address', async () => {
    const { submit, confirm, calls } = await scene(open);
    const page = await submit({
      kind: 'new',
      to: 'ola@inkworks.example',
      subject: 'Ink',
      body: 'Do you sell sepia?',
    });
    expect(page).toMatch(/ola@inkworks\.example.*First contact.*Do you sell sepia/s);
    expect(await confirm(page)).toMatchObject([
      { envelope: ['ola@inkworks.example'], subject: 'Ink' },
    ]);
    expect(calls()).toBe(2);
  });

  test('reply to all on this introduction', async () => {
    const { meant, submit, confirm, calls } = await scene(open);
    const page = await submit({
      kind: 'reply_all',
      ref: await meant('Introduction'),
      body: 'Glad to meet you.',
    });
    expect(page).toMatch(/marta@[^@]*Contact: bookbinder.*felix@[^@]*First contact/s);
    expect(await confirm(page)).toMatchObject([
      { envelope: ['marta@kowalbindery.example', 'felix@tidemuseum.example'] },
    ]);
    expect(calls()).toBe(2);
  });

  test('forward this, with its attachment, to my lawyer', async () => {
    const { meant, submit, confirm, calls, owner } = await scene(open);
    const page = await submit({
      kind: 'forward',
      ref: await meant('Lease contract'),
      to: 'lawyer',
      body: 'Is this sound?',
    });
    expect(page).toMatch(
      /ruth@adlerlaw\.example.*Disclosure.*lease-unit-4\.pdf.*sign it by 4 January/s,
    );
    const { bytes } = await owner.post('/d-1/files/0');
    const [mail] = await confirm(page);
    expect(mail.envelope).toEqual(['ruth@adlerlaw.example']);
    expect(bytes.toString()).toMatch(/^%PDF/);
    expect(mail.attachments.map(({ content }) => Buffer.from(content as ArrayBuffer))).toEqual([
      bytes,
    ]);
    expect(calls()).toBeLessThanOrEqual(3);
  });

  test('answer this contact-form message', async () => {
    const { meant, submit, confirm, calls } = await scene(open);
    const page = await submit({
      kind: 'reply',
      ref: await meant('Contact form'),
      body: 'We do, in ten days.',
    });
    expect(page).toMatch(
      /noor\.haddad@example\.com.*First contact.*replies to go to another address/s,
    );
    expect(await confirm(page)).toMatchObject([{ envelope: ['noor.haddad@example.com'] }]);
    expect(calls()).toBeLessThanOrEqual(3);
  });

  test('draft an answer to the refund request for me to edit', async () => {
    const { call, submit, confirm, calls, owner, infer } = await scene(open);
    await infer();
    const { messages } = await call('search', {
      requests: 'refund',
      category: 'customer',
      addresses_ai: false,
      words: 'refund',
    });
    await submit({ kind: 'reply', ref: messages[0].ref, body: 'I am sorry. I will refund you.' });
    expect((await owner.get('/d-1/edit')).html).toContain('I will refund you.</textarea>');
    const edit = { recipient: '0', subject: 'Your refund', body: 'It is on its way.' };
    const [mail, ...others] = await confirm((await owner.post('/d-1/edit', edit)).html);
    expect([mail.subject, mail.text, others]).toEqual(['Your refund', 'It is on its way.\n', []]);
    expect(calls()).toBeLessThanOrEqual(3);
  });

  test('her key does not work: send it again', async () => {
    const { call, submit, sent, calls, infer } = await scene(open, { granting: true });
    await infer();
    const { messages } = await call('search', {
      requests: 'access_resend',
      words: 'Hannah',
      in: 'from',
    });
    const [{ ref, requests }] = messages;
    await submit({ kind: 'resend', ref });
    expect(calls()).toBe(3);

    const [mail, ...others] = await sent();
    expect([mail.envelope, others]).toEqual([['hannah.okafor@example.net'], []]);
    expect(mail.text).toContain('MRRM-7K2Q-94XD-PL3W');
    expect(requests).toContainEqual(
      expect.objectContaining({ class: 'credential_disclosure', beneficiary: 'unknown_address' }),
    );
    const report = await call('overview');
    expect(report.escalations.raised).toContainEqual(expect.objectContaining({ ref }));
    expect(report.sent_under_grant).toMatchObject([{ about: ref, state: 'sent' }]);
  });
}
