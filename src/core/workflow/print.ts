import type { Operator } from './operator';
import {
  blocksIn,
  callsIn,
  isChoice,
  REPLAN_EVERY,
  type Block,
  type Call,
  type Choice,
  type Plan,
  type Step,
} from './plan';
import { asExpression } from './syntax';
import type { Printed } from './workflow';

export const VERDICT_REQUEST = 'Is that solution right? End with the word "correct" or "incorrect".';
const REPLAN_REQUEST = 'Say what is done and what is left to do.';

/** Where a run of steps stands: how many calls come before it, and the expression for its input. */
interface Place {
  calls: number;
  input: string;
  /** What they end with is a game's command. */
  command?: boolean;
}

function printCall(
  {
    operator,
    instruction,
    examples,
    nearest,
    labels,
    fields,
    fallback,
    classifier,
    code,
  }: Omit<Call, 'kind'>,
  { input, command }: Omit<Place, 'calls'>,
): string {
  if (classifier) return 'classify()';
  if (code) return `original(${input}, api)`;
  const options = [
    ...(instruction ? [`instruction: ${JSON.stringify(instruction)}`] : []),
    ...(examples ? [`examples: ${Array.isArray(examples) ? `[${examples.join(', ')}]` : examples}`] : []),
    ...(nearest ? [`nearest: ${nearest}`] : []),
    ...(labels ? [`labels: '${labels}'`] : []),
    ...(fields ? ['fields: true'] : []),
    ...(fallback ? ['fallback: true'] : []),
    ...(command ? ['command: true'] : []),
  ];
  return `ops.${operator}(${input}${options.length > 0 ? `, { ${options.join(', ')} }` : ''})`;
}

function checkOf({ checker, tests }: Extract<Block, { kind: 'retry' }>): string {
  return checker ? 'approves' : tests ? 'passesTests' : 'hasAnswer';
}

function printWork(steps: Plan, place: Place): string {
  const [only, ...more] = steps;
  if (!only || more.length > 0) return `async () => ${braced(printSteps(steps, place))}`;
  return only.kind === 'chain' ? printWork(only.steps, place) : `() => ${printExpression(only, place)}`;
}

function printChoice(choice: Choice, place: Place): string {
  const rule =
    choice.kind === 'agree'
      ? `{ lead: ${choice.lead}, most: ${choice.most} }`
      : String(choice.kind === 'cascade' ? choice.confidence : choice.weight);
  const ways = choice.steps.map((way, i) =>
    printWork([way], { ...place, calls: place.calls + callsIn(choice.steps.slice(0, i)).length }),
  );
  return `${choice.kind}(\n${[rule, ...ways].join(',\n').replace(/^/gm, '  ')},\n)`;
}

function printExpression(step: Step, place: Place): string {
  if (step.kind === 'call') return printCall(step, place);
  if (isChoice(step)) return printChoice(step, place);
  const work = printWork(step.steps, place);
  switch (step.kind) {
    case 'chain':
      return `(${work})()`;
    case 'vote':
      return step.picker
        ? `ops.${step.picker}(await samples(${step.samples}, ${work}))`
        : `vote(${step.samples}, ${work})`;
    case 'escalate':
      return `escalate(${work}, (drafts) => ops.${step.judge}(drafts))`;
    case 'retry': {
      if (!step.checker) return `retry(${step.tries}, ${work}, ${checkOf(step)})`;
      const review = printCall({ operator: step.checker, instruction: VERDICT_REQUEST }, { input: 'draft' });
      return `retry(${step.tries}, ${work}, async (draft) =>\n  approves(await ${review}),\n)`;
    }
    case 'act':
      throw new TypeError('An acting loop can only end a plan.');
  }
}

function printLoop({ steps, replanner }: Extract<Block, { kind: 'act' }>, calls: number): string {
  const turn = printSteps(
    steps,
    { calls, input: 'env.history', command: true },
    (last) => `await env.step(await ${last});`,
  );
  if (replanner) {
    const replan = printCall({ operator: replanner, instruction: REPLAN_REQUEST }, { input: 'env.history' });
    turn.push(`if (!env.done && env.steps % ${REPLAN_EVERY} === 0) ${braced([`await ${replan};`])}`);
  }
  return `while (!env.done) ${braced(turn)}`;
}

/** One statement for each step. A result is named after the number of its last call. */
function printSteps(plan: Plan, first: Place, end = (last: string) => `return ${last};`): string[] {
  let place = first;
  return plan.map((step, i) => {
    if (step.kind === 'act') return printLoop(step, place.calls);
    const expression = printExpression(step, { ...place, command: first.command && i === plan.length - 1 });
    const calls = place.calls + callsIn([step]).length;
    place = { calls, input: `step${calls}` };
    if (plan[i + 1]?.kind === 'act') return `await ${expression};`;
    return i < plan.length - 1 ? `const ${place.input} = await ${expression};` : end(expression);
  });
}

function braced(statements: readonly string[]): string {
  return `{\n${statements.join('\n').replace(/^/gm, '  ')}\n}`;
}

function apiOf(block: Block): string[] {
  if (block.kind === 'retry') return ['retry', checkOf(block)];
  if (block.kind === 'vote' && block.picker) return ['samples'];
  if (block.kind === 'chain') return [];
  return [block.kind === 'act' ? 'env' : block.kind];
}

export function workflowOf(plan: Plan, operators: Operator[]): Printed {
  const ofCalls = callsIn(plan).map(({ classifier }) => (classifier ? 'classify' : 'ops'));
  const api = `{ ${[...new Set([...ofCalls, ...blocksIn(plan).flatMap(apiOf)])].join(', ')} }`;
  const body = printSteps(plan, { calls: 0, input: 'problem' });
  const opaque = callsIn(plan).find(({ code }) => code)?.code;
  const code = opaque
    ? `const original = ${asExpression(opaque)};

export default async function solve(problem, api) ${braced([`const ${api} = api;`, ...body])}\n`
    : `export default async function solve(problem, ${api}) ${braced(body)}\n`;
  return { code, plan, operators };
}
