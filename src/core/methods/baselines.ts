import { reworded, SOLVE } from '../operators/operator';
import type { TaskBrief } from '../task';
import type { Call, Plan } from '../workflow/plan';
import { workflowOf } from '../workflow/print';
import type { Workflow } from '../workflow/workflow';

const solve: Call = { kind: 'call', operator: SOLVE.name };

const TAKE_TURN = {
  ...reworded(SOLVE, 'Think briefly about what to do next, then give one command.', SOLVE.id),
  sources: [],
};

/** In a game the steps are taken again for every command. */
function overSolve(task: TaskBrief, steps: Plan): Workflow {
  return task.maxSteps ? workflowOf([{ kind: 'act', steps }], [TAKE_TURN]) : workflowOf(steps, [SOLVE]);
}

/** One step-by-step call. */
export const COT: Workflow = workflowOf([solve], [SOLVE]);

/** Where search starts, and the first control: CoT or, in a game, ReAct. */
export function startingWorkflow(task: TaskBrief): Workflow {
  return overSolve(task, [solve]);
}

/** CoT with self-consistency, by counting. In a game the vote is on each command. */
export function countedVote(task: TaskBrief, samples: number): Workflow {
  return overSolve(task, [{ kind: 'vote', samples, steps: [solve] }]);
}
