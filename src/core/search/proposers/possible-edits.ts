import type { Surroundings } from '../../rollout/context';
import type { TaskBrief } from '../../task';
import type { Edit } from '../../workflow/edits';
import { isOwnTool, isPredefined, SOLVE } from '../../workflow/operator';
import { MY_PROMPT } from '../../workflow/own-prompt';
import { blocksIn, callsIn, isChoice, operatorsIn, type Plan } from '../../workflow/plan';
import { isPicker } from '../../workflow/predefined';
import type { Workflow } from '../../workflow/workflow';

const VOTE_SIZES = [3, 5];
const EXAMPLE_COUNTS = [2, 4];
const NEAREST_COUNTS = [4, 8, 16];

/** What a plan can be edited with. `writers` are the operators that answer in their own words. */
interface Stock {
  names: string[];
  writers: string[];
  /** These decide a vote, and are never a step. */
  pickers: string[];
  /** The user's tools, which ask no model. */
  silent: string[];
  exampleCount: number;
  hasLabels: boolean;
}

function addingEdits(plan: Plan, names: readonly string[]): Edit[] {
  const calls = callsIn(plan);
  return Array.from({ length: calls.length + 1 }, (_, after) => {
    // A plan made before a game is another job than a step of its first turn.
    const next = after === 0 && plan[0]?.kind === 'act' ? undefined : calls[after];
    const others = names.filter((name) => name !== calls[after - 1]?.operator && name !== next?.operator);
    return others.map((operator): Edit => ({ kind: 'add', operator, after }));
  }).flat();
}

/** The ways for one step to answer a classification in a few tokens. */
function labelEdits(step: number, poolSize: number): Edit[] {
  const counts = NEAREST_COUNTS.filter((count) => count <= poolSize);
  return [undefined, ...counts].map((nearest) => ({ kind: 'consult', step, nearest, label: true }));
}

function stepEdits(plan: Plan, { names, writers, pickers, silent, exampleCount, hasLabels }: Stock): Edit[] {
  const calls = callsIn(plan);
  const end = plan.at(-1);
  // The calls that lead to an answer: all of them, or those of a game's turn.
  const answering = end?.kind === 'act' ? callsIn(end.steps) : calls;
  return calls.flatMap((call, i): Edit[] => {
    const step = i + 1;
    const answers = answering.includes(call);
    const votes =
      answers && !blocksIn(plan).some(isChoice)
        ? VOTE_SIZES.flatMap((samples): Edit[] => [
            { kind: 'vote', step, samples },
            ...pickers.map((picker): Edit => ({ kind: 'vote', step, samples, picker })),
          ])
        : [];
    if (call.classifier) return [];
    if (call.code) return votes;
    // An example is a whole solution, so it suits only a last step that writes one.
    const taught = step === calls.length && writers.includes(call.operator);
    // The search builds on the user's prompt, and never drops it.
    const stays = call.operator === MY_PROMPT;
    return [
      ...(stays || (answers && answering.filter(({ classifier }) => !classifier).length === 1)
        ? []
        : [{ kind: 'remove', step } as const]),
      ...names
        .filter((name) => !stays && name !== call.operator)
        .map((operator): Edit => ({ kind: 'replace', step, operator })),
      ...(silent.includes(call.operator) ? [] : [{ kind: 'instruct', step, text: '' } as const]),
      ...votes,
      ...EXAMPLE_COUNTS.filter((count) => taught && !call.nearest && count <= exampleCount).map(
        (count): Edit => ({
          kind: 'examples',
          step,
          count,
        }),
      ),
      ...(taught && hasLabels ? labelEdits(step, exampleCount) : []),
    ];
  });
}

/** A plan gets one retry or escalation at most. */
function guardingEdits(plan: Plan, { names, writers }: Stock, task: TaskBrief): Edit[] {
  if (blocksIn(plan).some(({ kind }) => kind === 'retry' || kind === 'escalate')) return [];
  const checkers = [null, ...writers].filter((checker) => checker !== callsIn(plan).at(-1)?.operator);
  return [
    ...checkers.map((checker): Edit => ({ kind: 'retry', checker })),
    ...(task.runTests ? [{ kind: 'retry', checker: null, tests: true } as const] : []),
    ...names.map((judge): Edit => ({ kind: 'escalate', judge })),
  ];
}

/** Each makes the whole plan one way of a choice, so a plan gets one at most. */
function combiningEdits(
  plan: Plan,
  { names, exampleCount, hasLabels }: Stock,
  { settings, task }: Surroundings,
): Edit[] {
  if (
    !settings.combining ||
    task.maxSteps ||
    blocksIn(plan).some((block) => isChoice(block) || block.kind === 'vote')
  )
    return [];
  const others = names.filter((name) => !operatorsIn(plan).includes(name));
  const classifies = hasLabels && exampleCount > 0 && !callsIn(plan).some(({ classifier }) => classifier);
  const edits: (Edit | false | undefined)[] = [
    ...[undefined, ...others].map(
      (other) => !task.runTests && ({ kind: 'agree', lead: 2, most: 5, other } as const),
    ),
    settings.fallback && {
      kind: 'hand-over',
      confidence: 0.8,
      operator: names.includes(MY_PROMPT) ? MY_PROMPT : SOLVE.name,
    },
    classifies && { kind: 'classify', confidence: 0.5 },
    classifies && { kind: 'blend', weight: 0.3 },
  ];
  return edits.flatMap((edit) => edit || []);
}

/** The edits of a plan that make sense. Those that need a text have an empty one. */
export function possibleEdits(plan: Plan, operators: Workflow['operators'], context: Surroundings): Edit[] {
  const { task, validation } = context;
  const pickers = operators.filter(isPicker).map(({ name }) => name);
  const steps = operators.filter(({ name }) => !pickers.includes(name));
  const names = steps.map(({ name }) => name);
  const writers = steps.filter((step) => step.tool !== 'runJs' && !isOwnTool(step)).map(({ name }) => name);
  const stock = {
    names,
    writers,
    pickers,
    silent: steps.filter(isOwnTool).map(({ name }) => name),
    exampleCount: validation.examples.length,
    hasLabels: !!task.labels,
  };
  const fixed = [...pickers, ...operators.filter(isPredefined).map(({ name }) => name)];
  const rewordings = [...new Set(operatorsIn(plan))]
    .filter((name) => !fixed.includes(name))
    .map((operator): Edit => ({ kind: 'reword', operator, text: '' }));
  const end = plan.at(-1);
  // An opaque step plays its game to the end, so nothing can sample it or follow it.
  if (task.maxSteps && end?.kind !== 'act')
    return [...names.map((operator): Edit => ({ kind: 'add', operator, after: 0 })), ...rewordings];
  const looping = names.flatMap((operator): Edit[] => [
    ...(end?.kind === 'act' && callsIn(end.steps)[0]?.operator !== operator
      ? [{ kind: 'think', operator } as const]
      : []),
    ...(end?.kind === 'act' ? [{ kind: 'replan', operator } as const] : []),
  ]);
  return [
    ...addingEdits(plan, names),
    ...stepEdits(plan, stock),
    ...rewordings,
    ...guardingEdits(plan, stock, task),
    ...combiningEdits(plan, stock, context),
    ...looping,
  ];
}
