// Lists the whole numbers in a message. Faces hostile input, in the capped child.
import type { Listed } from './listed.ts';
import type { Sentence } from './sentences.ts';
import { LARGE, scaleOf, SPELT, speltNumber } from './spelt.ts';

const figure = (digits: string): string =>
  String.raw`(?<![\w.,:/])(?<minus>(?<![\w-])[-−])?(?<digits>${digits})(?![.,:/]?\d)(?<scale> ${LARGE})?`;
const NUMBER = new RegExp(`${figure(String.raw`\d{1,3}(?:,\d{3}){1,3}|\d{1,10}`)}|${SPELT}`, 'gi');
/** "1 200" is one number or two cells of a table, so it is listed both ways. */
const SPACED = new RegExp(figure(String.raw`(?<!\d )[1-9]\d{0,2}(?: \d{3}){1,3}(?! \d)`), 'gi');

/** A number that is part of one of `others`, such as a date or a price, is less likely to be meant. */
export const numbersIn = (sentences: readonly Sentence[], others: readonly Listed[]): Listed[] =>
  sentences.flatMap(({ text }, sentence) =>
    [...text.matchAll(NUMBER), ...text.matchAll(SPACED)]
      .sort((a, b) => a.index - b.index)
      .map(({ 0: written, index: start, groups = {} }) => {
        const { minus, digits, scale } = groups;
        const size = digits
          ? Number(digits.replace(/\D/g, '')) * scaleOf(scale)
          : speltNumber(written);
        const inside = others.some(
          (other) => other.sentence === sentence && other.start <= start && start < other.end,
        );
        return {
          value: { number: minus ? -size : size },
          sentence,
          start,
          end: start + written.length,
          doubt: inside ? 0.6 : 0,
        };
      }),
  );
