// Looks for a person in text. Faces hostile input: names and addresses are matched only as literals.

/** Every string in a value, however deep. */
export const stringsIn = (value: unknown): string[] =>
  typeof value === 'string'
    ? [value]
    : Object.values(value && typeof value === 'object' ? value : {}).flatMap(stringsIn);

export const folded = (text: string): string => text.normalize('NFKC').toLowerCase();

export const wordsIn = (text: string): string[] => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];

const literal = (text: string): string =>
  text
    .split(/\s+/)
    .map((word) => RegExp.escape(word))
    .join('\\s+');

/** Tests folded text for any of these as a whole, so that ada@a.example is not found in nada@a.example. */
export function finderOf(needles: readonly string[]): (text: string) => boolean {
  const tests = needles
    .map((needle) => folded(needle).trim())
    .filter(Boolean)
    .map((needle) => ({
      start: needle.split(/\s/)[0] ?? '',
      whole: new RegExp(
        needle.includes('@')
          ? `(?<![a-z0-9][._+-]?)${literal(needle)}(?![.-]?[a-z0-9])`
          : `(?<![\\p{L}\\p{N}])${literal(needle)}(?![\\p{L}\\p{N}])`,
        'u',
      ),
    }));
  return (text) => tests.some(({ start, whole }) => text.includes(start) && whole.test(text));
}
