import { describeOperator } from '../operators/operator';
import { clipped } from '../replies/text';
import { Refusal } from '../replies/refusal';
import type { Failure } from '../search/failures';
import { fingerprintOf } from '../workflow/fingerprint';
import type { Workflow } from '../workflow/workflow';
import type { Brief } from './proposer';

const MOST_EXPERIENCE = 12;

function describeFailure({ problem, output, what, expected }: Failure, chars: number): string {
  return `Problem: ${clipped(problem, chars)}
Output: ${clipped(output, chars) || '(none)'}
The workflow ${what}, and the right answer is ${expected}.`;
}

export function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join('\n');
}

/** What every optimizer is told about the parent. Failures are shortened to suit the window. */
export function describeSituation({ parent, experience, failures, scope }: Brief): string {
  const chars = Math.min(2000, Math.floor(scope.contextTokens / 10));
  return [
    `Operators:\n${bullets(parent.workflow.operators.map(describeOperator))}`,
    `This workflow scores ${Math.round(parent.score * 100)} out of 100:\n\`\`\`js\n${parent.workflow.code}\`\`\``,
    failures.length > 0
      ? `Problems that it got wrong:\n\n${failures.map((failure) => describeFailure(failure, chars)).join('\n\n')}`
      : 'It got no problem wrong, so only a cheaper workflow can beat it.',
    ...(experience.length > 0
      ? [`Changes already tried on it:\n${bullets(experience.slice(-MOST_EXPERIENCE))}`]
      : []),
  ].join('\n\n');
}

export function refuseRepeat(workflow: Workflow, { parent, tried }: Brief): void {
  const fingerprint = fingerprintOf(workflow);
  if (fingerprint === fingerprintOf(parent.workflow))
    throw new Refusal('That leaves the workflow as it was. Change it.');
  if (tried.has(fingerprint))
    throw new Refusal('That workflow has been tried already. Make a different change.');
}
