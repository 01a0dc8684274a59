import type { Run } from '../log/run';
import { scoresByProblem } from '../log/scores';
import { rolloutsOf, type RunView } from '../log/view';
import { pairedDifference, type PairedDifference } from '../statistics';
import { differenceByBetting } from './betting';

export interface Tested {
  run: Run;
  view: RunView;
}

export interface Apart extends PairedDifference {
  size: number;
  /** The places in the test of the problems whose score changed, each with both scores. */
  changed: { problem: number; before: number; after: number }[];
}

/** Their test problems come in the same order and are scored alike. */
export function shareATest({ settings: a }: Run, { settings: b }: Run): boolean {
  return (
    a.judge?.name === b.judge?.name &&
    (['task', 'splitSeed', 'maxLevel', 'scorer', 'shapedBy'] as const).every(
      (name) => String(a[name]) === String(b[name]),
    )
  );
}

/** The second's winner minus the first's, on the test problems that both have run. Null when there are none. */
export function winnersApart(first: Tested, second: Tested): Apart | null {
  const size = Math.min(first.view.tested, second.view.tested);
  if (size === 0 || !shareATest(first.run, second.run)) return null;
  const scoresOf = ({ view }: Tested) =>
    scoresByProblem(rolloutsOf(view, 'test', view.chosen?.winner ?? 0), size);
  const [earlier, later] = [scoresOf(first), scoresOf(second)];
  const differenceOf =
    first.view.testExtended || second.view.testExtended ? differenceByBetting : pairedDifference;
  const changed = earlier
    .map((before, problem) => ({ problem, before, after: later[problem] ?? 0 }))
    .filter(({ before, after }) => before !== after);
  return { ...differenceOf(later, earlier), size, changed };
}
