// Whether there is a vault for this OS user. The relay loads this, so it imports little.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../boundary/problem.ts';

export const databaseFile = (folder: string): string => join(folder, 'vault.db');

export const noVault = (folder: string): Problem =>
  new Problem(
    'configuration',
    `There is no vault in ${folder}.`,
    'Make one with "postern init", or name another with --vault.',
  );

export function requireVault(folder: string): void {
  try {
    statSync(databaseFile(folder));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EACCES') throw noVault(folder);
    throw new Problem(
      'refusal',
      `${folder} belongs to another OS user.`,
      "Run operator commands as that user. A host attaches with --socket and that service's socket.",
    );
  }
}

/** Files that root wrote in their place would lock the service's user out. */
export function refuseIfAnothers(folder: string): void {
  const { uid } = statSync(databaseFile(folder));
  if (uid === (process.getuid?.() ?? uid)) return;
  throw new Problem(
    'refusal',
    `The vault in ${folder} belongs to another OS user.`,
    'Run this command as that user.',
  );
}
