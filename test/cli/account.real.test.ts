import { existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SMTPServer } from 'smtp-server';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { reveal } from '../../src/boundary/sealed/secret.ts';
import { allAccounts } from '../../src/vault/accounts.ts';
import { sendingCredential } from '../../src/vault/credentials.ts';
import { openVault } from '../../src/vault/open.ts';
import { postern } from '../support/cli.ts';
import { startDovecot } from '../support/dovecot.ts';
import { startKeyring } from '../support/keyring.ts';
import { listen, LOOPBACK, makeCertificate } from '../support/loopback.ts';
import { PASSPHRASE, realVault } from '../support/real-vault.ts';
import { scratch } from '../support/scratch.ts';

const dovecot = await startDovecot();
afterAll(dovecot.stop);

async function keychain(options = {}) {
  const keyring = await startKeyring(options);
  onTestFinished(keyring.stop);
  return keyring;
}

async function smtpTaking(password, { key, cert } = dovecot.certificate, options = {}) {
  const onAuth = (auth, _session, done) =>
    done(auth.password === password ? null : new Error('No'), { user: 'owner' });
  const server = new SMTPServer({ key, cert, onAuth, ...options }).on('error', () => {});
  onTestFinished(() => server.close());
  return `smtp://${LOOPBACK}:${await listen(server.server)}`;
}

function toSend(folder) {
  const vault = openVault(folder);
  try {
    return reveal(sendingCredential(vault, allAccounts(vault)[0].id).read());
  } finally {
    vault.close();
  }
}

const modes = async ({ run }) =>
  (await run(['account', 'list', '--json'])).json().accounts.map(({ mode }) => mode);

test('an account starts read-only, in a vault whose key is in the keychain', async () => {
  const vault = await realVault({
    ...(await keychain()).env,
    NODE_EXTRA_CA_CERTS: dovecot.certificate.certFile,
  });
  expect(vault.init.stdout).toContain('Its key is in the OS keychain');
  expect(await vault.addAccount(dovecot)).toMatchObject({ code: 0 });
  expect((await vault.run(['account', 'list', '--json'])).json().accounts).toMatchObject([
    {
      name: 'work',
      address: dovecot.user,
      mode: 'read-only',
      hosts: [`${LOOPBACK}:${dovecot.port}`],
    },
  ]);
  expect((await vault.addAccount(dovecot)).stderr).toContain('named work already');
});

test('a key file is created private, and remembered', async () => {
  const vault = await realVault();
  expect(statSync(join(vault.home, 'key')).mode & 0o777).toBe(0o600);
  expect(await vault.addAccount(dovecot)).toMatchObject({ code: 0 });
});

test('with no keychain, init names the fix and falls back to nothing', async () => {
  const { init, folder, run } = await realVault((await keychain({ daemon: false })).env);
  // With no passphrase to be had, so the keychain must have been tried first.
  expect((await run(['init'])).stderr).toContain('No OS keychain');
  expect(init).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/No OS keychain.*--key-file/),
  });
  expect(existsSync(join(folder, 'vault.db'))).toBe(false);
});

test('a locked keychain names the fix', async () => {
  const keyring = await keychain();
  const { run } = await realVault(keyring.env);
  keyring.lock();
  expect(await run(['account', 'list'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/locked.*Unlock it/),
  });
});

test('a wrong password or certificate names its cause and fix, and adds nothing', async () => {
  const other = makeCertificate(scratch());
  const vault = await realVault({ NODE_EXTRA_CA_CERTS: other.certFile });
  const pinned = ['--fingerprint', dovecot.certificate.fingerprint];
  const said = async (...args) => (await vault.addAccount(dovecot, ...args)).stderr;
  expect(await said(pinned, 'work', 'wrong')).toMatch(
    /refused the user name or password.*app password/,
  );
  expect(await said()).toMatch(/no trusted authority signed.*--fingerprint/);
  expect(await said(['--fingerprint', other.fingerprint])).toMatch(
    /other than the pinned one.*Check the fingerprint/,
  );
  expect(await modes(vault)).toEqual([]);
});

test('widening takes the passphrase, and tightening does not', async () => {
  const vault = await realVault();
  await vault.addAccount(dovecot);
  const widen = ['account', 'mode', 'work', 'draft-only'];
  expect((await vault.run(widen)).stderr).toContain('--passphrase-file');
  expect((await vault.run(['contact', 'add', 'Ada', 'ada@ada.example'])).code).toBe(2);
  writeFileSync(vault.passphraseFile, 'not the passphrase');
  expect((await vault.asOwner(widen)).code).toBe(3);
  expect((await vault.addAccount(dovecot, [], 'second')).code).toBe(3);
  expect(await modes(vault)).toEqual(['read-only']);

  writeFileSync(vault.passphraseFile, `\ufeff${PASSPHRASE} \r\n`);
  await vault.asOwner(widen);
  expect(await modes(vault)).toEqual(['draft-only']);
  await vault.run(['account', 'mode', 'work', 'read-only']);
  expect(await modes(vault)).toEqual(['read-only']);
  await vault.run(['account', 'remove', 'work']);
  expect(await modes(vault)).toEqual([]);
});

