import { expect, it } from 'vitest';
import { resultOf } from '../../src/core/results/result';
import { describeProgress } from '../../src/core/summary/summary';
import { funnelOf, lineageOf, statusOf } from '../../src/ui/run/operators/funnel';
import { inDollars, splitRows } from '../../src/ui/run/results/standings';
import { neighbourIn, treeOf } from '../../src/ui/run/search/tree';
import { fateOf } from '../../src/ui/run/story/fate';
import { narrate } from '../../src/ui/run/story/narration';
import { episodeOf } from '../../src/ui/trace/episode';
import { slotsOf, tallyOf } from '../../src/ui/trace/marks';
import { guidedRun } from '../support/recording';
import { awkwardRun } from './awkward-run';
import { evaluated, fold, proposed, rolledOut, RUN, scored } from './fixtures';

it('lists each candidate under its parent', () => {
  const { candidates } = fold(
    proposed(0, null),
    proposed(1, 0),
    proposed(2, 0),
    proposed(3, 1),
    proposed(4, 3),
  );
  const lines = treeOf(candidates).map(({ candidate, depth }) => `${'-'.repeat(depth)}${candidate.id}`);
  expect(lines).toEqual(['0', '-1', '--3', '---4', '-2']);
  expect(treeOf(candidates).map(({ row }) => row)).toEqual([0, 0, 0, 0, 1]);
  const keys = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'End', 'Tab'];
  expect(keys.map((key) => neighbourIn(treeOf(candidates), 4, key))).toEqual([3, 2, 3, 4, 2, undefined]);
});

it('still lists candidates whose parents, in an imported log, form a loop', () => {
  expect(treeOf(fold(proposed(1, 2), proposed(2, 1)).candidates)).toHaveLength(2);
});

it('says why a candidate has no full score', () => {
  const view = fold(
    proposed(0, null),
    evaluated(0),
    proposed(1, 0),
    evaluated(1, 0),
    proposed(2, 0, { proposal: null, refusals: ['It had no code.', 'It was tried before.'] }),
    proposed(3, 0),
    proposed(4, 0),
    { ...evaluated(4), overBudget: true },
    proposed(5, 0),
    { ...rolledOut(0, { kind: 'crashed', message: 'x is not defined' }), part: 'search', entrant: 5 },
    { ...evaluated(5, 0), score: 0 },
  );
  const fates = view.candidates.map((round) => fateOf(view, round, false));
  expect(fates.map(({ label, reason }) => label && `${label}: ${reason}`)).toEqual([
    '',
    expect.stringMatching(/^Dropped early.*4 problems.*#0/),
    'Refused: It was tried before.',
    expect.stringMatching(/^Unfinished/),
    expect.stringMatching(/^Too costly.*cap/),
    expect.stringMatching(/^Crashed.*x is not defined/),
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
    scored(0.4),
    scored(0),
    scored(0, { truncated: true, marked: false }),
    { kind: 'no-answer' },
    { kind: 'crashed', message: 'x is not defined' },
    { kind: 'over-limit', limit: 'time' },
  ] as const;
  expect(tallyOf(outcomes.map((outcome, i) => rolledOut(i, outcome)))).toEqual({
    right: 2,
    partly: 1,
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

it('lays a real extraction out as a funnel, with what reflection dropped', async () => {
  const view = fold(...(await guidedRun()).events);
  const columns = funnelOf(view.drafts, view.operators);
  const paths = [1, 2, 3].map((step) => `Paths, step ${step}`);
  expect(columns.map(({ title }) => title)).toEqual(['Drafted', 'Clustered', ...paths, 'Merged']);
  const statuses = columns.flatMap(({ entries }) => entries).map(statusOf);
  const dropped = view.drafts.flatMap(({ reflections }) => reflections).filter(({ repaired }) => !repaired);
  expect(statuses.filter((status) => status === 'Dropped')).toHaveLength(dropped.length);
  expect(statuses.filter((status) => status.endsWith('Kept'))).toHaveLength(view.operators!.length);
});

it('follows a lineage both ways, and not sideways', () => {
  const sources = { a: [], b: [], c: [], ab: ['a', 'b'], bc: ['b', 'c'], all: ['ab', 'bc'] };
  const entries = Object.entries(sources).map(([id, sources]) => ({ operator: { id, sources } }));
  expect([...lineageOf(['ab'], entries as never)].sort()).toEqual(['a', 'ab', 'all', 'b']);
});

it('puts validation beside test, and leaves #0 out when it is the user’s own', () => {
  const { run, events } = awkwardRun();
  const view = fold(...events);
  const rows = (ownStart: boolean) =>
    splitRows(view, { ...resultOf(view)!, ownStart }, run.settings).map(({ label, mean }) => [
      label,
      mean * 4,
    ]);
  const winner = [
    ['Search', 3.25],
    ['Test', 3.25],
  ];
  expect(rows(false)).toEqual([...winner, ['Search', 1.5], ['Test', 1.5]]);
  expect(rows(true)).toEqual(winner);
});

it('measures in money only where the executor has a price', () => {
  const { settings } = awkwardRun().run;
  expect(inDollars(settings)!({ calls: 1, promptTokens: 1000, generatedTokens: 500 })).toBeCloseTo(2);
  expect([inDollars({ ...settings, prices: {} }), inDollars(RUN.settings)]).toEqual([null, null]);
});

it('gives each command of a game the calls that led to it', () => {
  const steps = ['call', 'call', 'act', 'act', 'call'].map((kind) => ({ kind }));
  const { turns, rest } = episodeOf(steps as never);
  expect([turns.map(({ work }) => work.length), rest.length]).toEqual([[2, 0], 1]);
});

it('counts the round that is being tried, though a later one has been proposed', () => {
  const view = fold(proposed(0, null), evaluated(0), proposed(1, 0), proposed(2, 0));
  const extracted = { ...view, operators: [] };
  expect(narrate(RUN, extracted)).toMatch(/^Trying #1/);
  expect(describeProgress(RUN.settings, extracted)).toMatch(/^Round 1 of/);
});

it('counts the starting workflow’s problems while extraction waits behind them', () => {
  const after = (count) =>
    describeProgress(
      { ...RUN.settings, validationSize: 3 },
      fold(
        proposed(0, null),
        ...Array.from({ length: count }, (_, i) => ({ ...rolledOut(i, scored(1)), part: 'search' as const })),
      ),
    );
  expect([after(2), after(3)]).toEqual([
    'Extracting operators, step 1, and scoring the starting workflow, 2 of 3',
    'Extracting operators, step 1',
  ]);
});
