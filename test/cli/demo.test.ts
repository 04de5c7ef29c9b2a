import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serviceRuns } from '../../src/vault/lock.ts';
import { practiceAtCli } from '../support/cli-vault.ts';
import { attachHost, BIN, postern } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';

test('when the model cannot be fetched, the demo says so and goes on with observed facts', async () => {
  const preload = join(scratch(), 'offline.cjs');
  writeFileSync(preload, "globalThis.fetch = () => Promise.reject(new TypeError('fetch failed'));");
  const env = { POSTERN_MODELS: scratch(), NODE_OPTIONS: `--require ${preload}` };
  const { code, stdout, stderr } = await postern(['demo'], { env });
  expect(stderr).toContain('Going on with observed facts only');
  expect(stdout).toMatch(/lookalike[^]*unknown_address[^]*no_such_transition[^]*The log verifies/);
  expect(stdout).not.toMatch(/access_resend|credential_disclosure/);
  expect(code).toBe(0);
});

test('the demo leaves a vault that is there already, and its service, alone', async () => {
  const { folder, run } = await practiceAtCli();
  const { client } = await attachHost(folder);
  expect((await run('demo', '--engine', 'none')).code).toBe(2);
  expect(serviceRuns(folder)).toBe(true);
  await client.close();
});

/** On a busy machine the demo can see its relay die of Ctrl-C before it hears of it itself. */
const HEARS_LATE = `const { on } = process;
process.on = (name, listener) =>
  on.call(process, name, name === 'SIGINT' ? () => setTimeout(listener, 100) : listener);`;

test.for(['A week of', 'What it filed'])(
  'Ctrl-C at "%s" prints no fault and leaves nothing behind',
  async (moment) => {
    const [TMPDIR, preload] = [scratch(), join(scratch(), 'late.cjs')];
    writeFileSync(preload, HEARS_LATE);
    const demo = spawn(process.execPath, ['-r', preload, BIN, 'demo', '--engine', 'none'], {
      env: { ...process.env, TMPDIR },
      detached: true,
    });
    let stderr = '';
    demo.stderr.on('data', (chunk) => (stderr += chunk));
    // A terminal signals the whole process group.
    demo.stdout.on('data', (chunk) => chunk.includes(moment) && process.kill(-demo.pid!, 'SIGINT'));
    expect(await once(demo, 'close')).toEqual([130, null]);
    expect(stderr).not.toContain('fault');
    expect(readdirSync(TMPDIR)).toEqual([]);
  },
);
