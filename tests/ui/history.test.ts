import { expect, it } from 'vitest';
import { History } from '../../src/ui/run/history';
import { describeMilestone } from '../../src/ui/run/search/story';
import { awkwardRun } from './awkward-run';
import { called, fold } from './fixtures';
import { syntheticRun } from './synthetic-run';

const { events } = syntheticRun(6, 120);

it('shows any earlier moment as a fold from the start would', () => {
  const history = new History();
  history.add(0, events.slice(0, 400));
  history.add(300, events.slice(300));
  for (const length of [0, 1, 249, 250, 251, 777, events.length]) {
    expect(history.viewAt(length)).toEqual(fold(...events.slice(0, length)));
  }
});

it('still does when a long log has thinned its checkpoints', () => {
  const history = new History();
  history.add(
    0,
    Array.from({ length: 40_000 }, (_, i) => called(i)),
  );
  for (const length of [0, 250, 999, 1000, 15_999, 16_000, 16_250, 32_001, 40_000]) {
    expect(history.viewAt(length).spent.executor.calls).toBe(length);
  }
});

it('tells each stop of a replay with what was known by then', () => {
  const history = new History();
  history.add(0, awkwardRun().events);
  const lines = history.stops.map(({ event, length }) => describeMilestone(event, history.viewAt(length)));
  expect(lines[1]).toBe('#0 scored 1.5/4.');
  expect(lines[3]).toBe(
    '#1 scored 3.3/4 and took the lead. Against #0 it did better on 2 problems and worse on 1.',
  );
  expect(lines.slice(5, 9)).toEqual(
    [/^#2 scored 0\/4. Crashed/, /^Round 3 was refused/, /^Trying #4/, /Raced out/].map((line) =>
      expect.stringMatching(line),
    ),
  );
});