test('the mode send needs a login for sending, which may have its own password', async () => {
  const vault = await realVault();
  const smtp = ['--smtp', await smtpTaking('for sending')];
  const send = [...smtp, '--mode', 'send'];
  expect((await vault.addAccount(dovecot, send)).stderr).toContain(
    'refused the user name or password',
  );
  expect(
    (await vault.addAccount(dovecot, send, 'both', `${dovecot.password}\r\nfor sending\r\n`)).code,
  ).toBe(0);

  await vault.addAccount(dovecot);
  expect((await vault.asOwner(['account', 'mode', 'work', 'send'])).stderr).toContain(
    'account login work --smtp',
  );
  await vault.asOwner(['account', 'login', 'work', ...smtp, '--password-stdin'], 'for sending');
  await vault.asOwner(['account', 'mode', 'work', 'send']);
  expect(await modes(vault)).toEqual(['send', 'send']);
});

test('an SMTP server without TLS, or with another certificate, is refused', async () => {
  const vault = await realVault();
  const said = async (smtp) =>
    (await vault.addAccount(dovecot, ['--mode', 'send', '--smtp', smtp])).stderr;
  const bare = { disabledCommands: ['STARTTLS'], allowInsecureAuth: true };
  expect(await said(await smtpTaking(dovecot.password, undefined, bare))).toContain(
    'does not offer TLS',
  );
  expect(await said(await smtpTaking(dovecot.password, makeCertificate(scratch())))).toContain(
    'other than the pinned one',
  );
});

test('contacts are added, listed, and removed by name or address', async () => {
  const { run, asOwner } = await realVault();
  await asOwner(['contact', 'add', 'Ada', 'Ada@ada.example']);
  await asOwner(['contact', 'add', 'Ada', 'ada@work.example']);
  await asOwner(['contact', 'add', 'Bo', 'bo@bo.example']);
  expect((await asOwner(['contact', 'add', 'a@b.example', 'Cy'])).code).toBe(2);
  await run(['contact', 'remove', 'ada@work.example']);
  await run(['contact', 'remove', 'bo']);
  expect((await run(['contact', 'list', '--json'])).json().contacts).toEqual([
    { name: 'Ada', address: 'ada@ada.example' },
  ]);
});

test('the file with two passwords serves for the one to send with, too', async () => {
  const vault = await realVault();
  const passwords = `${dovecot.password}\nfor sending\n`;
  await vault.addAccount(dovecot, ['--smtp', await smtpTaking('for sending')], 'work', passwords);
  const login = ['account', 'login', 'work', '--send', '--password-stdin'];
  expect(await vault.asOwner(login, passwords)).toMatchObject({ code: 0 });
});

test('a remedy names its account, as a shell must be given it', async () => {
  const { addAccount, asOwner, run } = await realVault();
  await addAccount(dovecot, [], 'my work');
  await run(['keys', 'revoke', 'read', 'my work']);
  for (const { stdout, stderr } of [
    await run(['sync']),
    await run(['status']),
    await run(['doctor']),
    await asOwner(['account', 'login', 'my work', '--password-stdin'], 'wrong'),
    await asOwner(['account', 'mode', 'my work', 'send']),
    // Before it asks for a password that it could not try.
    await asOwner(['keys', 'rotate', 'send', 'my work']),
  ])
    expect(stdout + stderr).toContain("postern account login 'my work'");
});

test('one password never replaces a separate one for sending, nor brings back a revoked one', async () => {
  const { addAccount, asOwner, run, folder } = await realVault();
  const smtp = ['--smtp', await smtpTaking('for sending'), '--mode', 'send'];
  await addAccount(dovecot, smtp, 'work', `${dovecot.password}\nfor sending\n`);
  const login = () => asOwner(['account', 'login', 'work', '--password-stdin'], dovecot.password);

  expect((await login()).stdout).toContain('for sending is as it was');
  await run(['account', 'mode', 'work', 'draft-only']);
  expect(await login()).toMatchObject({ code: 0 });
  expect(toSend(folder)).toBe('for sending');

  await run(['keys', 'revoke', 'send', 'work']);
  expect(await login()).toMatchObject({ code: 0 });
  expect(() => toSend(folder)).toThrow('no credential to send');
});

test('a restored account fails until its login, which then stands for sending too', async () => {
  const { addAccount, asOwner, home, passphraseFile } = await realVault();
  await addAccount(dovecot, ['--smtp', await smtpTaking(dovecot.password)]);
  await asOwner(['sync']);
  await asOwner(['backup', join(home, 'backup')]);
  const folder = join(home, 'restored');
  const there = (args, input = '') =>
    postern([...args, '--vault', folder, '--passphrase-file', passphraseFile], { input });
  await there(['restore', join(home, 'backup'), '--key-file', join(home, 'new.key')]);

  const before = (await there(['status'])).stdout;
  expect(before).toContain('failing');
  expect(before).toContain(`"postern account login work --vault ${folder}"`);
  expect((await there(['erase', '--removed', '--dry-run'])).stdout).toContain('knows of 1 backup.');

  const login = await there(['account', 'login', 'work', '--password-stdin'], dovecot.password);
  expect(login.stdout).toContain('stands for sending too');
  expect(toSend(folder)).toBe(dovecot.password);
  expect((await there(['status'])).stdout).toContain('caught up');
});
