import { z } from 'zod';
import { codeSchema } from '../limits';
import { hashOf } from '../hash';
import { ownPromptSchema, type OwnPrompt, type OwnTool } from '../settings/own-parts';
import { TOOL_NAMES, type ToolName } from '../task';
import { editedPrompt, MY_PROMPT, printPrompt, textOfPrompt } from './own-prompt';

export const operatorSchema = z.object({
  /** Unique in its run. An edit to an operator makes a new one. */
  id: z.string(),
  name: z.string(),
  /** What it does. For a printed operator this is also its prompt. */
  instruction: z.string(),
  tool: z.enum(TOOL_NAMES).nullable(),
  code: codeSchema,
  /** It sends the user's own prompt, and its code was printed from this. */
  prompt: ownPromptSchema.optional(),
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
  const [api, body] = {
    none: ['ask', `return ask(${prompt}, input);`],
    runJs: [
      'askForProgram, runJs',
      `const program = await askForProgram(${prompt}, input);\n  return runJs(program);`,
    ],
    runTests: ['ask, runTests', `const code = await ask(${prompt}, input);\n  return runTests(code);`],
  }[tool ?? 'none'];
  // A given name may be a reserved word, and those are all in lower case.
  const declared = /^[a-z]+$/.test(name) ? `${name}_` : name;
  return `export default async function ${declared}(input, { ${api} }) {\n  ${body}\n}\n`;
}

export function promptOperator(prompt: OwnPrompt, sources: string[] = []): Operator {
  const code = printPrompt(prompt);
  const id = `hand/${hashOf(code)}`;
  return {
    id,
    name: MY_PROMPT,
    instruction: textOfPrompt(prompt),
    tool: null,
    code,
    prompt,
    sources,
    cases: [],
  };
}

const OWN_TOOL = 'predefined/tool/';

/** The step by which a search can use one of the user's tools. */
export function toolOperator({ name, description, table }: OwnTool): Operator {
  return {
    ...{ id: OWN_TOOL + name, name, tool: null, sources: [], cases: [] },
    instruction: description || (table ? 'Looks its input up in a table.' : 'Runs a function on its input.'),
    code: `export default async (input, { tools }) => tools.${name}(input);\n`,
  };
}

export function isOwnTool({ id }: Operator): boolean {
  return id.startsWith(OWN_TOOL);
}

/** The user's own prompt is never replaced: it gains the instruction. */
export function reworded(operator: Operator, instruction: string, id: string): Operator {
  if (operator.prompt) return promptOperator(editedPrompt(operator.prompt, instruction), [operator.id]);
  const code = printOperator({ ...operator, instruction });
  return { ...operator, id, instruction, code, sources: [operator.id] };
}

const TOOL_NOTES: Record<ToolName, string> = {
  runJs: ' (It writes a program and runs it.)',
  runTests: ' (It runs the public tests on its code and adds their report.)',
};

/** One of AFlow's. Search may give it an instruction but not change it, and its `instruction` says all that it does. */
export function isPredefined({ id }: Operator): boolean {
  return id.startsWith('predefined/');
}

export function describeOperator(operator: Operator): string {
  const { name, instruction, tool } = operator;
  return `${name}: ${instruction}${tool && !isPredefined(operator) ? TOOL_NOTES[tool] : ''}`;
}

const solve = { name: 'Solve', instruction: 'Solve the problem step by step.', tool: null };

/** The blank template that search starts from, and the step-by-step control. In A2Flow all others are extracted. */
export const SOLVE: Operator = { ...solve, id: 'start', code: printOperator(solve), sources: [], cases: [] };
