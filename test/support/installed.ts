// Postern as someone else gets it: installed by npm, outside the checkout.
import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../src/boundary/package-file.ts';
import { execute } from './tools.ts';

/** The working tree as a git repository of its own, and as `npm pack` packs it. */
export async function release(folder: string) {
  const cwd = join(folder, 'source');
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const { stdout } = await execute('git', listing, { cwd: packageFile('') });
  for (const file of stdout.split('\0').filter((each) => each && existsSync(packageFile(each))))
    cpSync(packageFile(file), join(cwd, file));
  const author = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
  ];
  for (const step of [['init'], ['add', '.'], [...author, 'commit', '-qm', 'Release']])
    await execute('git', step, { cwd });

  symlinkSync(packageFile('node_modules'), join(cwd, 'node_modules'));
  const packed = await execute('npm', ['pack', '--silent', '--pack-destination', folder], { cwd });
  rmSync(join(cwd, 'node_modules'));
  return { git: `git+file://${cwd}`, pack: join(folder, packed.stdout.trim().split('\n').at(-1)) };
}

/** Returns the `postern` command. */
export async function install(spec: string, cwd: string) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
    ),
  );
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  await execute('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', spec], {
    cwd,
    env,
  });
  return join(cwd, 'node_modules/.bin/postern');
}
