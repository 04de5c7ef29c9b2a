// Where a vault's service is found. The relay loads this, so it imports little, and that late.
import { lstatSync, mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../boundary/problem.ts';

/** The shortest limit among the systems that have Unix sockets. */
export const LONGEST_SOCKET_PATH = 103;

export const pidFile = (folder: string): string => join(folder, 'service.pid');

export function socketPath(folder: string): string {
  const real = realpathSync(folder);
  const name = () => process.getBuiltinModule('node:crypto').hash('sha256', real).slice(0, 24);
  if (process.platform === 'win32') return `\\\\.\\pipe\\postern-${name()}`;
  const beside = join(real, 'service.sock');
  return Buffer.byteLength(beside) <= LONGEST_SOCKET_PATH ? beside : join(privateFolder(), name());
}

/** Not under TMPDIR, which a host strips from the environment. Another user could have made it first. */
function privateFolder(): string {
  const user = process.getuid?.();
  const folder = `/tmp/postern-${user}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  if (stats.isDirectory() && stats.uid === user && (stats.mode & 0o077) === 0) return folder;
  throw new Problem(
    'configuration',
    `${folder} is not private to this user.`,
    'Remove it, or move the vault to a shorter path.',
  );
}
