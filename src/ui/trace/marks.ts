import type { Entrant, Rollout } from '../../core/log/events';
import { tokensOf } from '../../core/settings/cost';
import { describeOutcome, scoreOf, type Outcome } from '../../core/workflow/outcome';
import type { Table } from '../parts/csv';

export interface Mark {
  symbol: '✓' | '◐' | '✗' | '?' | '!';
  tone: 'right' | 'partly' | 'wrong';
  /** Completes "Problem 3: …". */
  words: string;
}

const MEANINGS = {
  '✓': 'right',
  '✗': 'wrong',
  '◐': 'partly right',
  '?': 'no answer',
  '!': 'crashed or over a limit',
};

/** Explains the first two marks, and any other that occurs. */
export function legendOf(rollouts: readonly Rollout[]): string {
  const used = new Set(['✓', '✗', ...rollouts.map(({ outcome }) => markOf(outcome).symbol)]);
  const meanings = Object.entries(MEANINGS).flatMap(([symbol, meaning]) =>
    used.has(symbol) ? `${symbol} ${meaning}` : [],
  );
  return `${meanings.join(', ')}. Pick a mark to see its calls.`;
}

/** An answer can be a whole program. */
const MOST_LETTERS = 120;

export function markOf(outcome: Outcome): Mark {
  if (outcome.kind === 'scored' && outcome.extracted === (outcome.score === 1 ? 'won' : 'not won')) {
    return {
      symbol: outcome.score ? '✓' : '✗',
      tone: outcome.score ? 'right' : 'wrong',
      words: outcome.extracted,
    };
  }
  const words = describeOutcome(outcome).slice(0, MOST_LETTERS);
  if (outcome.kind !== 'scored') {
    return { symbol: outcome.kind === 'no-answer' ? '?' : '!', tone: 'wrong', words };
  }
  if (outcome.score > 0 && outcome.score < 1) {
    return { symbol: '◐', tone: 'partly', words: `scored ${outcome.score.toFixed(2)}, ${words}` };
  }
  return outcome.score === 1
    ? { symbol: '✓', tone: 'right', words: `right, ${words}` }
    : { symbol: '✗', tone: 'wrong', words: `wrong, ${words}` };
}

/** One place for each problem and pass, so that a mark never moves as others arrive. */
export function slotsOf(rollouts: readonly Rollout[], size: number, passes: number): (Rollout | undefined)[] {
  const slots = Array.from({ length: size * passes }, (): Rollout | undefined => undefined);
  for (const rollout of rollouts) {
    if (rollout.problem < size && rollout.pass < passes)
      slots[rollout.pass * size + rollout.problem] = rollout;
  }
  return slots;
}

export const ENDS = {
  right: 'Right',
  partly: 'Partly right',
  wrong: 'Wrong',
  truncated: 'Cut off',
  'no-answer': 'No answer',
  crashed: 'Crashed',
  'over-limit': 'Over a limit',
} as const;
export type End = keyof typeof ENDS;

/** Each rollout has one end. A format miss is counted besides, since it may be right or wrong. */
export function tallyOf(rollouts: readonly Rollout[]): Record<End | 'formatMisses', number> {
  const tally = { right: 0, partly: 0, wrong: 0, truncated: 0, 'no-answer': 0, crashed: 0, 'over-limit': 0 };
  let formatMisses = 0;
  for (const { outcome } of rollouts) {
    tally[endOf(outcome)]++;
    if (outcome.kind === 'scored' && !outcome.marked && !outcome.truncated) formatMisses++;
  }
  return { ...tally, formatMisses };
}

export function endOf(outcome: Outcome): End {
  if (outcome.kind !== 'scored') return outcome.kind;
  if (outcome.score === 1) return 'right';
  if (outcome.truncated) return 'truncated';
  return outcome.score > 0 ? 'partly' : 'wrong';
}

export function nameOfEntrant(entrant: Entrant): string {
  return typeof entrant === 'number'
    ? `#${entrant}`
    : { cot: 'CoT', vote: 'Vote', noModel: 'No model' }[entrant];
}

export function inProblemOrder(rollouts: readonly Rollout[]): Rollout[] {
  return rollouts.toSorted((a, b) => a.problem - b.problem || a.pass - b.pass);
}

/** Every rollout as a row, for a spreadsheet. */
export function rolloutTable(rollouts: readonly Rollout[]): Table {
  return {
    columns: ['Problem', 'Pass', 'Workflow', 'Score', 'Outcome', 'Extracted', 'Calls', 'Tokens'],
    rows: inProblemOrder(rollouts).map(({ problem, pass, entrant, outcome, cost }) => [
      problem + 1,
      pass + 1,
      nameOfEntrant(entrant),
      scoreOf(outcome),
      outcome.kind === 'scored' ? ENDS[endOf(outcome)] : describeOutcome(outcome),
      outcome.kind === 'scored' ? outcome.extracted : null,
      cost.calls,
      tokensOf(cost),
    ]),
  };
}

export function nameOfProblem({ problem, pass }: Rollout): string {
  return `Problem ${problem + 1}${pass > 0 ? `, pass ${pass + 1}` : ''}`;
}
