import { scoresByProblem } from '../log/scores';
import { rolloutsOf, type RunView } from '../log/view';
import { weightOf } from '../settings/cost';
import { differenceByBetting } from './betting';
import { pairedDifference } from '../statistics';
import type { Control, Result, Standing } from './result';
import { isAsGoodForLess } from './verdict';

export interface Recommendation {
  /** Such as "Use #4". */
  words: string;
  standing: Standing;
}

function advising(standing: Standing, { start, startedFrom, ownStart, game }: Result): Recommendation {
  const { entrant, title } = standing;
  if (entrant === 0 && (startedFrom ?? start)) return { standing, words: `Keep your ${startedFrom}` };
  const plain = game ? 'ReAct' : 'step-by-step prompting';
  if (entrant === 'cot' || (entrant === 0 && !ownStart))
    return { standing, words: `${ownStart ? 'Use' : 'Keep'} ${plain}` };
  if (entrant === 'vote') return { standing, words: `Use a ${title.replace('Counted ', '')}` };
  if (entrant === 'noModel') return { standing, words: `Use the ${title.toLowerCase()}` };
  return { standing, words: `Use #${entrant}` };
}

/**
 * What the test supports. What the user has, or else CoT, stands until another is clearly better, or as good for
 * clearly less. Null for a run with no controls.
 */
export function recommendationOf(view: RunView, result: Result): Recommendation | null {
  const { winner, start, cot, vote, noModel, size } = result;
  if (!cot || !vote) return null;
  const held = start ?? (winner.entrant === 0 ? winner : cot);
  const scoresOf = ({ entrant }: Standing) => scoresByProblem(rolloutsOf(view, 'test', entrant), size);
  const differenceOf = result.extended ? differenceByBetting : pairedDifference;
  function displaces(one: Standing, other: Standing): boolean {
    const rival: Control = { ...other, difference: differenceOf(scoresOf(one), scoresOf(other)) };
    return rival.difference.claim === 'better' || isAsGoodForLess(one, rival);
  }
  const best = [winner, cot, vote, ...(noModel ? [noModel] : [])].reduce<Standing>(
    (leader, one) => (one !== leader && displaces(one, leader) ? one : leader),
    held,
  );
  const needless = noModel && best === winner && weightOf(winner.cost) > 0 && noModel.solved >= winner.solved;
  return advising(needless ? noModel : best, result);
}
