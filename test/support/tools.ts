// Programs that only a few tests need. npm fetches each once, into a cache outside the checkout.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import envPaths from 'env-paths';

const CACHE = envPaths('postern-ci', { suffix: '' }).cache;

export const execute = promisify(execFile);

async function cached(name: string, fill: (folder: string) => Promise<unknown>) {
  const folder = join(CACHE, name.replace(/[^\w.-]/g, '-'));
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  const part = mkdtempSync(`${folder}.`);
  try {
    await fill(part);
    // Another test may have been quicker.
    if (!existsSync(folder)) renameSync(part, folder);
  } finally {
    rmSync(part, { recursive: true, force: true });
  }
  return folder;
}

/** The folder of an npm package. */
export async function fetched(name: string, version: string) {
  const spec = `${name}@${version}`;
  const folder = await cached(spec, (prefix) =>
    execute('npm', ['install', '--ignore-scripts', '--no-audit', '--prefix', prefix, spec]),
  );
  return join(folder, 'node_modules', name);
}

/** Another Node than the one that runs the tests. */
export const nodeBinary = async (version: string) =>
  join(await fetched(`node-${process.platform}-${process.arch}`, version), 'bin/node');
