// Apart from halving.ts, so that the first page can show them without loading what runs a workflow.
import { byMerit, type ScoredCandidate } from '../log/archive';
import type { ArmKind } from '../log/events';

const FEWEST_PROBLEMS = 4;
/** The best of a kind goes on while it has this share of the best score, since unlike arms gain from being combined. */
const SHARE_TO_STAY = 0.6;
/** The classifier costs nothing, and the fallback is there to be combined, so they are not in the contest. */
const EXEMPT: (ArmKind | undefined)[] = ['classifier', 'fallback'];

/** How many problems the arms have met at the end of each stage. */
export function stageEnds(total: number, racing = true): number[] {
  return (racing ? [total / 4, total / 2] : [])
    .map(Math.ceil)
    .filter((end) => end >= FEWEST_PROBLEMS)
    .concat(total);
}

type Standing = Pick<ScoredCandidate, 'id' | 'arm' | 'score' | 'cost'>;

/** The better half, any that one lucky problem would have put level with the best, and the best of each kind that is not far behind. */
export function survivorsOf<T extends Standing>(field: readonly T[], problems: number): T[] {
  const rivals = field.filter(({ arm }) => !EXEMPT.includes(arm)).sort(byMerit);
  const best = rivals[0]?.score ?? 0;
  const isClose = ({ score }: T) => score > 0 && Math.round((best - score) * problems) <= 1;
  const leadsItsKind = (one: T) =>
    rivals.find(({ arm }) => arm === one.arm) === one && one.score > SHARE_TO_STAY * best;
  return field.filter((one) => rivals.indexOf(one) < rivals.length / 2 || isClose(one) || leadsItsKind(one));
}
