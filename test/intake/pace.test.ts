import { expect, test } from 'vitest';
import { Pace } from '../../src/intake/imap/pace.ts';

const SMALL = Array(100).fill(1000);

function after(pace, milliseconds) {
  for (let step = 0; step < 100; step++) pace.took(milliseconds);
  return pace.take(SMALL);
}

test('steps shrink to a floor while they are slow, and grow back when they are quick', () => {
  const pace = new Pace();
  expect([pace.take(SMALL), after(pace, 40), after(pace, 2)]).toEqual([17, 6, 17]);
});

test('a very large message is a step by itself', () => {
  expect([new Pace().take([2 ** 24, 1000]), new Pace().take([1000, 2 ** 24])]).toEqual([1, 1]);
});
