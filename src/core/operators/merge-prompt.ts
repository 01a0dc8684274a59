import type { Message } from '../model';
import type { RunContext } from '../run/context';
import { formFor } from './forms';
import type { Operator } from './operator';

/** One line each. Code is left out: it would crowd the window, and the model writes it anew. */
export function listOperators(operators: readonly Operator[]): string {
  const lines = operators.map(
    ({ name, instruction, tool }) => `- ${name}: ${instruction}${tool ? ' (tool: runJs)' : ''}`,
  );
  return [...new Set(lines)].join('\n');
}

/** The frame that clustering and deep extraction share. */
export function mergePrompt(context: RunContext, request: string, reasoned = false): Message[] {
  const system = `You tidy a list of operators: reusable steps that a language model follows to carry out this task: ${context.task.description}
Reply with JSON: {${reasoned ? '"reasoning": "one or two sentences", ' : ''}"operators": [...]}. Each operator has these fields.
"from": the names of the listed operators that it stands for.
${formFor(context).guide}`;
  return [
    { role: 'system', content: system },
    { role: 'user', content: request },
  ];
}
