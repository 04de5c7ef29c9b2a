import { expect, test } from 'vitest';
import { violations } from '../../scripts/import-rules.ts';

const check = (file, text, trusted = {}) =>
  violations(new Map([[file, text]]), { unseal: trusted });

test.each([
  ['a higher level', 'vault/a.ts', "import { b } from '../views/b.ts';"],
  ['the same level', 'vault/a.ts', "import { b } from '../policy/b.ts';"],
  ['a type from a higher level', 'vault/a.ts', "import type { B } from '../cli/b.ts';"],
  ['a higher level, lazily', 'vault/a.ts', "await import('../cli/b.ts');"],
  ['something computed', 'cli/a.ts', 'await import(name);'],
  [
    'Sealed into the server',
    'server/a.ts',
    "import type { Sealed } from '../boundary/sealed/sealed.ts';",
  ],
  ['the vault into the quarantine', 'quarantine/a.ts', "import { b } from '../vault/b.ts';"],
  [
    'the opener, renamed',
    'views/a.ts',
    "import { unseal as peek } from '../boundary/sealed/sealed.ts';",
  ],
  ['the opener, lazily', 'views/a.ts', "(await import('../boundary/sealed/sealed.ts')).unseal(a);"],
  [
    'a whole module, to pass it on',
    'views/a.ts',
    "export * as all from '../boundary/sealed/sealed.ts';",
  ],
])('importing %s is a violation', (_, file, text) => {
  expect(check(file, text)).toHaveLength(1);
});

test('a trusted file may unseal, and is reported once it no longer does', () => {
  const trusted = { 'views/a.ts': 'a reason' };
  expect(
    check('views/a.ts', "import { unseal } from '../boundary/sealed/sealed.ts';", trusted),
  ).toEqual([]);
  expect(check('views/a.ts', '', trusted)).toEqual(['views/a.ts no longer needs unseal']);
});
