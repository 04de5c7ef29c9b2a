import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, postern } from '../support/cli.ts';
import { startDovecot } from '../support/dovecot.ts';
import { eml, OWNER } from '../support/eml.ts';
import { until } from '../support/loopback.ts';
import { PASSPHRASE, realVault } from '../support/real-vault.ts';
import { scratch } from '../support/scratch.ts';

/** Runs the CLI on a real terminal, from util-linux's `script`, and answers each question as it shows. */
async function converse(args, dialogue, redirection = '') {
  const command = [process.execPath, BIN, ...args].map((word) => `'${word}'`).join(' ');
  const child = spawn('script', [
    '-qec',
    `stty cols 200 rows 50; ${command} ${redirection}`,
    '/dev/null',
  ]);
  onTestFinished(() => void child.kill());
  const exited = once(child, 'close');
  let screen = '';
  child.stdout.on('data', (chunk) => (screen += stripVTControlCharacters(String(chunk))));
  let read = 0;
  for (const [question, answer] of dialogue) {
    await until(() => screen.includes(question, read)).catch(() =>
      expect(screen.slice(read)).toContain(question),
    );
    read = screen.length;
    child.stdin.write(`${answer}\r`);
  }
  const [code] = await exited;
  return { code, screen };
}

test('the wizard pins a certificate, asks again for a wrong password and offers contacts', async () => {
  const dovecot = await startDovecot({ user: OWNER });
  onTestFinished(dovecot.stop);
  const sentTo = (to) => eml({ sent: true, to });
  dovecot.fill(
    'Sent',
    ['bo@bo.example', 'NAME-WORDS <ada@ada.example>', 'ada@ada.example'].map(sentTo),
  );
  const home = scratch();
  const vault = ['--vault', join(home, 'vault')];

  const init = await converse(
    ['init', '--engine', 'none', '--key-file', join(home, 'key'), ...vault],
    [
      ['Choose a passphrase', PASSPHRASE],
      ['The same again', PASSPHRASE],
    ],
  );
  const added = await converse(
    ['account', 'add', ...vault],
    [
      ['Your address', OWNER],
      ['A name for this account', 'work'],
      ['Who hosts it?', ''],
      ['What may a session do?', 'j'],
      ['The IMAP server', `imap://127.0.0.1:${dovecot.starttlsPort}`],
      ["your server's header", 'mx.postern.example'],
      ["The owner's passphrase", PASSPHRASE],
      ['Password', 'a wrong one'],
      ['the same fingerprint?', 'j'],
      ['Password', dovecot.password],
      ['You write to these most', ' '],
      ['Your name for ada@ada.example', 'Ada'],
    ],
  );

  expect([init.code, added.code]).toEqual([0, 0]);
  expect(added.screen).toContain(dovecot.certificate.fingerprint);
  for (const unseen of [PASSPHRASE, dovecot.password, 'NAME-WORDS'])
    expect(init.screen + added.screen).not.toContain(unseen);
  const listed = async (what) => (await postern([what, 'list', '--json', ...vault])).json();
  expect((await listed('account')).accounts).toMatchObject([{ name: 'work', mode: 'draft-only' }]);
  expect((await listed('contact')).contacts).toEqual([{ name: 'Ada', address: 'ada@ada.example' }]);
});

test('cancelling the offer of contacts leaves the account added, and says nothing else', async () => {
  const dovecot = await startDovecot({ user: OWNER });
  onTestFinished(dovecot.stop);
  dovecot.fill('Sent', [eml({ sent: true, to: 'ada@ada.example' })]);
  const { folder, passphraseFile } = await realVault();
  const server = ['--imap', dovecot.url, '--fingerprint', dovecot.certificate.fingerprint];
  const given = ['--address', OWNER, '--mode', 'read-only', '--passphrase-file', passphraseFile];
  const { code, screen } = await converse(
    ['account', 'add', 'work', ...server, ...given, '--vault', folder],
    [
      ['Password', dovecot.password],
      ['You write to these most', '\x03'],
    ],
  );
  expect([code, screen]).toEqual([0, expect.stringMatching(/Added work[^]*Next:/)]);
});

test('where the output is captured there is no wizard, and no address from Sent', async () => {
  const dovecot = await startDovecot({ user: OWNER });
  onTestFinished(dovecot.stop);
  dovecot.fill('Sent', [eml({ sent: true, to: 'planted@ada.example' })]);
  const { folder, said, run, addAccount } = await realVault();
  const { screen } = await converse(['account', 'add', '--vault', folder], [], '2>&1 | cat');
  expect(screen).toContain('The account needs a name');

  expect((await addAccount(dovecot)).code).toBe(0);
  expect((await run(['sync'])).stdout).toContain('1 new message');
  expect(said.join()).not.toContain('planted');
});
