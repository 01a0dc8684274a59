import { expect, it } from 'vitest';
import { soberChoice } from '../../../src/core/front';
import { voteSamplesFor, voteSizeAt, voteTitle } from '../../../src/core/results/test-cost';
import { stageEnds, survivorsOf } from '../../../src/core/search/halving-rules';
import { replayed, scoredOn } from '../../../src/core/search/measuring/table';
import { mean } from '../../../src/core/statistics';

const costing = (tokens) => ({ calls: 1, promptTokens: tokens, generatedTokens: 0 });

it('halves the field, but keeps the best of another kind unless it is far behind', () => {
  const field = (program) =>
    [
      ['prose', 0.8],
      ['prose', 0.7],
      ['prose', 0.6],
      ['program', program],
      ['classifier', 0],
    ].map(([arm, score], id) => ({ id, arm, score, cost: costing(1) }));
  expect(survivorsOf(field(0.5), 10).map(({ id }) => id)).toEqual([0, 1, 3, 4]);
  expect(survivorsOf(field(0.4), 10).map(({ id }) => id)).toEqual([0, 1, 4]);
  expect([32, 10, 6].map((total) => stageEnds(total))).toEqual([[8, 16, 32], [5, 10], [6]]);
});

it('keeps an arm that is one problem behind the best, unless it solved none', () => {
  const kept = (...solved) =>
    survivorsOf(
      solved.map((count, id) => ({ id, arm: 'prose', score: count / 8, cost: costing(1) })),
      8,
    ).map(({ id }) => id);
  expect(kept(6, 5, 5, 5, 5, 4)).toEqual([0, 1, 2, 3, 4]);
  expect(kept(1, 0, 0, 0)).toEqual([0, 1]);
});

it('takes the cheapest within half a standard error of the best, but none below the start', () => {
  const of = (cost, marks) => ({ cost, scores: [...marks].map(Number), mean: mean([...marks].map(Number)) });
  // The middle one is 0.1 behind with an error of 0.22, and the cheapest 0.2 behind with one of 0.24.
  const all = [of(9, '1111111100'), of(5, '1111100011'), of(1, '1111000011')];
  expect(soberChoice(all)).toBe(all[1]);
  expect(soberChoice(all, 0.75)).toBe(all[0]);
});

it('scores a combination over the turns of the samples, with the greedy one always first', () => {
  const draws = [[...'wrrwx'].map((answer) => ({ answer, score: Number(answer === 'r'), tokens: 10 }))];
  const table = { arms: [{ kind: 'prose', draws }] };
  const vote = { kind: 'vote', arm: 0, samples: 3 };
  expect(replayed(vote, table, 0)).toMatchObject({ score: 1, tokens: 30 });
  // wrr, wrw, ww and wxr, where a tie goes to the first.
  expect(scoredOn(table, vote)).toMatchObject({ mean: 0.25, cost: 27.5 });
});

it('matches the vote to the cost of the winner, by mixing two sizes', () => {
  expect([0, 100, 200, 300].map((tokens) => voteSamplesFor(costing(tokens), costing(100), 0))).toEqual([
    1, 1, 2, 3,
  ]);
  // Where the samples always agree, a vote of 5 stops after 3.
  expect(voteSamplesFor(costing(300), costing(100), 1)).toBe(5);
  expect(mean([...Array(40).keys()].map((place) => voteSizeAt(3.5, place)))).toBe(3.5);
  expect([1, 3, 3.5].map(voteTitle)).toEqual(['1', '3', '3 or 5'].map((size) => `Counted vote of ${size}`));
});
