import type { RunContext } from '../run/context';
import { meanCost, type Cost } from '../run/cost';
import type { Entrant, Part, Rollout } from '../run/events';
import { scoresByProblem } from '../run/scores';
import { mean } from '../run/statistics';
import { rolloutsOf } from '../run/view';
import type { Program } from '../sandbox';
import type { Problem } from '../task';
import { programOf } from '../workflow/program';
import { rollOut } from '../workflow/rollout';
import type { Workflow } from '../workflow/workflow';
import { blockEnds, isHopeless } from './racing';

export interface Entry {
  part: Part;
  entrant: Entrant;
  program: Program;
  passes: number;
}

/** Every pass of each problem. The first of `problems` has the place `first` in its part. */
export function rollOutAll(
  context: RunContext,
  { part, entrant, program, passes }: Entry,
  problems: readonly Problem[],
  first = 0,
): Promise<Rollout[]> {
  return Promise.all(
    problems.flatMap((problem, i) =>
      Array.from({ length: passes }, (_, pass) =>
        rollOut(context, { part, entrant, problem: first + i, pass }, program, problem),
      ),
    ),
  );
}

export interface Contest {
  /** The candidate to race against. */
  leader?: number;
  /** Whether the caps leave room to score and test a workflow that costs this much a rollout. */
  affords?: (cost: Cost) => boolean;
}

/** Scores a candidate on the search problems, block by block, until it has done them all or is dropped. */
export async function evaluate(
  context: RunContext,
  candidate: number,
  workflow: Workflow,
  { leader, affords }: Contest = {},
): Promise<void> {
  const { log, settings, validation, signal } = context;
  await log.once({ type: 'evaluated', candidate }, signal, async () => {
    const entry: Entry = {
      part: 'search',
      entrant: candidate,
      program: programOf(workflow),
      passes: settings.passes,
    };
    const total = validation.search.length;
    const toBeat = scoresByProblem(leader === undefined ? [] : rolloutsOf(log.view, 'search', leader), total);
    const rollouts: Rollout[] = [];
    const standing = (problems: number) => ({
      problems,
      score: mean(scoresByProblem(rollouts, problems)),
      cost: meanCost(rollouts.map(({ cost }) => cost)),
      droppedFor: null,
      overBudget: false,
    });

    let done = 0;
    for (const end of leader === undefined && !affords ? [total] : blockEnds(total)) {
      rollouts.push(...(await rollOutAll(context, entry, validation.search.slice(done, end), done)));
      done = end;
      const differences = scoresByProblem(rollouts, done).map((score, i) => score - (toBeat[i] ?? 0));
      if (leader !== undefined && isHopeless(differences, total))
        return { ...standing(done), droppedFor: leader };
      if (affords && !affords(standing(done).cost)) return { ...standing(done), overBudget: true };
    }
    return standing(total);
  });
}
