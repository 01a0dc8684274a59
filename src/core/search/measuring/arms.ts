import type { ScoredCandidate } from '../../log/archive';
import type { ArmKind } from '../../log/events';
import { toolOf } from '../../rollout/context';
import { USUAL_EXAMPLES } from '../../settings/division';
import { applyEdit, describeEdit, type Edit } from '../../workflow/edits';
import { examplesOf } from '../../workflow/examples';
import { operatorsOpenTo } from '../../workflow/open-operators';
import { isOwnTool, SOLVE, type Operator } from '../../workflow/operator';
import { CLASSIFIER, operatorsIn, type Call, type Plan } from '../../workflow/plan';
import { MY_PROMPT } from '../../workflow/own-prompt';
import { ARM_OPERATORS, AT_ONCE, FILL, LABEL, PROGRAM } from '../../workflow/predefined';
import { workflowOf } from '../../workflow/print';
import type { Example } from '../../workflow/workflow';
import type { Proposed, SearchTools } from '../strategy';

interface Arm {
  kind: ArmKind;
  change: string;
  plan: Plan;
}

const NEAREST_LABELLED = [4, 8];
const NEAREST_SOLVED = 3;
const OWN_EXAMPLES = 3;
const TRIES_FOR_OWN = 6;
const MOST_EXTRACTED = 2;

const call = (operator: string, options?: Partial<Call>): Call => ({ kind: 'call', operator, ...options });

/** Where the user has given a prompt, every arm that answers in words builds on it. */
function answerer({ settings }: SearchTools, usual: Operator): string {
  return settings.prompt ? MY_PROMPT : usual.name;
}

function labelling(tools: SearchTools): Arm[] {
  const {
    validation: { examples },
    operators,
  } = tools;
  const label = answerer(tools, LABEL);
  const counts = NEAREST_LABELLED.filter((count) => count <= examples.length);
  const fromNearest = (nearest: number) => call(label, { nearest, labels: 'shown' });
  const [usual] = counts;
  return [
    { kind: 'label', change: 'Reply with a label alone', plan: [call(label, { labels: 'any' })] },
    ...counts.map((count): Arm => ({
      kind: 'label',
      change: `${count} nearest examples, and one of their labels`,
      plan: [fromNearest(count)],
    })),
    ...operators.slice(0, 1).map(({ name }): Arm => ({
      kind: 'label',
      change: `${name}, then a label`,
      plan: [call(name), usual ? fromNearest(usual) : call(label, { labels: 'any' })],
    })),
    ...(usual
      ? [{ kind: 'classifier', change: 'Ask a classifier, and no model', plan: [CLASSIFIER] } satisfies Arm]
      : []),
  ];
}

/** For a task of fields, and for any other that has no labels and starts from the user's prompt. */
function answering(tools: SearchTools): Arm[] {
  const { task, validation, operators } = tools;
  const step = (options?: Partial<Call>) =>
    call(answerer(tools, FILL), { ...(task.fields && { fields: true }), ...options });
  const pool = validation.examples.length;
  const plans: [string, Plan | false][] = [
    ['Reply with the fields alone', !!task.fields && [step()]],
    [
      `Show ${USUAL_EXAMPLES} worked examples`,
      pool >= USUAL_EXAMPLES && [step({ examples: USUAL_EXAMPLES })],
    ],
    [
      `Show the ${NEAREST_SOLVED} nearest examples`,
      pool > USUAL_EXAMPLES && [step({ nearest: NEAREST_SOLVED })],
    ],
    ...operators
      .slice(0, MOST_EXTRACTED)
      .map(({ name }): [string, Plan] => [`${name}, then ${step().operator}`, [call(name), step()]]),
  ];
  return plans.flatMap(([change, plan]) => (plan ? { kind: 'prose', change, plan } : []));
}

/** Each of the user's tools, before the plainest way to answer. */
function consulting({ workflow }: ScoredCandidate, tools: SearchTools): Arm[] {
  const { task } = tools;
  const last = task.labels
    ? call(answerer(tools, LABEL), { labels: 'any' })
    : task.fields
      ? call(answerer(tools, FILL), { fields: true })
      : call(answerer(tools, SOLVE));
  return workflow.operators.filter(isOwnTool).map(({ name }) => ({
    kind: task.labels ? 'label' : 'prose',
    change: `The tool ${name}, then ${last.operator}`,
    plan: [call(name), last],
  }));
}

