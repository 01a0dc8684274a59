import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { scoresByProblem } from '../../src/core/log/scores';
import { rolloutsOf } from '../../src/core/log/view';
import { replayed } from '../../src/core/search/measuring/table';
import { describeChance, describeLead, showingOf, winnersShowing } from '../../src/ui/learn/beat/contest';
import { BLOCKS, designIn, FIRST_DESIGN, fitted, recipeOf, textOf } from '../../src/ui/learn/beat/design';
import { DRAWS_PATH, drawsSchema } from '../../src/ui/learn/beat/draws';
import { RECORDINGS } from '../../src/ui/learn/lessons/provenance';
import { recordingFor } from '../support/recording';

const { run, view } = await recordingFor(RECORDINGS.main);
const draws = drawsSchema.parse(JSON.parse(await readFile(`public/${DRAWS_PATH}`, 'utf8')));

test('the table gives the recording’s own marks', () => {
  const winner = {
    kind: 'cascade',
    confidence: 0.914,
    first: { kind: 'arm', arm: 3 },
    second: { kind: 'arm', arm: 5 },
  };
  expect(draws.run).toBe(run.id);
  expect(showingOf(winner, draws.search)).toEqual(winnersShowing(view, draws, 'search'));
  expect(showingOf(winner, draws.test)).toEqual(winnersShowing(view, draws, 'test'));
  const cot = scoresByProblem(rolloutsOf(view, 'test', 'cot'), view.tested);
  expect(showingOf({ kind: 'arm', arm: 0 }, draws.test).scores).toEqual(cot.slice(0, 32));
  expect(winnersShowing(view, draws, 'test').scores).toHaveLength(32);
});

test.each(BLOCKS)(
  'no design of “$title” uses a reply twice, whatever its link asks for',
  ({ value: block }) => {
    for (const split of [draws.search, draws.test])
      for (let first = 0; first < 10; first++)
        for (let second = 0; second < 10; second++) {
          const recipe = recipeOf(fitted({ block, first, second, most: 7, sure: 999 }, split).design);
          const repeats = split.problems
            .map((_, problem) => replayed(recipe, split, problem).drawn)
            .filter((drawn) => new Set(drawn).size < drawn.length);
          expect(repeats, JSON.stringify(recipe)).toEqual([]);
        }
  },
);

test('a design survives its link, and a damaged link gives none', () => {
  expect(designIn(textOf(FIRST_DESIGN))).toEqual(FIRST_DESIGN);
  expect(['vote-1-2', 'dance-0-1-3-85', null].map(designIn)).toEqual([null, null, null]);
});

test('a small lead is not called a gain', () => {
  const [own, winner] = [
    { scores: [1, 1, 1, 0], tokens: 100 },
    { scores: [1, 0, 0, 1], tokens: 250 },
  ];
  expect(describeLead(own, winner)).toBe(
    'You are 1 problem ahead of the search’s winner, for 150 fewer tokens a problem.',
  );
  expect(describeChance(own, winner)).toContain('better on 2 problems and worse on 1, which could be chance');
});
