import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packageFile } from '../../src/boundary/package-file.ts';
import { eml } from '../support/eml.ts';
import { labelledFolder } from '../support/labelled-folder.ts';
import { scratch } from '../support/scratch.ts';

const built = (path: string) => JSON.stringify(pathToFileURL(packageFile(`dist/${path}`)));
const IMPORT = `
  const { labelledCases } = await import(${built('service/eval/cases.js')});
  const { DEFAULT_POLICY, loadPolicy } = await import(${built('policy/load.js')});
  await labelledCases(process.argv[1], loadPolicy(DEFAULT_POLICY));`;

test('an evaluation that is killed as it imports leaves no key and no readable mail', async () => {
  const names = Array.from({ length: 1500 }, (_, at) => `${at}.eml`);
  const folder = labelledFolder(
    Object.fromEntries(names.map((id) => [id, eml({ id, body: 'quillwort '.repeat(200) })])),
    names.map((file) => ({ file })),
  );
  const temp = scratch();
  const child = spawn(process.execPath, ['--input-type=module', '-e', IMPORT, folder], {
    env: { ...process.env, TMPDIR: temp, TEMP: temp },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const left = () =>
    readdirSync(temp, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  const paths = () => left().map(({ parentPath, name }) => join(parentPath, name));
  // An empty vault is far smaller.
  await vi.waitUntil(
    () => paths().some((path) => statSync(path, { throwIfNoEntry: false })?.size > 1.5e6),
    {
      timeout: 25_000,
      interval: 10,
    },
  );
  child.kill('SIGKILL');
  await once(child, 'exit');

  expect(
    left()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['vault.db', 'vault.db-shm', 'vault.db-wal']);
  for (const path of paths()) expect(readFileSync(path).includes('quillwort')).toBe(false);
}, 30_000);
