import type { RunContext } from '../run/context';
import type { Proposal } from '../run/events';
import { applyEdit, describeEdit, type Edit } from '../workflow/edits';
import { fingerprintOf } from '../workflow/fingerprint';
import { blocksIn, callsIn, MAX_STEPS, mostCalls, operatorsIn, type Plan } from '../workflow/plan';
import type { Workflow } from '../workflow/workflow';
import type { Brief } from './proposer';

const VOTE_SIZES = [3, 5];
const EXAMPLE_COUNTS = [2, 4];

export function planOf({ plan }: Workflow): Plan {
  if (!plan) throw new TypeError('Guided and random edits need a parent that has a plan.');
  return plan;
}

/** The edits of a plan that make sense. Those that need a text have an empty one. */
function editsOf(workflow: Workflow, exampleCount: number): Edit[] {
  const plan = planOf(workflow);
  const calls = callsIn(plan);
  const names = workflow.operators.map(({ name }) => name);
  const writers = workflow.operators.filter(({ tool }) => !tool).map(({ name }) => name);
  const guarded = blocksIn(plan).some(({ kind }) => kind !== 'vote');
  const edits: Edit[] = [];
  for (let after = 0; after <= calls.length; after++) {
    const neighbours = [calls[after - 1]?.operator, calls[after]?.operator];
    for (const operator of names)
      if (!neighbours.includes(operator)) edits.push({ kind: 'add', operator, after });
  }
  for (const [i, call] of calls.entries()) {
    const step = i + 1;
    if (calls.length > 1) edits.push({ kind: 'remove', step });
    for (const operator of names)
      if (operator !== call.operator) edits.push({ kind: 'replace', step, operator });
    edits.push({ kind: 'instruct', step, text: '' });
    for (const samples of VOTE_SIZES) edits.push({ kind: 'vote', step, samples });
    // An example is a whole solution in prose, so it suits only a last step that writes one.
    if (step < calls.length || !writers.includes(call.operator)) continue;
    for (const count of EXAMPLE_COUNTS)
      if (count <= exampleCount) edits.push({ kind: 'examples', step, count });
  }
  for (const operator of new Set(operatorsIn(plan))) edits.push({ kind: 'reword', operator, text: '' });
  if (guarded) return edits;
  for (const checker of [null, ...writers])
    if (checker !== calls.at(-1)?.operator) edits.push({ kind: 'retry', checker });
  for (const judge of names) edits.push({ kind: 'escalate', judge });
  return edits;
}

/** The parent's edits that stay within the limits and lead somewhere new. Guided and random choose among these. */
export function openEdits({ task, validation }: RunContext, { parent, tried }: Brief): Edit[] {
  const { workflow } = parent;
  return editsOf(workflow, validation.examples.length).filter((edit) => {
    if ('text' in edit) return true;
    const child = applyEdit(planOf(workflow), workflow.operators, edit);
    const fits = operatorsIn(child.plan).length <= MAX_STEPS && mostCalls(child.plan) <= task.maxCalls;
    return fits && !tried.has(fingerprintOf(child));
  });
}

export function proposalOf({ workflow }: Brief['parent'], edit: Edit, reason: string): Proposal {
  const plan = planOf(workflow);
  return { workflow: applyEdit(plan, workflow.operators, edit), change: describeEdit(plan, edit), reason };
}
