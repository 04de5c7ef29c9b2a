import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { install, release } from '../support/installed.ts';
import { scratch } from '../support/scratch.ts';
import { execute } from '../support/tools.ts';

const folder = mkdtempSync(join(tmpdir(), 'postern-release-'));
let specs;
beforeAll(async () => void (specs = await release(folder)));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test.each(['pack', 'git'])('installed from %s, the demo runs', async (source) => {
  const cwd = scratch();
  const bin = await install(specs[source], join(cwd, 'installed'));
  const { stdout } = await execute(bin, ['demo'], { cwd });
  expect(stdout).toContain('The embedded engine, which has no tools, read');
  expect(stdout).toContain('The log verifies');
});
