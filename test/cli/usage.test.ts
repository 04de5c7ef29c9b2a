import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { engineChoice } from '../../src/vault/engine-choice.ts';
import { openVault } from '../../src/vault/open.ts';
import { practiceAtCli } from '../support/cli-vault.ts';
import { BIN, postern } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';

const PRACTICE = ['init', '--practice', '--engine', 'none'];

test('an empty --vault, as from an unset variable, is not the current folder', () => {
  const cwd = scratch();
  const { status } = spawnSync(process.execPath, [BIN, ...PRACTICE, '--vault', ''], { cwd });
  expect([status, existsSync(join(cwd, 'vault.db'))]).toEqual([2, false]);
});

test('a vault that cannot be made there is a mistake, not a fault', async () => {
  const file = join(scratch(), 'notes');
  writeFileSync(file, 'mine');
  for (const folder of [file, join(file, 'vault')]) {
    expect(await postern([...PRACTICE, '--vault', folder])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`${folder} cannot be written`),
    });
  }
});

test('the next step names the vault that was named', async () => {
  const folder = join(scratch(), 'my vault');
  expect((await postern([...PRACTICE, '--vault', folder])).stdout).toContain(
    `postern sync --vault '${folder}'`,
  );
  const exported = await postern(['policy', 'export', scratch(), '--vault', folder]);
  expect(exported.stdout).toMatch(/postern policy adopt \S+ --vault '.*my vault'/);
});

test('a model that is out of reach is mended with the options that chose it', async () => {
  const { folder, run } = await practiceAtCli();
  const model = scratch();
  const vault = openVault(folder);
  engineChoice.write(vault, { name: 'embedded', model });
  vault.close();
  expect((await run('doctor')).stdout).toContain(`postern engine use embedded --model ${model}`);
});

test('output that the disk does not take is a failure', async () => {
  const { folder } = await practiceAtCli();
  const file = join(scratch(), 'log.jsonl');
  // The limit is 1 MiB or less, and it is reached already.
  writeFileSync(file, Buffer.alloc(2 ** 20));
  const command = [process.execPath, BIN, 'log', 'export', '--vault', folder];
  const script = 'ulimit -f 1024; exec "$@" >> "$0"';
  const { status, stderr } = spawnSync('sh', ['-c', script, file, ...command]);
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining('The disk is full')]);
});

test('POSTERN_SOCKET counts unless it is empty or a vault is named', async () => {
  const { folder } = await practiceAtCli();
  const target = async (POSTERN_SOCKET: string, ...more: string[]) => {
    const env = { POSTERN_SOCKET, POSTERN_VAULT: folder };
    const printed = await postern(['connect', 'claude-code', '--print', ...more], { env });
    return printed.json().mcpServers.postern.args.slice(2);
  };
  const socket = join(scratch(), 'shared.sock');
  expect(await target(socket)).toEqual(['--socket', socket]);
  expect(await target('')).toEqual(['--vault', folder]);
  expect(await target(socket, '--vault', folder)).toEqual(['--vault', folder]);
  const relay = await postern(['mcp', '--vault', folder], { env: { POSTERN_SOCKET: socket } });
  expect([relay.code, relay.stderr]).toEqual([0, '']);
});

test.for(['utf16le', 'latin1'] as const)(
  'a passphrase in %s, which could never be typed as it was read, is not chosen',
  async (encoding) => {
    const home = scratch();
    const file = join(home, 'passphrase');
    writeFileSync(file, 'crème brûlée à deux\r\n', encoding);
    const where = ['--vault', join(home, 'vault'), '--key-file', join(home, 'key')];
    const init = await postern(['init', '--engine', 'none', ...where, '--passphrase-file', file]);
    expect([init.code, init.stderr]).toEqual([2, expect.stringContaining('UTF-8')]);
  },
);

test('what could match no mail is refused where it is typed', async () => {
  const { run } = await practiceAtCli();
  expect((await run('contact', 'add', 'ada', 'ada\u200b@ada.example')).code).toBe(2);
  const vault = ['--vault', join(scratch(), 'vault')];
  for (const command of [PRACTICE, ['account', 'add', 'work']]) {
    const { stderr } = await postern([...command, ...vault, '--authserv', 'mx.example.com;']);
    expect(stderr).toContain('no one server');
  }
});

test('a change that widens authority is shown whole', async () => {
  const { run } = await practiceAtCli();
  const folder = scratch();
  await run('policy', 'export', folder);
  const file = join(folder, 'vocabulary.yaml');
  const examples = [...Array.from({ length: 6 }, (_, n) => `word${n} `.repeat(15)), 'the very end'];
  const added = `  lengthy: ${JSON.stringify({ description: 'Long mail', examples })}\n`;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/^categories:\n/m, `$&${added}`));
  expect((await run('policy', 'diff', folder)).stdout).toContain('the very end');
});
