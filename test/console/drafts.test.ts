import { expect, test } from 'vitest';
import { setMode } from '../../src/vault/accounts.ts';
import { signedIn } from '../support/console.ts';
import { bytesOf, read, sendingPractice } from '../support/sending.ts';

async function opened() {
  const office = await sendingPractice();
  return { ...office, ...(await signedIn(office.workshop)) };
}

async function forwarding(name: string) {
  const office = await opened();
  const [ref] = await office.deliver({
    headers: ['Content-Type: multipart/mixed; boundary=b'],
    body: `--b\r\n\r\nSee.\r\n--b\r\nContent-Disposition: attachment; filename="${name}"\r\n\r\nTerms.\r\n--b--`,
  });
  await office.submitted({ kind: 'forward', ref, to: 'lawyer' });
  return office;
}

test('a file is approved under the name that it leaves with', async () => {
  const { vault, get } = await forwarding(`${'a'.repeat(196)}.exe.pdf`);
  const [{ filename }] = (await read(bytesOf(vault, 'd-1'))).attachments;
  expect((await get('/approvals')).html).toContain(`>${filename}<`);
});

test("a link alone never downloads a draft's file", async () => {
  const { get, post } = await forwarding('terms.txt');
  expect((await get('/d-1/files/0')).status).toBe(404);
  expect((await post('/d-1/files/0')).html.trim()).toBe('Terms.');
});

test("an edit that is refused keeps the owner's words on the page", async () => {
  const { post, call } = await forwarding('terms.txt');
  const words = { subject: 'My subject', body: 'An hour of <my> work.' };
  const kept = /value="My subject".*An hour of &lt;my&gt; work/s;
  const alone = await post('/d-1/edit', words);
  expect(alone.html).toContain('Keep at least one recipient');
  expect(alone.html).toMatch(kept);
  expect(alone.html).not.toContain('checked');

  await call('undo', { ref: 'd-1' });
  const late = await post('/d-1/edit', { ...words, recipient: '0' });
  expect(late.html).toContain('moved on');
  expect(late.html).toMatch(kept);
});

test('a draft that was saved without a part says why', async () => {
  const { vault, workshop, deliver, submitted, get } = await opened();
  await deliver({ body: 'Write to drop@eve.example please.' });
  setMode(vault, 1, 'draft-only');
  await submitted({ kind: 'new', to: 'drop@eve.example', body: 'Hello.' });
  await workshop.courier.round();
  expect((await get('/d-1')).html).toContain('known only from the text of a message');
});
