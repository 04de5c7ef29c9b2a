// Numbers in words, and the words that multiply a figure. Faces hostile input, in the capped child.
const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
// prettier-ignore
const SCALES: Record<string, number> = {
  dozen: 12, hundred: 100, thousand: 1e3, k: 1e3, grand: 1e3, lakh: 1e5, crore: 1e7,
  million: 1e6, mil: 1e6, m: 1e6, mn: 1e6, mm: 1e6, billion: 1e9, b: 1e9, bn: 1e9, trillion: 1e12,
};
const FRACTIONS: Record<string, number> = { half: 0.5, quarter: 0.25, 'three quarters': 0.75 };

export const UNDER_100 = `(?:(?:${TENS.join('|')})(?:[ -](?:${UNITS.slice(1, 10).join('|')}))?|${UNITS.toReversed().join('|')})\\b`;
export const LARGE = '(?:dozen|hundred|thousand|[mb]illion)\\b';
const WORD = `(?:${UNDER_100}|(?<!\\d )${LARGE})`;
const FRACTION = `(${Object.keys(FRACTIONS).join('|').replace(' ', '[ -]')})(?: of)? an? `;
export const SPELT = `\\b(?:${FRACTION})?${WORD}(?:(?:[ -]|(?<=hundred|thousand|illion) and |(?<=thousand|illion), )${WORD}| and a half\\b){0,12}`;

export const scaleOf = (word = ''): number => SCALES[word.trim().toLowerCase()] ?? 1;

/** NaN if the words make no one number, as in "twelve fifty". */
export function speltNumber(spelt: string): number {
  const [lead = '', fraction = ''] = new RegExp(`^${FRACTION}`).exec(spelt.toLowerCase()) ?? [];
  let [total, rest, last] = [0, 0, Infinity];
  for (const word of spelt
    .slice(lead.length)
    .toLowerCase()
    .split(/[ ,-]+/)) {
    const scale = scaleOf(word);
    const small = TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : UNITS.indexOf(word);
    if (word === 'half') rest += rest ? 0.5 : last / 2;
    else if (scale >= 1000) {
      if (scale >= last) return NaN;
      [total, rest, last] = [total + (rest || 1) * scale, 0, scale];
    } else if (scale > 1) rest = rest < 100 ? (rest || 1) * scale : NaN;
    else if (small >= 0) {
      const fits = rest % 100 === 0 || (small < 10 && rest % 100 >= 20 && rest % 10 === 0);
      rest = fits ? rest + small : NaN;
    }
    if (Number.isNaN(rest)) return NaN;
  }
  return (total + rest) * (FRACTIONS[fraction.replace('-', ' ')] ?? 1);
}
