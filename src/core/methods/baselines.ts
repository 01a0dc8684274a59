import { SOLVE } from '../operators/operator';
import type { TaskBrief } from '../task';
import type { Call } from '../workflow/plan';
import { workflowOf } from '../workflow/print';
import type { Workflow } from '../workflow/workflow';

const solve: Call = { kind: 'call', operator: SOLVE.name };

/** One step-by-step call. */
export const COT: Workflow = workflowOf([solve], [SOLVE]);

/** Where search starts, and the first control. */
export function startingWorkflow(task: TaskBrief): Workflow {
  void task;
  return COT;
}

/** CoT with self-consistency, by counting. */
export function countedVote(task: TaskBrief, samples: number): Workflow {
  void task;
  return workflowOf([{ kind: 'vote', samples, steps: [solve] }], [SOLVE]);
}
