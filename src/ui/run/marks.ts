import type { Rollout } from '../../core/run/events';
import { describeOutcome, type Outcome } from '../../core/workflow/outcome';

export interface Mark {
  symbol: '✓' | '✗' | '?' | '!';
  tone: 'right' | 'wrong';
  /** Completes "Problem 3: …". */
  words: string;
}

export const MARK_LEGEND = '✓ right, ✗ wrong, ? no answer, ! crashed or over a limit';

export function markOf(outcome: Outcome): Mark {
  const words = describeOutcome(outcome);
  if (outcome.kind !== 'scored') {
    return { symbol: outcome.kind === 'no-answer' ? '?' : '!', tone: 'wrong', words };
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
  wrong: 'Wrong',
  truncated: 'Cut off',
  'no-answer': 'No answer',
  crashed: 'Crashed',
  'over-limit': 'Over a limit',
} as const;
type End = keyof typeof ENDS;

/** Each rollout has one end. A format miss is counted besides, since it may be right or wrong. */
export function tallyOf(rollouts: readonly Rollout[]): Record<End | 'formatMisses', number> {
  const tally = { right: 0, wrong: 0, truncated: 0, 'no-answer': 0, crashed: 0, 'over-limit': 0 };
  let formatMisses = 0;
  for (const { outcome } of rollouts) {
    tally[endOf(outcome)]++;
    if (outcome.kind === 'scored' && !outcome.marked && !outcome.truncated) formatMisses++;
  }
  return { ...tally, formatMisses };
}

function endOf(outcome: Outcome): End {
  if (outcome.kind !== 'scored') return outcome.kind;
  if (outcome.score === 1) return 'right';
  return outcome.truncated ? 'truncated' : 'wrong';
}
