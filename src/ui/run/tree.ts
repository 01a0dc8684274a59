import type { Round } from '../../core/run/view';

export interface Branch {
  round: Round;
  depth: number;
}

/** Every round under its parent, depth first, siblings in the order that they were proposed. */
export function treeOf(rounds: readonly Round[]): Branch[] {
  // An imported log could name any parent, so only an earlier round counts as one.
  const parentOf = ({ round, parent }: Round): number | null =>
    rounds.some((other) => other.round === parent && parent < round) ? parent : null;
  const parents = rounds.map(parentOf);
  const below = (parent: number | null, depth: number): Branch[] =>
    rounds
      .filter((_, i) => parents[i] === parent)
      .flatMap((round) => [{ round, depth }, ...below(round.round, depth + 1)]);
  return below(null, 0);
}

export type Fate = 'refused' | 'unfinished' | 'dropped' | 'scored';

export function fateOf({ proposal, evaluation }: Round): Fate {
  if (!proposal) return 'refused';
  if (!evaluation) return 'unfinished';
  return evaluation.droppedFor === null && !evaluation.overBudget ? 'scored' : 'dropped';
}

/** Why a round has no full score, or null if it has one. `live` is whether scoring may still go on. */
export function describeFate(round: Round, live: boolean): string | null {
  switch (fateOf(round)) {
    case 'refused':
      return `Refused: ${round.refusals.at(-1) ?? 'there was no edit left to try.'}`;
    case 'unfinished':
      return live ? 'Being scored…' : 'Unfinished, so not ranked.';
    case 'dropped':
      return round.evaluation?.overBudget
        ? 'Dropped, partly scored: scoring and testing it would break a cap.'
        : `Dropped, partly scored: very unlikely to beat #${round.evaluation?.droppedFor}.`;
    case 'scored':
      return null;
  }
}
