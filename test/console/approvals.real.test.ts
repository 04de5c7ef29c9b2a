import { expect, test } from 'vitest';
import { accessibilityFaults, browse, notice, press } from '../support/browser.ts';
import { PASSPHRASE } from '../support/console.ts';
import {
  ADA,
  approve,
  bytesOf,
  digestOf,
  outbox,
  read,
  sendingPractice,
  stateOf,
} from '../support/sending.ts';
import { sendingAccount } from '../support/smtp.ts';

const note = (body: string, to = 'lawyer') => ({ kind: 'new', to, subject: 'Note', body });

test('one passkey touch sends the ticked drafts as they were shown, and cannot be used again', async () => {
  const { vault, workshop, smtp, put, sync, named, submitted, submit } = await sendingAccount();
  put('INBOX', 'one', 'two');
  await sync();
  const refs = [
    await submitted({ kind: 'reply', ref: (await named('one')).ref, body: 'First.' }),
    await submitted({ kind: 'reply', ref: (await named('two')).ref, body: 'Second.' }),
    await submitted(note('Third.', 'new@new.example')),
  ];
  const { page, origin, visit } = await browse(workshop, { passkey: true });
  await visit('/approvals');
  expect(await accessibilityFaults(page)).toEqual([]);
  const ticks = await page.getByLabel('Send this one').all();
  expect(await Promise.all(ticks.map((tick) => tick.isChecked()))).toEqual([true, true, false]);
  expect(await page.frameLocator('iframe').first().locator('body').innerText()).toBe('First.');

  // The first try is turned down, so that its draft can wait for approval again.
  smtp.at = (step) => (step === 'end' && (smtp.at = () => {}) ? 554 : undefined);
  const posted = page.waitForRequest(
    (each) => each.method() === 'POST' && each.url().endsWith('/approvals'),
  );
  await press(page, 'Send the ticked with a passkey');
  expect(await notice(page)).toBe('Approved 2 messages.');
  await workshop.courier.round();
  expect(refs.map((ref) => stateOf(vault, ref))).toEqual(['failed', 'sent', 'awaiting_approval']);
  expect(smtp.received).toMatchObject([{ to: [ADA], raw: bytesOf(vault, refs[1]) }]);

  await submit(refs[0]);
  const touch = await posted;
  const headers = { origin, 'content-type': 'application/x-www-form-urlencoded' };
  for (const data of [touch.postData(), `${touch.postData()}&digest=${digestOf(vault, refs[2])}`]) {
    const answer = await page.request.post(touch.url(), { headers, data });
    expect(await answer.text()).toMatch(/callout bad[^<]*passkey/);
  }
  expect([stateOf(vault, refs[0]), stateOf(vault, refs[2])]).toEqual([
    'awaiting_approval',
    'awaiting_approval',
  ]);
});

test('the owner edits one draft and rejects another, and a wrong passphrase sends nothing', async () => {
  const { vault, workshop, submitted } = await sendingPractice();
  const hostile = '<script>document.title = "run"</script><img src=x>\u202e';
  const [edited, rejected] = [await submitted(note(hostile)), await submitted(note('No.'))];
  const { page, visit } = await browse(workshop, { passphrase: true });
  await visit(`/${rejected}`);
  await press(page, 'Reject');
  const body = page.frameLocator('iframe').locator('body');
  expect(await body.innerText()).toMatch(/^<script>.*<img src=x>.*right-to-left override$/s);

  await page.getByRole('link', { name: 'Edit' }).click();
  await page.getByLabel('Text').fill('In my own words.');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'Save and review');
  expect(await body.innerText()).toBe('In my own words.');

  // Enter must mean Send, and never the Reject that stands before it.
  await page.getByLabel('Passphrase').fill('not the passphrase');
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
  await workshop.courier.round();
  expect([stateOf(vault, 'd-3'), outbox(vault)]).toEqual(['awaiting_approval', []]);

  await page.getByLabel('Passphrase').fill(PASSPHRASE);
  await press(page, 'Send');
  await workshop.courier.round();
  expect([stateOf(vault, edited), stateOf(vault, rejected)]).toEqual(['replaced', 'rejected']);
  expect((await read(outbox(vault)[0])).text).toBe('In my own words.\n');
});

test('a draft that the owner unticked stays so after a wrong passphrase or a rejection', async () => {
  const { vault, workshop, submitted } = await sendingPractice();
  const refs = [];
  for (const body of ['Reject.', 'Hold.', 'Send.']) refs.push(await submitted(note(body)));
  const { page, visit } = await browse(workshop, { passphrase: true });
  await visit('/approvals');
  await page.getByLabel('Send this one').nth(1).uncheck();
  await press(page, 'Reject');
  for (const passphrase of ['a slip', PASSPHRASE]) {
    await page.getByLabel('Passphrase').fill(passphrase);
    await press(page, 'Send the ticked');
  }
  await workshop.courier.round();
  expect(refs.map((ref) => stateOf(vault, ref))).toEqual(['rejected', 'awaiting_approval', 'sent']);
});

test('on a phone hard-wrapped mail flows, and a draft keeps every line break', async () => {
  const { workshop, deliver, submitted } = await sendingPractice();
  const body = [
    'The committee met on Tuesday and agreed that the roof should be mended',
    'before the winter.',
  ].join('\n');
  const [ref] = await deliver({ body });
  const draft = await submitted(note(body));
  const { page, visit } = await browse(workshop);
  async function shown(path: string, width: number) {
    await page.setViewportSize({ width, height: 800 });
    await visit(`/${path}`);
    return page.frameLocator('iframe').locator('body').innerText();
  }
  expect(await shown(ref, 390)).toBe(body.replace('\n', ' '));
  expect(await shown(ref, 1200)).toBe(body);
  expect(await shown(draft, 390)).toBe(body);
});

test('the owner clears an unknown outcome, and the draft can be approved again', async () => {
  const { vault, workshop, smtp, submitted } = await sendingAccount();
  const ref = await submitted(note('Once.', ADA));
  smtp.at = (step) => (step === 'end' ? 421 : undefined);
  approve(vault, ref);
  await workshop.courier.round();
  const { page, visit } = await browse(workshop, { passphrase: true });
  await visit('/approvals');
  await page.getByRole('link', { name: 'Note' }).click();
  await page.getByText('Postern will not try again').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'It was not sent');
  await press(page, 'Submit again');
  expect(stateOf(vault, ref)).toBe('awaiting_approval');
});
