import { expect, it } from 'vitest';
import type { RunEvent } from '../../src/core/run/events';
import { applyEvent, emptyView } from '../../src/core/run/view';
import { slotsOf, tallyOf } from '../../src/ui/run/marks';
import { narrate } from '../../src/ui/run/narration';
import { describeFate, treeOf } from '../../src/ui/run/tree';
import { evaluated, proposed, rolledOut, RUN } from './fixtures';

const fold = (...events: RunEvent[]) => events.reduce(applyEvent, emptyView);
const scored = (score: number, more = {}) =>
  ({ kind: 'scored', score, extracted: '1', marked: true, truncated: false, ...more }) as const;

it('lists each candidate under its parent', () => {
  const { rounds } = fold(proposed(0, null), proposed(1, 0), proposed(2, 0), proposed(3, 1), proposed(4, 3));
  const lines = treeOf(rounds).map(({ round, depth }) => `${'-'.repeat(depth)}${round.round}`);
  expect(lines).toEqual(['0', '-1', '--3', '---4', '-2']);
});

it('still lists candidates whose parents, in an imported log, form a loop', () => {
  expect(treeOf(fold(proposed(1, 2), proposed(2, 1)).rounds)).toHaveLength(2);
});

it('says why a candidate has no full score', () => {
  const { rounds } = fold(
    proposed(0, null),
    evaluated(0),
    proposed(1, 0),
    evaluated(1, 0),
    proposed(2, 0, { proposal: null, refusals: ['It had no code.', 'It was tried before.'] }),
    proposed(3, 0),
    proposed(4, 0),
    { ...evaluated(4), overBudget: true },
  );
  expect(rounds.map((round) => describeFate(round, false))).toEqual([
    null,
    expect.stringMatching(/partly scored.*#0/),
    'Refused: It was tried before.',
    expect.stringMatching(/^Unfinished/),
    expect.stringMatching(/partly scored.*cap/),
  ]);
});

it('narrates the candidate being scored, with its own parent’s odds', () => {
  const pool = [
    { candidate: 0, odds: 0.58 },
    { candidate: 1, odds: 0.42 },
  ];
  const view = fold(
    { type: 'extracted', operators: [] },
    ...[proposed(0, null), evaluated(0), proposed(1, 0), evaluated(1)],
    ...[proposed(2, 1, { pool }), proposed(3, 0, { pool })],
  );
  expect(narrate(RUN, view)).toBe('Trying #2: Add a vote. Its parent, #1, had a 42% chance of being picked.');
});

it('counts truncations, crashes and format misses apart from wrong answers', () => {
  const outcomes = [
    scored(1),
    scored(1, { marked: false }),
    scored(0),
    scored(0, { truncated: true, marked: false }),
    { kind: 'no-answer' },
    { kind: 'crashed', message: 'x is not defined' },
    { kind: 'over-limit', limit: 'time' },
  ] as const;
  expect(tallyOf(outcomes.map((outcome, i) => rolledOut(i, outcome)))).toEqual({
    right: 2,
    wrong: 1,
    truncated: 1,
    'no-answer': 1,
    crashed: 1,
    'over-limit': 1,
    formatMisses: 1,
  });
});

it('places a mark by its problem, not by when it finished', () => {
  const slots = slotsOf([rolledOut(2, scored(1)), rolledOut(0, scored(0)), rolledOut(7, scored(0))], 3, 1);
  expect(slots.map((rollout) => rollout?.problem)).toEqual([0, undefined, 2]);
});
