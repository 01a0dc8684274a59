import { scaleCost, sumCosts, weightOf, type Cost } from '../settings/cost';
import { hasControls, startsFromOwn, type RunSettings } from '../settings/settings';

/**
 * The mean size of a vote that costs what the winner does. A vote of n stops after (n + 1) / 2 samples where they all
 * agree. That is taken to be less often than CoT is right, and more often than two separate tries would both be.
 */
export function voteSamplesFor(winner: Cost, cot: Cost, accuracy: number): number {
  const calls = weightOf(winner) / Math.max(1, weightOf(cot));
  const saved = accuracy ** 1.5 / 2;
  return Math.max(1, Number(((calls - saved) / (1 - saved)).toFixed(1)));
}

/** The odd sizes on either side of a mean size. */
function sizesAround(samples: number): [number, number] {
  return [2 * Math.floor((samples - 1) / 2) + 1, 2 * Math.ceil((samples - 1) / 2) + 1];
}

/** The larger size is spread evenly, so that a test of any length has its share. */
export function voteSizeAt(samples: number, place: number): number {
  const [smaller, larger] = sizesAround(samples);
  const share = (samples - smaller) / 2;
  return Math.round((place + 1) * share) > Math.round(place * share) ? larger : smaller;
}

export function voteTitle(samples: number): string {
  return `Counted vote of ${[...new Set(sizesAround(samples))].join(' or ')}`;
}

/** One test problem for the winner and any controls. With reuse, the vote's first sample is the CoT reply. */
export function costOfTestProblem(settings: RunSettings, winner: Cost, cot: Cost, start: Cost = cot): Cost {
  if (!hasControls(settings)) return scaleCost(winner, settings.testPasses);
  const controls = scaleCost(cot, voteSamplesFor(winner, cot, 0) + (settings.reuse ? 0 : 1));
  return scaleCost(
    sumCosts([winner, controls, ...(startsFromOwn(settings) ? [start] : [])]),
    settings.testPasses,
  );
}
