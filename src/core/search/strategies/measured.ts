import { soberChoice } from '../../front';
import { byMerit } from '../../log/archive';
import { NO_COST, weightOf } from '../../settings/cost';
import { plural } from '../../words';
import type { Calls } from '../../workflow/sketch';
import type { Strategy } from '../strategy';
import { tree } from './tree';

/** For each search problem: about eight arms, halved twice, and then six more samples of the best two. */
const MEASURING: Calls[] = [
  { count: 6, reads: 1.5 },
  { count: 6, reads: 1.5 },
];

/** For a small optimizer, whose choices are no better than chance: measure the arms, combine them, and only then edit. */
export const measured: Strategy = {
  ...tree,
  leadIn: MEASURING.length,
  async propose(archive, tools) {
    const [start] = archive;
    const last = tools.earlier.at(-1);
    const arms =
      start && last?.id === 0 ? await (await import('../measuring/arms')).proposeArms(start, tools) : [];
    if (arms[0]) return arms;
    const combined = last?.arm
      ? await (await import('../measuring/combine')).combineArms(archive, tools)
      : [];
    return combined[0] ? combined : tree.propose(archive, tools);
  },
  prefer(finalists, start) {
    const inOrder = finalists.toSorted(byMerit);
    const contenders = inOrder.map((one) => ({
      one,
      scores: one.scores,
      mean: one.score,
      cost: weightOf(one.cost),
    }));
    return [...new Set([soberChoice(contenders, start)?.one ?? [], inOrder].flat())];
  },
  cost(settings, round = Infinity) {
    const calls = MEASURING[round - 1];
    return { ...tree.cost(settings), ...(calls && { optimizer: NO_COST, perProblem: [calls] }) };
  },
  describe: ({ rounds }, problems) =>
    [
      `Measure the usual ways to answer on ${problems}`,
      ...(rounds > 1 ? ['combine the best'] : []),
      ...(rounds > 2 ? [`then try ${plural(rounds - 2, 'edit')}`] : []),
    ].join(', ') + '.',
};
