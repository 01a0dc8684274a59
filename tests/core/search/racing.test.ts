import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mayBeHopeless } from '../../../src/core/search/racing';

const times = (count: number, score?: number) => Array<number | undefined>(count).fill(score);
const LEADER = Array<number>(64).fill(1);

it('drops a candidate that loses every problem of a block, but not one that keeps level or has finished', () => {
  expect(mayBeHopeless(times(8, 0), LEADER, 64)).toBe(true);
  expect(mayBeHopeless(times(8, 1), LEADER, 64)).toBe(false);
  expect(mayBeHopeless(times(64, 0), LEADER, 64)).toBe(false);
});

it('knows that a candidate far ahead is safe before its open problems are scored', () => {
  const leader = [...times(16, 0), ...times(48, 1)] as number[];
  expect(mayBeHopeless([...times(16, 1), ...times(8)], leader, 64)).toBe(false);
  expect(mayBeHopeless([...times(16, 0), ...times(8)], leader, 64)).toBe(true);
});

it('never calls a candidate safe that its open problems could drop', () => {
  const score = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true }));
  const problems = fc.array(fc.record({ own: score, leader: score, open: fc.boolean() }), { size: 'medium' });
  fc.assert(
    fc.property(problems, fc.nat(100), (rows, left) => {
      const judge = (scores: (number | undefined)[]) =>
        mayBeHopeless(
          scores,
          rows.map(({ leader }) => leader),
          rows.length + left,
        );
      const early = judge(rows.map(({ own, open }) => (open ? undefined : own)));
      return early || !judge(rows.map(({ own }) => own));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
