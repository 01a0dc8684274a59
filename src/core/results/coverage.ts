import type { Rollout } from '../log/events';
import { scoreOf } from '../workflow/outcome';

export interface Coverage {
  /** The least confidence that is accepted. */
  confidence: number;
  /** Of the problems, those that reach it. */
  share: number;
  /** On those. */
  accuracy: number;
}

/** From the surest answers down. One that has no confidence comes last, and equal ones come together. */
export function coverageOf(rollouts: readonly Rollout[]): Coverage[] {
  const answers = rollouts
    .map(({ outcome, certainty }) => ({
      confidence: outcome.kind === 'scored' ? (certainty?.confidence ?? 0) : 0,
      score: scoreOf(outcome),
    }))
    .sort((a, b) => b.confidence - a.confidence);
  let points = 0;
  return answers.flatMap(({ confidence, score }, i) => {
    points += score;
    const isLastOfItsKind = answers[i + 1]?.confidence !== confidence;
    return isLastOfItsKind ? { confidence, share: (i + 1) / answers.length, accuracy: points / (i + 1) } : [];
  });
}
