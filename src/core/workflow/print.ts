import type { Operator } from '../operators/operator';
import { blocksIn, callsIn, type Block, type Call, type Plan } from './plan';
import type { Workflow } from './workflow';

const VERDICT_REQUEST = 'Is that solution right? End with the word "correct" or "incorrect".';

function printCall({ operator, instruction, examples }: Call, input: string): string {
  const options = [
    ...(instruction ? [`instruction: ${JSON.stringify(instruction)}`] : []),
    ...(examples ? [`examples: ${examples}`] : []),
  ];
  return `ops.${operator}(${input}${options.length > 0 ? `, { ${options.join(', ')} }` : ''})`;
}

function printBlock(block: Block, work: string): string {
  switch (block.kind) {
    case 'vote':
      return `vote(${block.samples}, ${work})`;
    case 'escalate':
      return `escalate(${work}, (drafts) => ops.${block.judge}(drafts))`;
    case 'retry': {
      if (!block.checker) return `retry(${block.tries}, ${work}, hasAnswer)`;
      const review = printCall(
        { kind: 'call', operator: block.checker, instruction: VERDICT_REQUEST },
        'draft',
      );
      return `retry(${block.tries}, ${work}, async (draft) =>\n  approves(await ${review}),\n)`;
    }
  }
}

function indented(code: string): string {
  return code.replace(/^/gm, '  ');
}

/** One expression for each step. `before` calls come earlier, and each result is named after its last call's number. */
function printSteps(plan: Plan, before: number): { expression: string; name: string }[] {
  return plan.map((step, i) => {
    const earlier = before + callsIn(plan.slice(0, i)).length;
    const name = `step${earlier + callsIn([step]).length}`;
    if (step.kind === 'call')
      return { name, expression: printCall(step, earlier === 0 ? 'problem' : `step${earlier}`) };
    const inner = printSteps(step.steps, earlier);
    const work = inner.length === 1 ? `() => ${inner[0]?.expression}` : `async () => ${printBody(inner)}`;
    return { name, expression: printBlock(step, work) };
  });
}

function printBody(steps: ReturnType<typeof printSteps>): string {
  const lines = steps.map(({ name, expression }, i) =>
    i < steps.length - 1 ? `const ${name} = await ${expression};` : `return ${expression};`,
  );
  return `{\n${indented(lines.join('\n'))}\n}`;
}

export function workflowOf(plan: Plan, operators: Operator[]): Required<Workflow> {
  const used = blocksIn(plan).flatMap((block) =>
    block.kind === 'retry' ? ['retry', block.checker ? 'approves' : 'hasAnswer'] : [block.kind],
  );
  const api = [...new Set(['ops', ...used])].join(', ');
  const code = `export default async function solve(problem, { ${api} }) ${printBody(printSteps(plan, 0))}\n`;
  return { code, plan, operators };
}
