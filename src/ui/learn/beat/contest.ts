import { scoresByProblem } from '../../../core/log/scores';
import { rolloutsOf, type RunView } from '../../../core/log/view';
import type { Recipe } from '../../../core/search/measuring/recipe';
import { replayed } from '../../../core/search/measuring/table';
import { tokensOf } from '../../../core/settings/cost';
import { mean, pairedDifference, sum } from '../../../core/statistics';
import { formatCount, plural } from '../../../core/words';
import { formatP } from '../../wording/format';
import type { Draws, Split } from './draws';

export interface Showing {
  /** For each problem. */
  scores: number[];
  /** The mean for one problem. */
  tokens: number;
}

export function showingOf(recipe: Recipe, split: Split): Showing {
  const results = split.problems.map((_, problem) => replayed(recipe, split, problem));
  return { scores: results.map(({ score }) => score), tokens: mean(results.map(({ tokens }) => tokens)) };
}

/** The recording's winner, on the problems that the table has, which may be only the first of the test. */
export function winnersShowing(view: RunView, draws: Draws, part: 'search' | 'test'): Showing {
  const rollouts = rolloutsOf(view, part, view.chosen?.winner ?? 0).filter(
    ({ problem }) => problem < draws[part].problems.length,
  );
  return {
    scores: scoresByProblem(rollouts, rollouts.length),
    tokens: mean(rollouts.map(({ cost }) => tokensOf(cost))),
  };
}

export function describeLead(own: Showing, winner: Showing): string {
  const lead = sum(own.scores) - sum(winner.scores);
  const saved = Math.round(winner.tokens) - Math.round(own.tokens);
  const score =
    lead === 0 ? 'level with' : `${plural(Math.abs(lead), 'problem')} ${lead > 0 ? 'ahead of' : 'behind'}`;
  const cost = saved === 0 ? 'as many' : `${formatCount(Math.abs(saved))} ${saved > 0 ? 'fewer' : 'more'}`;
  return `You are ${score} the search’s winner, for ${cost} tokens a problem.`;
}

export function describeChance(own: Showing, winner: Showing): string {
  const { claim, p, better, worse } = pairedDifference(own.scores, winner.scores);
  if (better + worse === 0) return 'Both solved the very same problems.';
  const split = `Yours did better on ${plural(better, 'problem')} and worse on ${worse}`;
  return `${split}, which ${claim === 'open' ? 'could' : 'is unlikely to'} be chance (${formatP(p)}).`;
}
