import { expect, it } from 'vitest';
import { measuredOn, randomOn } from '../../scripts/bench/replayed-search';
import { winnerOn } from '../../scripts/bench/table-winner';
import { unquoted } from '../../scripts/bench/tables';
import { randomFor } from '../../src/core/random';

const arm = (isRight) => ({
  kind: 'prose',
  draws: Array.from({ length: 16 }, (_, n) => [
    { answer: String(isRight(n)), score: Number(isRight(n)), tokens: 10 },
  ]),
});
const TABLE = { arms: [arm((n) => n % 2 === 0), arm(() => false), arm(() => true)] };

it('pays for a halved arm only as far as it went', () => {
  expect(measuredOn(TABLE)).toEqual({ winner: { kind: 'arm', arm: 2 }, tokens: 10 * (16 + 4 + 16) });
});

it('lets random edits search until their budget is spent', () => {
  expect(randomOn(TABLE, 160, randomFor(1))).toEqual({ winner: { kind: 'arm', arm: 0 }, tokens: 160 });
  expect(randomOn(TABLE, 1000, randomFor(1)).winner).toEqual({ kind: 'arm', arm: 2 });
});

it('keeps a row’s words out of a committed table', () => {
  expect(unquoted({ answer: 'where is my card', score: 0, tokens: 1 }).answer).toMatch(/^[\da-f]{12}$/);
  expect(unquoted({ answer: 'card_arrival', score: 0, tokens: 1 }).answer).toBe('card_arrival');
});

it('builds a table’s winner again, unless it needs text that the table lacks', () => {
  const named = (best) => ({ ...TABLE, names: ['Solve in one step', 'Answer at once', best] });
  expect(winnerOn(named('Show the 3 nearest examples')).workflow.plan).toEqual([
    { kind: 'call', operator: 'Solve', nearest: 3 },
  ]);
  expect(() => winnerOn(named('GatherData, then Solve'))).toThrow('"GatherData, then Solve"');
});
