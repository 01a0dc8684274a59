import { byMerit } from '../log/archive';
import type { Rollout } from '../log/events';
import { meanScore } from '../log/scores';
import type { Candidate } from '../log/view';
import type { RunContext } from '../rollout/context';
import { rollOutAll } from '../rollout/rollout';
import { meanCost, type Cost } from '../settings/cost';
import { stageEnds, survivorsOf } from './halving-rules';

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
