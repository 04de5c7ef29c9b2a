// The service and the host as two OS users: numbers that belong to nobody, in a scratch folder.
import { copyFileSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { send } from '../support/console.ts';
import { startedAs } from '../support/hosted.ts';
import { install, release } from '../support/installed.ts';
import { until } from '../support/loopback.ts';
import { drafting } from '../support/sending.ts';
import { execute } from '../support/tools.ts';

const [SERVICE, HOST, STRANGER] = [61_001, 61_002, 61_003];
const ROOT = process.getuid() === 0 ? [] : ['sudo', '-n'];

const top = mkdtempSync(join(tmpdir(), 'postern-users-'));
const [node, installed, home] = ['node', 'installed', 'home'].map((name) => join(top, name));
const [vault, socket] = [join(top, 'state/vault'), join(top, 'run/mcp.sock')];
const main = join(installed, 'node_modules/postern/dist/cli/main.js');

/** The host's user is in the service's group, as docs/hosts.md has it. */
const become = (user: number) => [
  ...ROOT,
  '/usr/bin/setpriv',
  `--reuid=${user}`,
  `--regid=${user}`,
  user === HOST ? `--groups=${SERVICE}` : '--clear-groups',
  'env',
  '-i',
  `HOME=${user === SERVICE ? join(top, 'state') : home}`,
];

const run = ([command, ...args]: string[]) =>
  execute(command, args, { cwd: top }).then(
    (done) => ({ code: 0, ...done }),
    (failure) => failure,
  );
const asRoot = async (...command: string[]) =>
  expect(await run([...ROOT, ...command])).toMatchObject({ code: 0 });
const postern = (user: number, ...args: string[]) => run([...become(user), node, main, ...args]);
const doctor = async (user: number) => (await postern(user, 'doctor', '--socket', socket)).stdout;

let served;
beforeAll(async () => {
  await install((await release(top)).pack, installed);
  copyFileSync(process.execPath, node);
  await asRoot('chmod', '-R', 'a+rX,go-w', top);
  // What the unit's StateDirectory and RuntimeDirectory make, but open enough to test the vault's own modes.
  for (const [folder, user, mode] of [
    ['state', SERVICE, 755],
    ['run', SERVICE, 750],
    ['home', HOST, 700],
  ])
    await asRoot('install', '-d', `-o${user}`, `-g${user}`, `-m${mode}`, join(top, folder));
  await postern(SERVICE, 'init', '--practice', '--engine', 'none', '--vault', vault);
  served = postern(SERVICE, 'serve', '--vault', vault, '--socket', socket);
  await until(async () => (await run([...ROOT, 'test', '-S', socket])).code === 0);
});

afterAll(async () => {
  await postern(SERVICE, 'stop', '--vault', vault);
  await served;
  await asRoot('rm', '-rf', top);
});

test("the host's user can use the tools, and cannot approve what they ask for", async () => {
  await postern(HOST, 'connect', 'claude-code', '--socket', socket);
  const config = await run([...become(HOST), 'cat', join(home, '.claude.json')]);
  const entry = JSON.parse(config.stdout).mcpServers.postern;
  const [command, ...args] = [...become(HOST), entry.command, ...entry.args];
  const { call } = await startedAs({ command, args });

  const ref = await drafting(call).draft({ kind: 'new', to: 'ada@ada.example', body: 'Hello' });
  const { link } = await call('submit', { refs: ref });
  for (const url of [link, new URL('/sign-in', link).href]) {
    const { headers, html } = await send(url, { form: { ref, passphrase: '' } });
    expect([headers['set-cookie'], html.includes('ada@ada.example')]).toEqual([undefined, false]);
  }
  expect((await call('inspect', { ref })).state).toBe('awaiting_approval');
});

test("the host's user cannot read the vault or its key, which the service's user can", async () => {
  for (const file of ['vault.db', 'vault.key', 'settings.json']) {
    const read = (user) => run([...become(user), 'wc', '-c', join(vault, file)]);
    expect((await read(SERVICE)).code).toBe(0);
    expect((await read(HOST)).stderr).toContain('Permission denied');
  }
});

test.each([
  'console --no-open',
  'client token mine',
  'contact add me me@me.example',
  'account mode practice send',
  'log show',
  'stop',
  'mcp',
])("the host's user cannot run postern %s", async (command) => {
  expect(await postern(HOST, ...command.split(' '), '--vault', vault)).toMatchObject({
    code: 3,
    stdout: '',
    stderr: expect.stringContaining('belongs to another OS user'),
  });
});

test("a user outside the service's group cannot attach", async () => {
  expect((await postern(STRANGER, 'mcp', '--socket', socket)).stderr).toContain('may not use');
});

test("doctor says boundary to the host's user, and expectation to the service's", async () => {
  expect(await doctor(HOST)).toContain('is a boundary');
  expect(await doctor(SERVICE)).toContain('is an expectation');
  expect((await postern(SERVICE, 'doctor', '--vault', vault)).stdout).toContain(
    'is an expectation',
  );
});

test.each([
  ['the vault can be read', 'g+rx', 'g-rx', vault],
  ['the vault can be swapped', 'g+w', 'g-w', join(top, 'state')],
  ['Node can be changed', 'o+w', 'o-w', node],
  ['a dependency can be changed', 'o+w', 'o-w', join(installed, 'node_modules/zod/index.js')],
])('doctor says expectation, and where, when %s', async (_, open, close, path) => {
  await asRoot('chmod', open, path);
  const said = await doctor(HOST);
  await asRoot('chmod', close, path);
  expect(said).toContain('is an expectation');
  expect(said).toContain(path);
});
