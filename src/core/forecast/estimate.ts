import { archiveOf, ranked } from '../log/archive';
import { emptyView, rolloutsOf, type RunView } from '../log/view';
import { lastRoundOf, seedsOf, strategyOf } from '../methods/catalogue';
import { costOfTestProblem } from '../results/test-cost';
import { finalistCount, hasControls, type RunSettings } from '../settings/settings';
import { charge, NO_COST, NO_SPEND, scaleCost, sumCosts, type Spend } from '../settings/cost';
import { HEAVY, TYPICAL, type Load } from './typical';
import { costOfSketch } from '../workflow/sketch';
import { extractionCost, rolloutCosts } from './unit-costs';
import { sum } from '../statistics';

/** How many test problems every entrant has met. The vote, where there is one, is the last to meet each. */
export function testedSoFar({ testPasses }: RunSettings, view: RunView): number {
  if (!view.chosen) return 0;
  const { winner, voteSamples } = view.chosen;
  return rolloutsOf(view, 'test', voteSamples > 0 ? 'vote' : winner).length / testPasses;
}

function unsharedPart(settings: RunSettings): number {
  return settings.reuse && !strategyOf(settings).cost(settings).rollout ? TYPICAL.unshared : 1;
}

function spendOnSearch(settings: RunSettings, view: RunView, load: Load): Spend {
  const { validationSize, passes, racing, rounds } = settings;
  const { cot, start, candidate } = rolloutCosts(settings, view, load);
  const later = view.candidates.slice(1);
  const edits = later.filter(({ title }) => !title);
  const costOf = (round: number) => strategyOf(settings).cost(settings, round);
  const played = new Set(edits.map(({ round }) => round)).size;
  const toCome = Array.from({ length: Math.max(0, rounds - played) }, (_, i) => costOf(played + 1 + i));
  const open = edits.filter(({ proposal, evaluation }) => proposal && !evaluation);
  const unsettled =
    sum(toCome.map(({ perProblem, candidates = 1 }) => (perProblem ? 0 : candidates))) +
    open.filter(({ round }) => !costOf(round).perProblem).length;
  const measuring = [...(open[0]?.arm ? [costOf(open[0].round)] : []), ...toCome].flatMap(
    ({ perProblem = [] }) => perProblem,
  );
  const inHand = [
    ...(open[0]?.arm ? edits : []).map(({ id }) => rolloutsOf(view, 'search', id)),
    ...(toCome[0]?.perProblem ? edits : []).map(({ id }) => rolloutsOf(view, 'draw', id)),
  ];
  const whole = scaleCost(
    costOfSketch({ calls: measuring }, settings.prompt ? start : cot),
    validationSize * passes * (load === 'heavy' ? HEAVY.measured : 1),
  );
  const toMeasure = scaleCost(
    whole,
    Math.max(0.1, 1 - (inHand.flat().length * cot.calls) / Math.max(1, whole.calls)),
  );
  const seeds = seedsOf(settings).filter(
    (seed) => !later.some(({ title, evaluation }) => title === seed.title && evaluation),
  );
  const oneOfEach = sumCosts([
    scaleCost(candidate, unsettled * unsharedPart(settings)),
    ...seeds.map((seed) => costOfSketch(seed, cot)),
  ]);
  return {
    extractor: extractionCost(settings, view),
    optimizer: sumCosts(toCome.map(({ optimizer }) => optimizer)),
    fallback: NO_COST,
    judge: NO_COST,
    executor: sumCosts([
      toMeasure,
      scaleCost(cot, Math.min(settings.poolSize ?? 0, sum(toCome.map(({ bootstraps = 0 }) => bootstraps)))),
      scaleCost(start, validationSize * passes - rolloutsOf(view, 'search', 0).length),
      scaleCost(oneOfEach, validationSize * passes * (racing ? TYPICAL.raced : 1)),
    ]),
  };
}

/** What a run has yet to spend; with no view, what it will spend in all. Sizes must fit the task's splits. */
export function expectedSpend(
  settings: RunSettings,
  view: RunView = emptyView,
  load: Load = 'typical',
): Spend {
  const { cot, start, candidate } = rolloutCosts(settings, view, load);
  const unshared = unsharedPart(settings);
  const alone = settings.testOnly || lastRoundOf(settings) === 0;
  const archive = archiveOf(view);
  const leader = view.searchEnded
    ? (archive.find(({ id }) => id === view.chosen?.winner) ?? ranked(archive)[0])?.cost
    : undefined;
  const measured = leader && scaleCost(leader, load === 'heavy' ? HEAVY.measured : 1);
  // On the test, only the CoT control can have paid for a part of the winner.
  const winner = scaleCost(measured ?? (alone ? start : candidate), hasControls(settings) ? unshared : 1);

  const confirmed = view.finalists.reduce((count, id) => count + rolloutsOf(view, 'confirm', id).length, 0);
  const toConfirm = finalistCount(settings) * settings.confirmSize * settings.passes - confirmed;
  const toTest = Math.max(0, settings.testSize - testedSoFar(settings, view));
  const closing = sumCosts([
    view.chosen || alone ? NO_COST : scaleCost(candidate, toConfirm * unshared),
    scaleCost(costOfTestProblem(settings, winner, cot, start), toTest),
  ]);
  const searched = view.searchEnded || settings.testOnly;
  const solving = charge(searched ? NO_SPEND : spendOnSearch(settings, view, load), 'executor', closing);
  // At most one verdict for each call, since a rollout makes at least one.
  const verdicts = settings.judge ? solving.executor.calls : 0;
  const spend = charge(
    solving,
    'judge',
    scaleCost(TYPICAL.verdict, verdicts * (load === 'heavy' ? HEAVY.prompt : 1)),
  );
  if (!settings.fallback || measured) return spend;
  // It is an arm on every search problem. After that a workflow hands it a share of the problems, or at worst all.
  const { validationSize, confirmSize, rounds, passes, testPasses } = settings;
  const later = (Math.max(0, rounds - 2) * validationSize + 2 * confirmSize) * passes + toTest * testPasses;
  return charge(
    spend,
    'fallback',
    scaleCost(cot, validationSize * passes + later * (load === 'heavy' ? 1 : TYPICAL.handedOver)),
  );
}
