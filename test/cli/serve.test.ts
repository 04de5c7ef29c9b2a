import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/boundary/package-file.ts';
import { serviceRuns } from '../../src/vault/lock.ts';
import { practiceAtCli } from '../support/cli-vault.ts';
import { bearing, httpHost, ping, serving, startedAs } from '../support/hosted.ts';
import { freePort, listen } from '../support/loopback.ts';
import { scratch } from '../support/scratch.ts';

/** The built product in another folder, under this version. Returns its bin. */
function install(version: string, folder = installation()) {
  const manifest = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
  for (const part of ['dist', 'assets', 'policy'])
    cpSync(packageFile(part), join(folder, part), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, version }));
  return join(folder, 'dist/cli/main.js');
}

function installation() {
  const folder = scratch();
  symlinkSync(packageFile('node_modules'), join(folder, 'node_modules'));
  return folder;
}

/** Attaches a host that stays, and says which service answered it. */
async function answering(bin: string, vault: string, target = ['--vault', vault]) {
  const { client } = await startedAs({ command: process.execPath, args: [bin, 'mcp', ...target] });
  const pid = readFileSync(join(vault, 'service.pid'), 'utf8');
  return { version: client.getServerVersion().version, pid };
}

test('a service is replaced when Postern is installed anew, even under the same version', async () => {
  const { folder } = await practiceAtCli();
  const place = installation();
  const bin = install('1.0.0', place);
  const before = await answering(bin, folder);
  expect(await answering(bin, folder)).toEqual(before);
  install('1.0.0', place);
  expect((await answering(bin, folder)).pid).not.toBe(before.pid);
});

test('a newer Postern in another place replaces the service, and an older one does not', async () => {
  const { folder } = await practiceAtCli();
  const [older, newer] = [install('0.9.0'), install('0.10.0')];
  expect((await answering(older, folder)).version).toBe('0.9.0');
  const replaced = await answering(newer, folder);
  expect(replaced.version).toBe('0.10.0');
  expect(await answering(older, folder)).toEqual(replaced);
});

test('a service that the owner started comes back upgraded, with its options', async () => {
  const { folder, run } = await practiceAtCli();
  const place = installation();
  const bin = install('1.0.0', place);
  const [origin, socket] = [`http://127.0.0.1:${await freePort()}`, join(scratch(), 'shared.sock')];
  const service = await serving(['--vault', folder, '--public-url', origin, '--socket', socket], {
    bin,
  });
  const token = (await run('client', 'token', 'script')).stdout.trim();

  install('1.1.0', place);
  expect((await answering(bin, folder)).version).toBe('1.1.0');
  install('1.2.0', place);
  expect((await answering(bin, folder, ['--socket', socket])).version).toBe('1.2.0');
  expect((await httpHost(origin, bearing(token))).client.getServerVersion().version).toBe('1.2.0');
  await service.stop();
  expect([service.child.exitCode, serviceRuns(folder)]).toEqual([0, false]);
});

test('an issued token is read-only until the owner says more, and the commands bite at once', async () => {
  const { folder, run } = await practiceAtCli();
  const origin = `http://127.0.0.1:${await freePort()}`;
  await serving(['--vault', folder, '--public-url', origin]);
  const token = (await run('client', 'token', 'script')).stdout.trim();
  const { call } = await httpHost(origin, bearing(token));
  expect((await call('overview')).accounts[0].mode).toBe('read-only');
  expect((await run('client', 'narrow', 'script', '--mode', 'send')).code).toBe(3);
  expect((await run('client', 'list')).stdout).toMatch(/script +token +practice +read-only +20/);
  await run('client', 'revoke', 'script');
  expect((await ping(origin, token)).status).toBe(401);
});

test('a way in that cannot be opened is explained, and nothing is left running or removed', async () => {
  const { folder, run } = await practiceAtCli();
  const taken = createServer();
  onTestFinished(() => void taken.close());
  const file = join(scratch(), 'notes');
  writeFileSync(file, 'mine');
  for (const [cause, ...args] of [
    ['Give an https', '--public-url', 'http://postern.example'],
    ['no path', '--public-url', 'https://example.com/postern'],
    [
      'it is taken',
      '--public-url',
      'https://postern.example',
      '--port',
      String(await listen(taken)),
    ],
    ['a file is there', '--socket', file],
    ['folder is missing', '--socket', join(folder, 'none', 'socket')],
  ])
    expect(await run('serve', ...args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    });
  expect([serviceRuns(folder), readFileSync(file, 'utf8')]).toEqual([false, 'mine']);
});
