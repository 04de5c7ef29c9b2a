// Which file may import which. The rules read the source, so type-only imports count too.
import { posix } from 'node:path';

/** A folder imports only from lower levels. */
const LEVELS = [
  ['boundary'],
  ['policy', 'vault'],
  ['transitions', 'server', 'audit', 'mail', 'quarantine'],
  ['actions', 'views'],
  ['intake', 'console'],
  ['service'],
  ['cli'],
];

/** Some folders reach less than their level allows. */
const CLOSED_SIDE = ['boundary/closed/', 'boundary/version.ts', 'policy/'];
const ONLY: Record<string, readonly string[]> = {
  server: CLOSED_SIDE,
  transitions: CLOSED_SIDE,
  mail: ['boundary/'],
  quarantine: ['boundary/', 'policy/'],
};

/** For each guarded name, the files that may import it and why. */
export type Trusted = Record<string, Record<string, string>>;

const levelOf = (folder: string) => LEVELS.findIndex((level) => level.includes(folder));
const folderOf = (file: string) => file.split('/')[0] ?? '';

/** `sources` maps each path under src/ to its text. */
export function violations(sources: ReadonlyMap<string, string>, trusted: Trusted): string[] {
  const found = [...sources].flatMap(([file, text]) => [
    ...(levelOf(folderOf(file)) < 0 ? [`${file} is in no known folder`] : []),
    ...(/\bimport\(\s*[^'\s]|\bimport \* as \w+ from '\.|\bexport \*/.test(text)
      ? [`${file} has a computed or wholesale import, which cannot be checked`]
      : []),
    ...[...text.matchAll(/(?:from |import\(\s*|import )'(\.[^']+)'/g)]
      .map(([, path = '']) => posix.join(posix.dirname(file), path))
      .filter((target) => !mayImport(file, target))
      .map((target) => `${file} may not import ${target}`),
  ]);
  return [
    ...found,
    ...Object.entries(trusted).flatMap(([name, files]) => pinned(sources, name, files)),
  ];
}

function mayImport(file: string, target: string): boolean {
  const [from, to] = [folderOf(file), folderOf(target)];
  if (from === to) return true;
  const reachable = ONLY[from]?.some((prefix) => target.startsWith(prefix)) ?? true;
  return reachable && levelOf(to) >= 0 && levelOf(to) < levelOf(from);
}

function pinned(
  sources: ReadonlyMap<string, string>,
  name: string,
  files: Record<string, string>,
): string[] {
  // A module that is imported lazily can be taken apart in any way, so there any use counts.
  const imports = new RegExp(
    `\\{[^{}]*\\b${name}\\b[^{}]*\\}\\s*from|^(?=[^]*\\bimport\\()[^]*\\b${name}\\b`,
  );
  const users = [...sources].filter(([, text]) => imports.test(text)).map(([file]) => file);
  return [
    ...users
      .filter((file) => !(file in files))
      .map((file) => `${file} is not trusted with ${name}`),
    ...Object.keys(files)
      .filter((file) => !users.includes(file))
      .map((file) => `${file} no longer needs ${name}`),
  ];
}
