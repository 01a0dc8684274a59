import type { ScoredCandidate } from '../../log/archive';
import type { Proposal } from '../../log/events';
import { shuffled, type Random } from '../../random';
import { clipped, withoutThinking } from '../../replies/text';
import type { Surroundings } from '../../rollout/context';
import { applyEdit } from '../../workflow/edits';
import { isPredefined, type Operator } from '../../workflow/operator';
import { operatorsUsed } from '../../workflow/syntax';
import type { Workflow } from '../../workflow/workflow';
import type { Attempt } from '../failures';
import { proposeGuided } from './guided';
import { write } from './instruction';
import { editOwnPrompt } from './prompt-edit';
import type { Brief, Proposer } from './proposer';
import { refuseRepeat } from './situation';

const MINIBATCH = 3;

/** The operators that it calls and whose instruction may change. */
export function rewordable(workflow: Workflow): Operator[] {
  return operatorsUsed(workflow).filter((operator) => !isPredefined(operator));
}

/** The first three of a shuffle on which the parent is not perfect. There is nothing to learn from the others. */
export function minibatchFor({ scores }: ScoredCandidate, random: Random): number[] | undefined {
  const order = shuffled(
    [...scores.keys()].sort((a, b) => a - b),
    random,
  );
  return Array.from({ length: Math.ceil(order.length / MINIBATCH) }, (_, i) =>
    order.slice(i * MINIBATCH, (i + 1) * MINIBATCH),
  ).find((batch) => batch.some((place) => scores.get(place) !== 1));
}

/** With `name`, what that step wrote in place of the workflow's output. Shortened to suit the window. */
export function describeAttempts(attempts: readonly Attempt[], contextTokens: number, name?: string): string {
  const chars = Math.min(3000, Math.floor(contextTokens / 7));
  return attempts
    .map(({ problem, output, steps, feedback }) => {
      const step = steps.findLast((one) => one.kind === 'call' && one.by === name);
      const wrote = step?.kind === 'call' ? withoutThinking(step.reply.text) : output;
      return `Problem: ${clipped(problem, chars)}\n${name ?? 'It'} wrote: ${clipped(wrote, chars) || '(nothing)'}\nFeedback: ${feedback}`;
    })
    .join('\n\n');
}

/** GEPA's step: the optimizer reads a few traces with their feedback, and rewrites one operator's instruction. */
export async function reflectOn(
  context: Surroundings,
  brief: Brief,
  operator: Operator,
  attempts: readonly Attempt[],
): Promise<{ value: Proposal | null; refusals: string[] }> {
  const { parent, scope } = brief;
  const { name, instruction, prompt } = operator;
  if (prompt)
    return editOwnPrompt(
      context,
      brief,
      { ...operator, prompt },
      describeAttempts(attempts, scope.contextTokens / 2, name),
    );
  // Code with no plan would be wrapped as a step, so only the operators are taken from the edit.
  const childWith = (text: string): Workflow => ({
    ...parent.workflow,
    operators: applyEdit(parent.workflow, { kind: 'reword', operator: name, text }).operators,
  });
  const request = `The step ${name} has this instruction:
${instruction}

${describeAttempts(attempts, scope.contextTokens, name)}

Work out from the feedback what the instruction failed to say. Then write a new one for ${name}, which keeps what worked and adds that.`;
  const { value, refusals } = await write(
    { ...context, scope },
    { purpose: 'reflect', request, check: (text) => refuseRepeat(childWith(text), brief) },
  );
  if (!value) return { value: null, refusals };
  return {
    value: {
      workflow: childWith(value),
      change: `Change the prompt of ${name}: "${clipped(value, 300)}"`,
      reason: '',
    },
    refusals,
  };
}

/** The same as one edit in a tree search. A parent's steps take turns. */
export const proposeByReflection: Proposer = async (context, brief) => {
  const { parent, experience, random } = brief;
  const operators = rewordable(parent.workflow);
  const [operator, batch] = [operators[experience.length % operators.length], minibatchFor(parent, random)];
  if (!operator || !batch) return proposeGuided(context, brief);
  return reflectOn(context, brief, operator, await brief.attemptsOn(batch));
};
