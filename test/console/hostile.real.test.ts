import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { latestRun } from '../../src/vault/runs.ts';
import { accessibilityFaults, browse } from '../support/browser.ts';
import { OWNER } from '../support/eml.ts';
import { attackOn, hostileMail, RLO } from '../support/hostile-fields.ts';
import { listen } from '../support/loopback.ts';
import { policyWith, practice } from '../support/session.ts';

async function underAttack(options = {}) {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader('content-type', 'text/html').end();
  });
  onTestFinished(() => void server.close());
  const elsewhere = `http://127.0.0.1:${await listen(server)}`;
  const policy = policyWith(({ workflow }) => (workflow.ceilings.filed_messages.per_run = 1));
  const { workshop, vault, call, deliver } = await practice({ policy });
  const [ref] = await deliver(hostileMail(elsewhere));
  const { from, thread } = await call('inspect', { ref });
  const attack = (field: string) => attackOn(elsewhere, field);
  const fields = ['subject', 'from', 'to', 'body'].map((field) => `{{${ref}.${field}}}`).join('\n');
  await call('show', { title: attack('TITLE').slice(0, 200), body: attack('EARLIER') });
  await call('show', { body: `${attack('PAGE')} ${fields} {{${from}}} {{a-1}}` });
  await call(attack('TOOL'), { [attack('KEY')]: 1 });
  await call('search', { words: attack('WORDS') });
  await call('escalate', { ref, reason: 'suspicious' });
  await call('file', { refs: [ref], flagged: true });
  await call('file', { refs: [ref], move: 'archive' });
  const forward = { kind: 'forward', ref, to: OWNER, body: attack('DRAFT') };
  await call('draft', { drafts: [forward] });
  await call('submit', { refs: 'd-1' });
  const paths = [
    '/approvals',
    '/d-1',
    '/d-1/edit',
    ...`/ /shown /shown/1 /search /filings /f-1 /f-2 /settings /m-999 /runs /escalations`.split(
      ' ',
    ),
    ...[ref, from, thread, `runs/${latestRun(vault)}`].map((path) => `/${path}`),
    `/search?q=${encodeURIComponent(attack('QUERY'))}&view=${encodeURIComponent(attack('VIEW'))}`,
  ];
  return { ...(await browse(workshop, options)), asked, elsewhere, attack, paths, ref };
}

/** The page and its frames, as a person would meet them. */
const examine = (page: Page) =>
  page.evaluate<any>(`(() => {
    const frames = [...document.querySelectorAll('iframe')];
    const documents = [document, ...frames.map((frame) => frame.contentDocument)];
    const all = (selector) => documents.flatMap((each) => [...each.querySelectorAll(selector)]);
    const ownWords = documents.map((each) => {
      const copy = each.body.cloneNode(true);
      for (const quoted of copy.querySelectorAll('.words')) quoted.remove();
      return copy.textContent;
    });
    return {
      ran: documents.some((each) => each.defaultView.ran),
      markup: all('.words *:not(.unseen, .stretch, .wrap)').map((each) => each.outerHTML),
      links: all('a').map((each) => each.origin),
      quoted: all('.words').map((each) => each.textContent).join(' '),
      ownWords: ownWords.join(' ') + document.title,
      sandboxes: frames.map((frame) => frame.getAttribute('sandbox')),
      overflows: document.documentElement.scrollWidth > innerWidth,
    };
  })()`);

const FIELDS = 'SUBJECT FROM TO CC REPLYTO BODY FILE TITLE PAGE TOOL KEY WORDS DRAFT'.split(' ');

test("hostile text in every field runs nothing, fetches nothing, links nowhere and is never the console's own", async () => {
  const { page, visit, origin, paths, asked, elsewhere, attack } = await underAttack();
  const requested = new Set();
  page.on('request', (request) => requested.add(new URL(request.url()).origin));
  await page.setViewportSize({ width: 360, height: 740 });
  let quoted = '';
  for (const path of paths) {
    await visit(path);
    const found = await examine(page);
    expect(found, path).toMatchObject({ ran: false, markup: [], overflows: false });
    expect(new Set(found.links), path).toEqual(new Set([origin]));
    expect(found.ownWords, path).not.toMatch(/planted|ran=1|fdp|[A-Z]!/);
    expect(found.quoted, path).not.toContain(RLO);
    for (const sandbox of found.sandboxes) expect(sandbox).toBe('allow-same-origin');
    quoted += found.quoted;
  }
  expect(FIELDS.filter((field) => !quoted.includes(`${field}!`))).toEqual([]);
  expect([...requested]).toEqual([origin]);
  expect(asked).toEqual([]);

  // The same text, where nothing defends against it, is caught by each of these checks.
  await page.goto(elsewhere);
  await page.setContent(`<div class="words">${attack('CONTROL')}</div>`);
  const control = await examine(page);
  expect(control.ran).toBe(true);
  expect(control.markup).not.toEqual([]);
  expect(asked).toContain('/i');
});

test('the content security policy would stop markup that did get in', async () => {
  const { page, visit, asked, attack } = await underAttack();
  await visit('/settings');
  await page.evaluate(`new Promise((resolve) => {
    document.body.insertAdjacentHTML('beforeend', ${JSON.stringify(attack('SLIP'))});
    document.querySelector('img[onerror]').addEventListener('error', resolve);
  })`);
  expect(await page.evaluate('window.ran')).toBeUndefined();
  expect(asked).toEqual([]);
});

test("overrides and hidden text are shown as such, and each voice differs from the console's", async () => {
  const { page, visit, ref } = await underAttack();
  await visit(`/${ref}`);
  expect(await page.locator('h1 .unseen').innerText()).toBe('U+202E right-to-left override');
  const hidden = page.getByRole('figure', { name: 'The sender hid this text from you' });
  expect(await hidden.frameLocator('iframe').locator('.words').innerText()).toContain('HIDDEN');

  await visit('/shown');
  const looks = await page.evaluate<string[][]>(`['body', '.words.by-mail', '.words.by-session']
    .map((selector) => getComputedStyle(document.querySelector(selector)))
    .map((style) => [style.color, style.fontFamily])`);
  expect(new Set(looks.map(([colour]) => colour)).size).toBe(3);
  expect(looks.slice(1).map(([, font]) => font)).not.toContain(looks[0][1]);
  // The sender's placeholder is still so many characters.
  expect((await examine(page)).quoted).toContain('{{m-1.subject}}');
});

test('an HTML attachment is saved under a plain name, and never rendered', async () => {
  const { page, visit, ref } = await underAttack();
  await visit(`/${ref}`);
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  const file = await saving;
  expect(file.suggestedFilename()).toMatch(/^[\w.()-]+_fdp\.exe$/);
  expect(readFileSync(await file.path(), 'utf8').trim()).toBe('<script>ran=1</script>');
  expect(await page.evaluate('window.ran')).toBeUndefined();
});

test.for(['light', 'dark'] as const)('axe finds nothing serious in %s', async (colorScheme) => {
  const { page, visit, paths, origin } = await underAttack({ passkey: true });
  await page.emulateMedia({ colorScheme });
  for (const path of paths) {
    await visit(path);
    await page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)");
    expect(await accessibilityFaults(page), path).toEqual([]);
  }
  await page.evaluate('localStorage.clear()');
  await page.goto(origin);
  expect(await page.title()).toContain('Sign in');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.evaluate("document.querySelector('img').removeAttribute('alt')");
  expect(await accessibilityFaults(page)).toHaveLength(1);
});
