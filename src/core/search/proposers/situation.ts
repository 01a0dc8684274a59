import { Refusal } from '../../replies/refusal';
import { clipped } from '../../replies/text';
import type { Surroundings } from '../../rollout/context';
import { fingerprintOf } from '../../workflow/fingerprint';
import { refuseLeakage } from '../../workflow/leakage';
import { describeOperator } from '../../workflow/operator';
import { MY_PROMPT } from '../../workflow/own-prompt';
import type { Workflow } from '../../workflow/workflow';
import type { Failure } from '../failures';
import type { Brief } from './proposer';

const MOST_EXPERIENCE = 12;

function describeFailure({ problem, output, verdict }: Failure, chars: number): string {
  return `Problem: ${clipped(problem, chars)}
Output: ${clipped(output, chars) || '(none)'}
${verdict}`;
}

export function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join('\n');
}

/** As much of the user's prompt as leaves a small window room for the rest. */
export function shownPrompt(instruction: string, { scope }: Pick<Brief, 'scope'>): string {
  return clipped(instruction, Math.floor(1.4 * scope.contextTokens));
}

export function describeOwnPrompt(brief: Brief): string[] {
  return brief.parent.workflow.operators.flatMap(({ prompt, instruction }) =>
    prompt ? `The solver is given this prompt, ${MY_PROMPT}:\n${shownPrompt(instruction, brief)}` : [],
  );
}

/** The operators, the parent's code and score, and its experience. */
export function describeParent({ parent, experience }: Brief): string {
  return [
    `Operators:\n${bullets(parent.workflow.operators.map((one) => (one.prompt ? `${one.name}: The user’s own prompt.` : describeOperator(one))))}`,
    `This workflow scores ${Math.round(parent.score * 100)} out of 100:\n\`\`\`js\n${parent.workflow.code}\`\`\``,
    ...(experience.length > 0
      ? [`Changes already tried on it:\n${bullets(experience.slice(-MOST_EXPERIENCE))}`]
      : []),
  ].join('\n\n');
}

/** Shortened to suit the window. */
export function describeFailures({ failures, scope }: Brief): string {
  if (failures.length === 0) return 'It got no problem wrong, so only a cheaper workflow can beat it.';
  const chars = Math.min(2000, Math.floor(scope.contextTokens / 10));
  return ['Problems that it got wrong:', ...failures.map((failure) => describeFailure(failure, chars))].join(
    '\n\n',
  );
}

/** Small models hand a field back as "..." or "<advice>". */
export function refuseAsPrompt(text: string, { validation }: Surroundings): void {
  if (!/\p{L}/u.test(text.replace(/<[^<>]*>/g, '')))
    throw new Refusal('The instruction is empty. Say in a sentence what the solver should do.');
  refuseLeakage(text, validation);
}

export function refuseRepeat(workflow: Workflow, { parent, tried }: Brief): void {
  const fingerprint = fingerprintOf(workflow);
  if (fingerprint === fingerprintOf(parent.workflow))
    throw new Refusal('That leaves the workflow as it was. Change it.');
  if (tried.has(fingerprint))
    throw new Refusal('That workflow has been tried already. Make a different change.');
}