function solving(tools: SearchTools, own: readonly Example[]): Arm[] {
  const { task, validation, operators } = tools;
  const pool = validation.examples.length;
  const solve = (change: string, options: Partial<Call>): Arm => ({
    kind: 'prose',
    change,
    plan: [call(SOLVE.name, options)],
  });
  const extracted = [
    ...operators
      .filter(({ tool }) => tool !== 'runJs')
      .slice(0, MOST_EXTRACTED)
      .map(({ name }): Arm => ({
        kind: 'prose',
        change: `${name}, then ${SOLVE.name}`,
        plan: [call(name), call(SOLVE.name)],
      })),
    // A later step tends to ignore what a program printed, so none follows it.
    ...operators
      .filter(({ tool }) => tool === 'runJs')
      .slice(0, 1)
      .map(({ name }): Arm => ({ kind: 'program', change: `${name}, as a program`, plan: [call(name)] })),
  ];
  const arms: (Arm | false)[] = [
    task.runTests
      ? {
          kind: 'program',
          change: 'Try again until the public tests pass',
          plan: [{ kind: 'retry', tries: 3, checker: null, tests: true, steps: [call(SOLVE.name)] }],
        }
      : { kind: 'prose', change: 'Answer at once', plan: [call(AT_ONCE.name)] },
    toolOf(tools) === 'runJs' && {
      kind: 'program',
      change: 'Write a program and run it',
      plan: [call(PROGRAM.name)],
    },
    pool >= USUAL_EXAMPLES && solve(`Show ${USUAL_EXAMPLES} worked examples`, { examples: USUAL_EXAMPLES }),
    own.length > 0 &&
      solve('Show right solutions that the model wrote itself', {
        examples: own.map((_, i) => USUAL_EXAMPLES + i),
      }),
    pool > USUAL_EXAMPLES &&
      solve(`Show the ${NEAREST_SOLVED} nearest examples`, { nearest: NEAREST_SOLVED }),
  ];
  return [...arms.filter((arm) => arm !== false), ...extracted];
}

function playing({ workflow }: ScoredCandidate, { validation, operators }: SearchTools): Arm[] {
  const edits: Edit[] = [
    ...(validation.examples.length >= 2 ? [{ kind: 'examples', step: 1, count: 2 } as const] : []),
    ...operators
      .slice(0, MOST_EXTRACTED)
      .map(({ name }): Edit => ({ kind: 'add', operator: name, after: 0 })),
    ...operators.slice(0, 1).map(({ name }): Edit => ({ kind: 'replan', operator: name })),
  ];
  return edits.map((edit) => ({
    kind: 'prose',
    change: describeEdit(workflow.plan ?? [], edit),
    plan: applyEdit(workflow, edit).plan,
  }));
}

/** The shortest few that it got right. */
async function ownExamples(
  start: ScoredCandidate,
  { task, validation, solutionOf }: SearchTools,
): Promise<Example[]> {
  if (task.labels ?? task.maxSteps ?? task.runTests ?? validation.examples.length < USUAL_EXAMPLES) return [];
  const solutions = await Promise.all(
    Array.from({ length: TRIES_FOR_OWN }, (_, place) => solutionOf(start, place)),
  );
  return solutions
    .filter((one) => one !== null)
    .sort((a, b) => a.solution.length - b.solution.length)
    .slice(0, OWN_EXAMPLES);
}

/** Each usual way to one answer, as a child of #0. No optimizer is asked: they are few enough to measure. */
export async function proposeArms(start: ScoredCandidate, tools: SearchTools): Promise<Proposed[]> {
  const { task, settings, validation } = tools;
  const ownForm = task.fields ?? settings.prompt;
  const own = ownForm ? [] : await ownExamples(start, tools);
  const arms = task.maxSteps
    ? playing(start, tools)
    : [
        ...(task.labels ? labelling(tools) : ownForm ? answering(tools) : solving(tools, own)),
        ...consulting(start, tools),
      ];
  if (settings.fallback && !task.maxSteps) {
    const labelled = arms.findLast(({ kind, plan }) => kind === 'label' && plan.length === 1)?.plan[0];
    const asked = labelled?.kind === 'call' ? labelled : call(answerer(tools, SOLVE));
    arms.push({ kind: 'fallback', change: 'Ask the fallback model', plan: [{ ...asked, fallback: true }] });
  }
  const readyMade: Operator[] = ARM_OPERATORS.filter(({ name }) =>
    arms.some(({ plan }) => operatorsIn(plan).includes(name)),
  );
  const operators = operatorsOpenTo(
    { ...start.workflow, operators: [...start.workflow.operators, ...readyMade] },
    tools,
  );
  const examples = [...examplesOf({}, validation.examples), ...own];
  return arms.map(({ kind, change, plan }) => ({
    parents: [start.id],
    arm: kind,
    proposal: {
      workflow: { ...workflowOf(plan, operators), examples },
      change,
      reason: 'One of the usual ways to an answer.',
    },
  }));
}
