import { byMerit, type ScoredCandidate } from '../log/archive';
import type { ArmKind, Rollout } from '../log/events';
import { meanScore } from '../log/scores';
import type { Candidate } from '../log/view';
import type { RunContext } from '../rollout/context';
import { rollOutAll } from '../rollout/rollout';
import { meanCost, type Cost } from '../settings/cost';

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

/** Scores a round's arms side by side, on twice as many problems at each stage. Without racing none is dropped. */
export async function halve(
  context: RunContext,
  arms: readonly Candidate[],
  affords: (cost: Cost) => boolean = () => true,
): Promise<void> {
  const { log, settings, validation, signal } = context;
  if (arms.every(({ evaluation }) => evaluation)) return;
  let field = arms.flatMap(({ id, arm, proposal }) =>
    proposal ? { id, arm, workflow: proposal.workflow } : [],
  );
  const total = validation.search.length;
  for (const problems of stageEnds(total, settings.racing)) {
    const standings = await Promise.all(
      field.map(async (one) => {
        const entry = {
          part: 'search' as const,
          entrant: one.id,
          workflow: one.workflow,
          passes: settings.passes,
        };
        const rollouts: Rollout[] = await rollOutAll(context, entry, validation.search.slice(0, problems));
        return { ...one, score: meanScore(rollouts), cost: meanCost(rollouts.map(({ cost }) => cost)) };
      }),
    );
    signal.throwIfAborted();
    const last = problems === total;
    const affordable = standings.filter(({ cost }) => affords(cost));
    const going = last ? affordable : survivorsOf(affordable, problems);
    const [leader] = affordable.toSorted(byMerit);
    for (const one of standings) {
      if (going.includes(one) && !last) continue;
      const overBudget = !affordable.includes(one);
      const droppedFor = going.includes(one) || overBudget ? null : (leader?.id ?? 0);
      log.add({
        type: 'evaluated',
        candidate: one.id,
        problems,
        score: one.score,
        cost: one.cost,
        droppedFor,
        overBudget,
      });
    }
    field = going;
  }
}
