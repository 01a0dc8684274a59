import { METHODS } from '../methods/catalogue';
import type { RunContext } from '../run/context';
import type { Proposal } from '../run/events';
import { applyEdit, describeEdit, type Edit } from '../workflow/edits';
import { fingerprintOf } from '../workflow/fingerprint';
import { MAX_STEPS, mostCalls, operatorsIn, type Plan } from '../workflow/plan';
import type { Workflow } from '../workflow/workflow';
import { possibleEdits } from './possible-edits';
import type { Brief } from './proposer';

/** Code is never parsed back into a plan: it becomes one opaque step, to vote over, precede or follow. */
export function planOf({ plan, code }: Workflow): Plan {
  return plan ?? [{ kind: 'call', operator: 'Original', code }];
}

export function editsOf(context: RunContext, { parent: { workflow } }: Brief): Edit[] {
  const edits = possibleEdits(planOf(workflow), workflow.operators, context);
  const promptsOnly = METHODS[context.settings.method].search === 'prompts';
  return promptsOnly ? edits.filter(({ kind }) => kind === 'reword') : edits;
}

/** Whether an edit stays within the limits and leads somewhere new. Guided and random choose among those that do. */
export function isOpen({ task }: RunContext, { parent: { workflow }, tried }: Brief, edit: Edit): boolean {
  const child = applyEdit(planOf(workflow), workflow.operators, edit);
  const fits =
    operatorsIn(child.plan).length <= MAX_STEPS && mostCalls(child.plan, task.maxSteps) <= task.maxCalls;
  return fits && !tried.has(fingerprintOf(child));
}

export function proposalOf({ workflow }: Brief['parent'], edit: Edit, reason: string): Proposal {
  const plan = planOf(workflow);
  return { workflow: applyEdit(plan, workflow.operators, edit), change: describeEdit(plan, edit), reason };
}
