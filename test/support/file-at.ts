import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Follows the position of a message in an imported folder to its file, as an operator would. */
export function fileAt(position: string): string {
  const [folder, ...entries] = position.replace(/, message \d+$/, '').split(', entry ');
  return entries.reduce(
    (path, entry) => join(path, readdirSync(path).sort()[Number(entry) - 1]),
    folder,
  );
}
