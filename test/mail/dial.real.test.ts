import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SMTPServer } from 'smtp-server';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { Secret } from '../../src/boundary/sealed/secret.ts';
import { slotInMemory } from '../../src/mail/credential.ts';
import { ImapSession } from '../../src/mail/imap/session.ts';
import { pin } from '../../src/mail/pin.ts';
import { connectionTo } from '../support/connection.ts';
import { startDovecot } from '../support/dovecot.ts';
import { startImapProxy } from '../support/imap-proxy.ts';
import { freePort, listen, LOOPBACK, makeCertificate } from '../support/loopback.ts';

const dovecot = await startDovecot();
const folder = mkdtempSync(join(tmpdir(), 'postern-dial-'));
const other = makeCertificate(folder);
afterAll(async () => {
  await dovecot.stop();
  rmSync(folder, { recursive: true });
});

const unpinned = { ...dovecot.endpoint, certificate: undefined };
const starttls = { ...unpinned, port: dovecot.starttlsPort, security: 'starttls' };

async function logIn(endpoint, password = dovecot.password) {
  const session = await ImapSession.open(
    connectionTo(endpoint),
    slotInMemory(new Secret(password)),
  );
  session.close();
  return 'in';
}
const troubleOf = (endpoint, password?) => logIn(endpoint, password).catch(({ code }) => code);

test.each([unpinned, starttls])(
  'a self-signed certificate works over $security once it is pinned',
  async (endpoint) => {
    expect(await troubleOf(endpoint)).toBe('untrusted_certificate');
    const asOpensslPrintsIt = `sha256 Fingerprint=${dovecot.certificate.fingerprint.toLowerCase()}`;
    const { imap } = await pin(connectionTo(endpoint), 'imap', asOpensslPrintsIt);
    expect(await logIn(imap)).toBe('in');
  },
);

test('an SMTP certificate is pinned through STARTTLS', async () => {
  const server = new SMTPServer({ key: other.key, cert: other.cert }).on('error', () => {});
  const smtp = { ...starttls, port: await listen(server.server) };
  onTestFinished(() => server.close());
  const pinned = await pin(connectionTo(unpinned, { smtp }), 'smtp', other.fingerprint);
  expect(pinned.smtp.certificate).toBe(other.cert);
});

test('a certificate other than the pinned one is refused, when pinning and afterwards', async () => {
  await expect(pin(connectionTo(unpinned), 'imap', other.fingerprint)).rejects.toThrow(
    /other than the pinned/,
  );
  expect(await troubleOf({ ...unpinned, certificate: other.cert })).toBe('changed_certificate');
  expect(await troubleOf({ ...starttls, certificate: other.cert })).toBe('changed_certificate');
});

test('the environment cannot turn verification off', async () => {
  vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await troubleOf(unpinned)).toBe('untrusted_certificate');
});

test.each(['starttls', 'tls'])(
  'a server without TLS is sent no password when %s is asked for',
  async (security) => {
    const bare = await startDovecot({ tls: false });
    let heard = '';
    const tap = createServer((near) => {
      const far = connect(bare.starttlsPort, LOOPBACK).on('error', () => {});
      near.on('data', (bytes) => (heard += bytes.toString('latin1'))).on('error', () => {});
      near.pipe(far).pipe(near);
    });
    onTestFinished(() => bare.stop().then(() => void tap.close()));
    expect(await troubleOf({ ...unpinned, port: await listen(tap), security }, bare.password)).toBe(
      'no_tls',
    );
    expect(heard).not.toMatch(new RegExp(`LOGIN|AUTHENTICATE|${bare.password}`));
  },
);

test('a wrong password, a busy server, a cut line and a closed port are told apart', async () => {
  const proxy = await startImapProxy(dovecot);
  onTestFinished(proxy.stop);
  const atLogin = (verdict) => ({
    command: ({ text }) => (text.startsWith('AUTH') ? verdict : undefined),
  });
  expect(await troubleOf(dovecot.endpoint, 'wrong')).toBe('login_refused');
  proxy.quirk = atLogin('NO [UNAVAILABLE] later');
  expect(await troubleOf(proxy.endpoint)).toBe('refused');
  proxy.quirk = atLogin('cut before');
  expect(await troubleOf(proxy.endpoint)).toBe('connection_lost');
  expect(await troubleOf({ ...unpinned, port: await freePort() })).toBe('unreachable');
});

test('STARTTLS on a TLS port is not blamed on the network', async () => {
  expect(await troubleOf({ ...dovecot.endpoint, security: 'starttls' })).toBe('no_greeting');
});
