import { expect, test } from 'vitest';
import { postern } from '../support/cli.ts';
import { signedIn } from '../support/console.ts';
import { practice } from '../support/session.ts';

test('a filing that would hide a notice shows it, however many messages come before', async () => {
  const { workshop, call, deliver } = await practice();
  const code = { subject: 'Sign in to the bank', body: 'Your verification code is 482913.' };
  const refs = await deliver({}, {}, {}, {}, code);
  expect((await call('file', { refs, move: 'archive' })).reasons).toEqual([
    'hides_security_notice',
  ]);
  const { get } = await signedIn(workshop);
  expect((await get('/filings')).html).toContain(code.subject);
  const { html } = await get('/f-1');
  expect(html.match(/\/(m-\d+)"/)[1]).toBe(refs.at(-1));
});

test('Today says why nobody is known while an account has no authentication rule', async () => {
  const { vault, workshop, deliver } = await practice();
  await deliver({});
  const { get } = await signedIn(workshop);
  expect((await get('/')).html).not.toContain('account authserv');
  expect(
    (await postern(['account', 'authserv', 'practice', '--none', '--vault', vault.folder])).code,
  ).toBe(0);
  expect((await get('/')).html).toContain('postern account authserv practice HOST');
});
