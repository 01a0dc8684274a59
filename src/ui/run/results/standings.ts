import { archiveOf } from '../../../core/log/archive';
import type { Part } from '../../../core/log/events';
import { scoresByProblem } from '../../../core/log/scores';
import { rolloutsOf, type RunView } from '../../../core/log/view';
import type { Result } from '../../../core/results/result';
import { charge, dollarsOf, NO_SPEND, weightOf, type Cost } from '../../../core/settings/cost';
import { executorOnly } from '../../../core/settings/executor-only';
import type { RunSettings } from '../../../core/settings/settings';
import { accuracyOf } from '../../../core/statistics';
import type { IntervalRow } from '../../charts/interval';
import type { ParetoPoint } from '../../charts/pareto';

export type Measure = (cost: Cost) => number;

export const inTokens: Measure = weightOf;

/** Dollars for a thousand problems, or null where the executor has no price or costs nothing. */
export function inDollars(settings: RunSettings): Measure | null {
  const measure: Measure = (executor) =>
    1000 * (dollarsOf(charge(NO_SPEND, 'executor', executor), executorOnly(settings)) ?? 0);
  return measure({ calls: 1, promptTokens: 1, generatedTokens: 1 }) > 0 ? measure : null;
}

export function testPoints(
  { winner, start, cot, vote, noModel, searchChoice }: Result,
  measure: Measure,
): ParetoPoint[] {
  return [
    { label: `#${winner.entrant}`, ...winner.accuracy, cost: measure(winner.cost), highlighted: true },
    ...(start ? [{ label: start.title, ...start.accuracy, cost: measure(start.cost) }] : []),
    ...(searchChoice
      ? [{ label: `#${searchChoice.entrant}`, ...searchChoice.accuracy, cost: measure(searchChoice.cost) }]
      : []),
    ...(cot ? [{ label: 'Step by step', ...cot.accuracy, cost: measure(cot.cost) }] : []),
    ...(vote ? [{ label: 'Vote', ...vote.accuracy, cost: measure(vote.cost) }] : []),
    ...(noModel ? [{ label: 'No model', ...noModel.accuracy, cost: 0 }] : []),
  ];
}

/** The fully scored candidates. One that was dropped ran on other problems, so it has no place beside them. */
export function searchPoints(view: RunView, measure: Measure): ParetoPoint[] {
  return archiveOf(view)
    .filter(({ complete }) => complete)
    .map(({ id, score, problems, cost }) => ({
      label: `#${id}`,
      ...accuracyOf(Array<number>(problems).fill(score)),
      cost: measure(cost),
      highlighted: id === view.chosen?.winner,
    }));
}

/** The winner, and step-by-step prompting where the search started from it, on each split that they have finished. */
export function splitRows(
  view: RunView,
  { winner, cot, size, ownStart }: Result,
  settings: RunSettings,
): IntervalRow[] {
  const validation = (group: string, id: number): IntervalRow[] => {
    const splits: [Part, string, number][] = [
      ['search', 'Search', view.candidates[id]?.evaluation?.problems ?? 0],
      ['confirm', 'Confirmation', settings.confirmSize],
    ];
    return splits.flatMap(([part, label, problems]) => {
      const rollouts = rolloutsOf(view, part, id);
      if (problems === 0 || rollouts.length < problems * settings.passes) return [];
      return {
        group,
        label,
        problems,
        highlighted: false,
        ...accuracyOf(scoresByProblem(rollouts, problems)),
      };
    });
  };
  const test = { label: 'Test', problems: size, highlighted: true };
  const start = '#0, step-by-step prompting';
  return [
    ...validation(winner.title, Number(winner.entrant)),
    { group: winner.title, ...test, ...winner.accuracy },
    ...(!cot || ownStart || winner.entrant === 0
      ? []
      : [...validation(start, 0), { group: start, ...test, ...cot.accuracy }]),
  ];
}
