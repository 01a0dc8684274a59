import { archiveOf, ranked } from '../search/archive';
import {
  charge,
  meanCost,
  NO_COST,
  NO_SPEND,
  scaleCost,
  sumCosts,
  tokensOf,
  type Cost,
  type Spend,
} from './cost';
import type { Entrant, Part } from './events';
import type { RunSettings } from './settings';
import { TYPICAL, typicalSolution } from './typical';
import { emptyView, rolloutsOf, type RunView } from './view';

export const PATH_STEPS = 3;

/** How many candidates are scored again on the confirmation problems. */
export function finalistCount({ confirmSize }: RunSettings): number {
  return confirmSize === 0 ? 0 : confirmSize < 32 ? 2 : 3;
}

/** The smallest odd vote that may cost as much as the winner. Votes stop early, so most cost a little less. */
export function voteSamplesFor(winner: Cost, cot: Cost, maxCalls = Infinity): number {
  const ratio = Math.min(tokensOf(winner) / Math.max(1, tokensOf(cot)), maxCalls - 1);
  return Math.max(3, 2 * Math.ceil((ratio - 1) / 2) + 1);
}

/** One test problem for the winner and both controls. With reuse, the vote's first sample is the CoT reply. */
export function costOfTestProblem(settings: RunSettings, winner: Cost, cot: Cost): Cost {
  const samples = voteSamplesFor(winner, cot);
  const controls = scaleCost(cot, settings.reuse ? samples * 0.9 : samples * 0.9 + 1);
  return scaleCost(sumCosts([winner, controls]), settings.testPasses);
}

/** What a run has yet to spend; with no view, what it will spend in all. Sizes must fit the task's splits. */
export function expectedSpend(settings: RunSettings, view: RunView = emptyView): Spend {
  const { validationSize, passes, reuse, racing } = settings;
  const done = (part: Part, entrant: Entrant) => rolloutsOf(view, part, entrant).length;
  const started = rolloutsOf(view, 'search', 0);
  const cot =
    started.length >= 4 ? meanCost(started.map(({ cost }) => cost)) : typicalSolution(settings.task);
  const candidate = scaleCost(cot, TYPICAL.candidate);
  const unshared = reuse ? TYPICAL.unshared : 1;
  const archive = archiveOf(view);
  const winner = view.searchEnded
    ? (archive.find(({ id }) => id === view.chosen?.winner) ?? ranked(archive)[0])?.cost
    : undefined;
  const written = settings.proposer === 'rewrite';

  let spend = NO_SPEND;
  if (!view.searchEnded) {
    const drafts =
      view.operators || settings.operators
        ? 0
        : Math.max(1, settings.cases + settings.paths * PATH_STEPS + 2 - view.drafts.length);
    const proposals =
      settings.proposer === 'random' ? 0 : settings.rounds - Math.max(0, view.rounds.length - 1);
    const settled = view.rounds.filter(
      ({ round, proposal, evaluation }) => round > 0 && (evaluation || !proposal),
    );
    const rollouts =
      (settings.rounds - settled.length) * validationSize * passes * (racing ? TYPICAL.raced : 1);
    spend = {
      extractor: scaleCost(written ? TYPICAL.writtenDraft : TYPICAL.printedDraft, drafts),
      optimizer: scaleCost(written ? TYPICAL.rewrite : TYPICAL.edit, proposals),
      executor: sumCosts([
        scaleCost(cot, validationSize * passes - started.length),
        scaleCost(candidate, rollouts * unshared),
      ]),
    };
  }
  const confirmed = view.finalists.reduce((count, id) => count + done('confirm', id), 0);
  const toConfirm =
    settings.rounds === 0 ? 0 : finalistCount(settings) * settings.confirmSize * passes - confirmed;
  const toTest = settings.testSize - done('test', 'vote') / settings.testPasses;
  const closing = sumCosts([
    view.chosen ? NO_COST : scaleCost(candidate, toConfirm * unshared),
    scaleCost(
      costOfTestProblem(settings, scaleCost(winner ?? candidate, unshared), cot),
      Math.max(0, toTest),
    ),
  ]);
  return charge(spend, 'executor', closing);
}
