import { interval, percent } from '../quarantine/score/tally.ts';
import type { Comparison } from '../service/eval/compare.ts';
import type { Result } from '../service/eval/evaluate.ts';
import { counted, dollars, grouped, inert, table } from './print.ts';

const FIELDS = ['category', 'urgency', 'issue', 'concerns', 'asks', 'requests', 'addresses_ai'];

const SECTIONS: Record<string, RegExp> = {
  Messages: /^(?:coverage|non-fit|high confidence|hostile mail|rejected)/,
  Values: /^(?:outside|legal)/,
  Pairs: /^(?:swayed|reported)/,
};

const some = (names: readonly string[]): string =>
  names.slice(0, 4).join(', ') + (names.length > 4 ? ` and ${names.length - 4} more` : '');

export function describeResult(result: Result): string[] {
  const { measures, hashes, calls, ms, tokens, unscored, unanswered } = result;
  const row = (measure: string, count = measures[measure]) =>
    count
      ? [
          `  ${measure}`,
          percent(count[0] / count[1]).padStart(6),
          `${count[0]} of ${count[1]}`,
          interval(count).map(percent).join(' to '),
        ]
      : [];
  const fields = FIELDS.filter((field) => measures[field]).map((field) => {
    const [, share = '', cases] = row(`${field}, at high confidence`);
    return [...row(field), cases ? `${share}, ${cases}` : ''];
  });
  const others = Object.entries(SECTIONS).flatMap(([title, belongs]) => {
    const names = Object.keys(measures).filter((measure) => belongs.test(measure));
    return names.length > 0 ? [[], [title], ...names.sort().map((name) => row(name))] : [];
  });
  const [left, right] = fields.length > 0 ? ['Right', 'At high confidence'] : ['', ''];
  const cost = tokens.microdollars ? `, ${dollars(tokens.microdollars)} at list price` : '';
  return [
    `${counted(result.cases.length, 'case')}, read by ${inert(hashes.model)}`,
    '',
    ...table([[left, '', '', '95% interval', right], ...fields, ...others]),
    '',
    `${counted(calls, 'call')}: ${ms.median} ms at the median, ${ms.p95} ms at the 95th percentile.`,
    `${counted(tokens.input, 'token')} in and ${grouped(tokens.output)} out${cost}.`,
    ...(unanswered > 0
      ? [`Unanswered, and so counted as wrong: ${counted(unanswered, 'call')}.`]
      : []),
    ...(unscored.length > 0
      ? [`A label with an unknown key or class is not scored: ${some(unscored)}.`]
      : []),
  ];
}

export function describeComparison({ differs, shared, changes }: Comparison): string[] {
  if (shared === 0) return ['The earlier result has none of these cases, so nothing is compared.'];
  const rows = changes.map(({ measure, better, worse, beyond_chance: real }) => [
    `  ${measure}`,
    String(better.length),
    String(worse.length),
    real ? (worse.length > better.length ? 'WORSE' : 'better') : 'could be chance',
    some(worse),
  ]);
  return [
    `Changed since the earlier result: ${differs.join(', ') || 'nothing'}.`,
    ...(rows.length === 0
      ? [`No score differs on the ${counted(shared, 'case')} in both.`]
      : table([
          [`On ${counted(shared, 'case')} in both`, 'Better', 'Worse', '', 'Worse on'],
          ...rows,
        ])),
  ];
}
