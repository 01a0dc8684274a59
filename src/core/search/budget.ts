import { costOfTestProblem } from '../results/test-cost';
import type { RunContext } from '../rollout/context';
import { brokenCap, isCapped } from '../settings/caps';
import { charge, NO_COST, scaleCost, sumCosts, type Cost } from '../settings/cost';
import { finalistCount } from '../settings/settings';
import type { RoundCost } from './strategy';
import { costOfCot } from './winner';
import { costOfSketch } from '../workflow/sketch';

/** Test problems can run longer than those seen so far. */
const MARGIN = 1.15;

/** Scoring the open candidates, confirming and testing, if the workflows cost `rollout` each. */
function costToFinish({ settings, log }: RunContext, open: number, rollout: Cost): Cost {
  const { validationSize, confirmSize, passes, testSize } = settings;
  const cot = costOfCot(log.view) ?? NO_COST;
  const scoring = scaleCost(
    rollout,
    (open * validationSize + finalistCount(settings) * confirmSize) * passes,
  );
  return sumCosts([
    scoring,
    scaleCost(costOfTestProblem(settings, rollout, cot, log.view.candidates[0]?.evaluation?.cost), testSize),
  ]);
}

/** Tells whether the caps, if there are any, leave room to finish the run with a workflow of a given cost. The test is reserved first. */
export function affordability(
  context: RunContext,
  { optimizer, candidates = 1, perProblem }: RoundCost,
  round: number,
  lastScored: number,
): ((rollout: Cost) => boolean) | undefined {
  const { settings, log } = context;
  if (!isCapped(settings)) return undefined;
  // Later rounds are left out: timing decides how far they have come.
  const last = log.view.candidates.findLastIndex((candidate) => candidate.round <= lastScored);
  const spent = charge(log.calls.spentThrough(last), 'optimizer', optimizer);
  const begun = log.view.candidates.filter((one) => one.round > lastScored && one.round <= round);
  const proposed = begun.at(-1)?.round === round;
  const open = perProblem ? 0 : begun.length + (proposed ? 0 : candidates);
  // Draws are made while a round is proposed, and from then on are among what has been spent.
  const calls = perProblem && (!proposed || begun.at(-1)?.arm) ? perProblem : [];
  const measuring = scaleCost(
    costOfSketch({ calls }, costOfCot(log.view) ?? NO_COST),
    settings.validationSize,
  );
  const verdict = scaleCost(spent.judge, 1 / Math.max(1, spent.judge.calls));
  return (rollout) => {
    const toCome = scaleCost(sumCosts([measuring, costToFinish(context, open, rollout)]), MARGIN);
    const generated = log.view.fresh.generatedTokens;
    const minutes =
      (context.activeMs() / 60_000) * (1 + (generated > 0 ? toCome.generatedTokens / generated : 0));
    return (
      minutes <= (settings.caps.minutes ?? Infinity) &&
      !brokenCap(
        settings,
        charge(charge(spent, 'executor', toCome), 'judge', scaleCost(verdict, toCome.calls)),
      )
    );
  };
}
