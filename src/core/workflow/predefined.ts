import type { TaskBrief } from '../task';
import { printOperator, reworded, SOLVE, type Operator } from './operator';

/** A plain operator of a ready-made workflow. Search may change its prompt. */
export function printed(name: string, instruction: string): Operator {
  const fields = { name, instruction, tool: null };
  return { ...fields, id: `ready-made/${name}`, code: printOperator(fields), sources: [], cases: [] };
}

/** `instruction` is what the optimizer is told of it. */
function predefined(
  name: string,
  instruction: string,
  code: string,
  tool: Operator['tool'] = null,
): Operator {
  return { id: `predefined/${name}`, name, instruction, tool, code, sources: [], cases: [] };
}

function prompted(name: string, prompt: string): Operator {
  return predefined(name, prompt, printed(name, prompt).code);
}

/** It chooses among several solutions, so it is no use as a step that is given one. */
export function isPicker({ code }: Operator): boolean {
  return /\bpicked\(/.test(code);
}

export const CUSTOM = predefined(
  'Custom',
  'Does whatever its instruction option says, and has no prompt of its own.',
  printed('Custom', '').code,
);

const ANSWER_GENERATE = prompted(
  'AnswerGenerate',
  'Say what in the text bears on the question, reason from it, and give a short final answer.',
);

const CODE_GENERATE = prompted('CodeGenerate', 'Write the whole function, with any imports that it needs.');

export const ENSEMBLE = predefined(
  'Ensemble',
  'Takes an array of solutions, as in ops.Ensemble([first, second, third]), and gives the one that the model picks.',
  `export default async function Ensemble(input, { ask, inputs, picked }) {
  const lettered = inputs.map((solution, i) => \`Solution \${String.fromCharCode(65 + i)}:\\n\${solution}\`);
  const reply = await ask(
    'Which solution is most likely right? Prefer one that the others agree with. Be brief, and end with "I pick" and its letter.',
    lettered,
  );
  // With no usable letter: the first solution with the reply's own answer, or else the first of all.
  return picked(reply, inputs);
}
`,
);

const PROGRAMMER = predefined(
  'Programmer',
  'Writes a program, runs it and gives its result as the answer. It has three tries.',
  `export default async function Programmer(input, { askForProgram, runJs }) {
  let shown = input;
  let result;
  for (let tried = 0; tried < 3; tried++) {
    const program = await askForProgram('Work out the answer.', shown);
    result = await runJs(program);
    if (!/^The program (failed|went over|printed no answer)/.test(result)) break;
    shown = [input, \`An earlier program:\\n\${program}\`, result];
  }
  return result;
}
`,
  'runJs',
);

const TEST = predefined(
  'Test',
  'Takes code, runs the public tests on it, and repairs it up to three times. It gives the last version.',
  `export default async function Test(input, { ask, testsOf }) {
  let code = input;
  for (let tried = 0; tried < 3; tried++) {
    const { passed, report } = await testsOf(code);
    if (passed) break;
    code = await ask('Say briefly why that code fails, then write the corrected function.', [code, report]);
  }
  return code;
}
`,
  'runTests',
);

/** AFlow's operators for a kind of task. */
export function predefinedFor({ id, tools, maxSteps }: TaskBrief): Operator[] {
  if (maxSteps) return [CUSTOM, ENSEMBLE];
  if (tools.includes('runTests')) return [CUSTOM, CODE_GENERATE, ENSEMBLE, TEST];
  // DROP allows programs, but AFlow counts it as reading.
  if (tools.includes('runJs') && id !== 'drop') return [CUSTOM, ENSEMBLE, PROGRAMMER];
  return [CUSTOM, ANSWER_GENERATE, ENSEMBLE];
}

export const TAKE_TURN: Operator = {
  ...reworded(SOLVE, 'Think briefly about what to do next, then give one command.', SOLVE.id),
  sources: [],
};

export const LABEL = printed('Label', 'Give its label.');

export const FILL = printed('Fill', 'Fill in its fields.');

export const AT_ONCE = printed('AtOnce', 'Give the final line alone, with no working.');

const program = { name: 'Program', instruction: 'Work out the answer.', tool: 'runJs' } as const;
export const PROGRAM: Operator = { ...printed(program.name, ''), ...program, code: printOperator(program) };

/** Those that a measured search's arms may call, beside the run's own. */
export const ARM_OPERATORS = [LABEL, FILL, AT_ONCE, PROGRAM];
