import { expect, it } from 'vitest';
import { coverageOf } from '../../../src/core/results/coverage';

it('gives the accuracy of the surest answers, and never parts equal ones', () => {
  const answer = (score: number, confidence?: number) => ({
    outcome: { kind: 'scored', score },
    certainty: { confidence },
  });
  const rollouts = [
    answer(0, 0.5),
    answer(1, 0.9),
    answer(1, 0.5),
    { outcome: { kind: 'no-answer' }, certainty: { confidence: 1 } },
  ];
  expect(coverageOf(rollouts as never)).toEqual([
    { confidence: 0.9, share: 0.25, accuracy: 1 },
    { confidence: 0.5, share: 0.75, accuracy: 2 / 3 },
    { confidence: 0, share: 1, accuracy: 0.5 },
  ]);
});
