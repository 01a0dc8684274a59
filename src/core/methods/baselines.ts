import { SOLVE } from '../operators/operator';
import type { Call } from '../workflow/plan';
import { workflowOf } from '../workflow/print';
import type { Workflow } from '../workflow/workflow';

const solve: Call = { kind: 'call', operator: SOLVE.name };

/** One step-by-step call. */
export const COT: Workflow = workflowOf([solve], [SOLVE]);

/** CoT with self-consistency, by counting. */
export function countedVote(samples: number): Workflow {
  return workflowOf([{ kind: 'vote', samples, steps: [solve] }], [SOLVE]);
}
