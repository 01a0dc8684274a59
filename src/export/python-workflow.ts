import type { Call, Plan, Step } from '../core/workflow/plan';
import { checkOf, idOfCall, type StepTemplate } from './steps';

const indented = (lines: readonly string[]): string[] => lines.map((line) => `    ${line}`);

/** The plan as the function `workflow`. A name reaches the code only as a JSON string, which Python reads alike. */
export function printWorkflow(plan: Plan, templates: readonly StepTemplate[]): string {
  const counts = { step: 0, way: 0 };
  const callOf = (call: Call, input: string): string => {
    const name = templates.find((template) => idOfCall(template.call) === idOfCall(call))?.name;
    return call.classifier ? `classify(run, ${input})` : `ask(run, ${JSON.stringify(name)}, ${input})`;
  };

  /** A function of several steps is defined in `before`. */
  function workOf(steps: Plan, input: string, before: string[]): string {
    const [only, ...more] = steps;
    if (only?.kind === 'chain' && more.length === 0) return workOf(only.steps, input, before);
    if (only && more.length === 0) return `lambda: ${expressionOf(only, input, before)}`;
    const name = `way${++counts.way}`;
    before.push(`def ${name}() -> Output:`, ...indented(statementsOf(steps, input)));
    return name;
  }

  function expressionOf(step: Step, input: string, before: string[]): string {
    if (step.kind === 'call') return callOf(step, input);
    const work = (): string => workOf(step.steps, input, before);
    const ways = (): string => step.steps.map((way) => workOf([way], input, before)).join(', ');
    switch (step.kind) {
      case 'chain':
        return `(${work()})()`;
      case 'vote':
        return `vote(${step.samples}, ${work()})`;
      case 'agree':
        return `agree(${step.lead}, ${step.most}, ${ways()})`;
      case 'cascade':
        return `cascade(${step.confidence}, ${ways()})`;
      case 'blend':
        return `blend(${step.weight}, ${ways()})`;
      case 'escalate':
        return `escalate(${input}, ${work()}, lambda drafts: ${callOf({ kind: 'call', operator: step.judge }, 'drafts')})`;
      case 'retry':
        return `retry(${step.tries}, ${work()}${step.checker ? `, lambda draft: ${callOf(checkOf(step.checker), 'draft')}` : ''})`;
      case 'act':
        throw new TypeError('A game has no Python form.');
    }
  }

  function statementsOf(steps: Plan, first: string): string[] {
    const lines: string[] = [];
    let input = first;
    for (const [i, step] of steps.entries()) {
      const expression = expressionOf(step, input, lines);
      if (i < steps.length - 1) input = `step${++counts.step}`;
      lines.push(i < steps.length - 1 ? `${input} = ${expression}` : `return ${expression}`);
    }
    return lines;
  }

  return [
    'def workflow(run: Run, problem: Output) -> Output:',
    ...indented(statementsOf(plan, 'problem')),
  ].join('\n');
}
