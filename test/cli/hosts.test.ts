import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as OldTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, test } from 'vitest';
import { TOOLS } from '../../src/server/desk.ts';
import { pidFile } from '../../src/service/paths.ts';
import { serviceRuns } from '../../src/vault/lock.ts';
import { attachHost, BIN, callerOf, postern, relayCommand } from '../support/cli.ts';
import { emlFolder, practiceAtCli } from '../support/cli-vault.ts';
import { eml } from '../support/eml.ts';
import { until } from '../support/loopback.ts';
import { scratch } from '../support/scratch.ts';

async function vaultWithMail() {
  const vault = await practiceAtCli();
  await vault.run('import', emlFolder([eml(), eml(), eml()]));
  return vault;
}

async function attachOldHost(folder) {
  const client = new OldClient({ name: 'old', version: '1' });
  await client.connect(new OldTransport(relayCommand(folder)));
  await client.listTools();
  return { client, call: callerOf(client) };
}

test('three clients of both protocol generations start one service and work at once', async () => {
  const { folder, run } = await vaultWithMail();
  const modern = { versionNegotiation: { mode: { pin: '2026-07-28' } } };
  const hosts = await Promise.all([
    attachOldHost(folder),
    attachHost(folder),
    attachHost(folder, { options: modern }),
  ]);
  expect(hosts[2].client.getNegotiatedProtocolVersion()).toBe('2026-07-28');

  await Promise.all(
    hosts.map(async ({ call }, index) => {
      const ref = `m-${index + 1}`;
      expect((await call('search')).messages).toHaveLength(3);
      expect((await call('people', { query: 'ada' })).people).toHaveLength(1);
      const filing = await call('file', { refs: [ref], move: 'archive' });
      expect((await call('inspect', { ref })).role).toBe('archive');
      expect((await call('undo', { ref: filing.ref })).state).toBe('undone');
      expect((await call('undo', { ref: filing.ref })).refused.code).toBe('no_such_transition');
    }),
  );
  await Promise.all(hosts.map(({ client }) => client.close()));

  await run('stop');
  const { client, call } = await attachHost(folder);
  expect((await call('overview')).ceilings_left.filed_messages).toEqual({ run: 197, day: 997 });
  await client.close();
  expect((await run('log', 'verify')).code).toBe(0);
});

test('the Inspector lists the tools strictly and calls them', async () => {
  const { folder } = await vaultWithMail();
  const inspector = async (...args) => {
    const command = [
      '--cli',
      process.execPath,
      BIN,
      'mcp',
      '-e',
      `POSTERN_VAULT=${folder}`,
      ...args,
    ];
    const env = { ...process.env, HOME: scratch(), MCP_INSPECTOR_SECRET_STORE: 'memory' };
    const { stdout, stderr } = await promisify(execFile)(
      'node_modules/.bin/mcp-inspector',
      command,
      { env },
    );
    expect(stderr).not.toMatch(/error|warning/i);
    return JSON.parse(stdout);
  };
  const { tools } = await inspector('--method', 'tools/list', '--strict');
  expect(tools.map(({ name }) => name)).toEqual(Object.keys(TOOLS));
  const call = (name, ...args) =>
    inspector('--method', 'tools/call', '--tool-name', name, '--tool-arg', ...args);
  expect((await call('search', 'limit=2', 'role=inbox')).structuredContent.messages).toHaveLength(
    2,
  );
  expect((await call('file', 'refs=["m-1","m-2"]', 'read=true')).structuredContent.changed).toBe(2);
});

test('a service that a host started sees an import at once, and stops once the host has left', async () => {
  const { folder, run } = await vaultWithMail();
  const { client, call } = await attachHost(folder);
  await run('import', emlFolder([eml()]));
  expect((await call('search')).messages).toHaveLength(4);
  expect(await run('serve')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('running for this vault already'),
  });
  await client.close();
  await until(() => !serviceRuns(folder));
  expect((await run('stop')).stdout).toContain('No service');
});

test('a service that was killed leaves nothing in the way of the next', async () => {
  const { folder } = await vaultWithMail();
  const first = await attachHost(folder);
  process.kill(Number(readFileSync(pidFile(folder), 'utf8')), 'SIGKILL');
  await first.client.close();
  const { client, call } = await attachHost(folder);
  expect((await call('search')).messages).toHaveLength(3);
  await client.close();
});

test("a vault whose path is too long for a socket's is served all the same", async () => {
  const { folder } = await vaultWithMail();
  const deep = join(scratch(), 'd'.repeat(120));
  mkdirSync(deep);
  renameSync(folder, deep);
  const { client, call } = await attachHost(deep);
  expect((await call('search')).messages).toHaveLength(3);
  await client.close();
  expect((await postern(['stop', '--vault', deep])).stdout).toContain('has stopped');
});

test('the relay says why the service cannot start', async () => {
  const { folder, run } = await practiceAtCli();
  writeFileSync(join(folder, 'vault.key'), '');
  expect(await run('mcp')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining("The vault's key is not in"),
  });
  expect(await postern(['mcp', '--vault', join(folder, 'none')])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('postern init'),
  });
});
