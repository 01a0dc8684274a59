import { z } from 'zod';

export const operatorSchema = z.object({
  /** Unique in its run. An edit to an operator makes a new one. */
  id: z.string(),
  name: z.string(),
  /** What it does. For a printed operator this is also its prompt. */
  instruction: z.string(),
  tool: z.enum(['runJs']).nullable(),
  code: z.string(),
  /** Lineage: the ids of the operators that it was made from, and of the cases behind those. */
  sources: z.array(z.string()),
  cases: z.array(z.string()),
});
export type Operator = z.infer<typeof operatorSchema>;

export function printOperator({
  name,
  instruction,
  tool,
}: Pick<Operator, 'name' | 'instruction' | 'tool'>): string {
  const prompt = JSON.stringify(instruction);
  return tool
    ? `export default async function ${name}(input, { askForProgram, runJs }) {
  const program = await askForProgram(${prompt}, input);
  return runJs(program);
}
`
    : `export default async function ${name}(input, { ask }) {
  return ask(${prompt}, input);
}
`;
}

export function reworded(operator: Operator, instruction: string, id: string): Operator {
  const code = printOperator({ ...operator, instruction });
  return { ...operator, id, instruction, code, sources: [operator.id] };
}

export function describeOperator({ name, instruction, tool }: Operator): string {
  return `${name}: ${instruction}${tool ? ' (It writes a program and runs it.)' : ''}`;
}

const solve = { name: 'Solve', instruction: 'Solve the problem step by step.', tool: null };

/** The blank template that search starts from, and the step-by-step control. Every other operator is extracted. */
export const SOLVE: Operator = { ...solve, id: 'start', code: printOperator(solve), sources: [], cases: [] };
