import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { allPasskeys } from '../../src/vault/sign-ins.ts';
import { browse, notice, press, virtualAuthenticator } from '../support/browser.ts';
import { listen } from '../support/loopback.ts';
import { practice } from '../support/session.ts';

test('a link from the session opens its page in a browser that has signed in', async () => {
  const { workshop } = await practice();
  const { page, origin } = await browse(workshop);
  await page.goto(`${origin}/settings`, { waitUntil: 'commit' });
  await page.getByRole('heading', { name: 'Settings' }).waitFor();
  expect(page.url()).toMatch(/\/in\/\w+\/settings$/);
});

test('a passkey signs the owner in, and goes on to the page that was asked for', async () => {
  const { workshop } = await practice();
  const { page, origin } = await browse(workshop, { passkey: true });
  await press(page, 'Sign out');
  await page.getByRole('heading', { name: 'Postern' }).waitFor();
  await page.waitForFunction('!localStorage.base');
  await page.goto(`${origin}/settings`);
  await press(page, 'Sign in with a passkey');
  expect(await page.title()).toBe('Settings · Postern');
});

test('enrolling a passkey asks for the passphrase', async () => {
  const { workshop, vault } = await practice();
  const { page, visit } = await browse(workshop, { passphrase: true });
  await virtualAuthenticator(page);
  await visit('/settings');
  await page.getByLabel('Passphrase').fill('not the passphrase');
  await press(page, 'Add a passkey');
  expect(await notice(page)).toContain('That is not the passphrase');
  expect(allPasskeys(vault)).toEqual([]);
});

test("another server on localhost is sent none of the console's cookies", async () => {
  const { workshop } = await practice();
  const { page } = await browse(workshop);
  const cookies = [];
  const neighbour = createServer((request, response) => {
    cookies.push(request.headers.cookie);
    response.end('hello');
  });
  onTestFinished(() => void neighbour.close());
  const port = await listen(neighbour);
  // An ordinary cookie does cross ports.
  await page.evaluate('document.cookie = "control=1; path=/"');
  for (const path of ['/', '/in/', '/in/guess/'])
    await page.goto(`http://localhost:${port}${path}`);
  expect(new Set(cookies)).toEqual(new Set(['control=1']));
});
