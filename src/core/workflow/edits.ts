import { hashOf } from '../hash';
import { exampleOf } from './examples';
import { reworded } from './operator';
import { MY_PROMPT } from './own-prompt';
import {
  callsIn,
  CLASSIFIER,
  isChoice,
  REPLAN_EVERY,
  wayOf,
  type Block,
  type Call,
  type Plan,
  type Step,
} from './plan';
import { workflowOf } from './print';
import { planOf, type Example, type Printed, type Workflow } from './workflow';

/** One change to a plan. Steps are its calls, numbered from 1. */
export type Edit =
  /** After step 0 is the start. */
  | { kind: 'add'; operator: string; after: number }
  | { kind: 'remove'; step: number }
  | { kind: 'replace'; step: number; operator: string }
  | { kind: 'instruct'; step: number; text: string }
  | { kind: 'reword'; operator: string; text: string }
  | { kind: 'examples'; step: number; count: number }
  | { kind: 'show'; step: number; examples: Example[] }
  /** Either may be left out. With both, the label is that of one of the nearest examples. */
  | { kind: 'consult'; step: number; nearest?: number; label?: boolean }
  /** Samples everything from `step` to the end, since only a final answer can be counted. */
  | { kind: 'vote'; step: number; samples: number; picker?: string }
  /** These two act on the last step. */
  | { kind: 'retry'; checker: string | null; tests?: boolean }
  | { kind: 'escalate'; judge: string }
  /** These four make the whole plan one way of a choice. With `other`, it takes turns with that operator. */
  | { kind: 'agree'; lead: number; most: number; other?: string }
  | { kind: 'hand-over'; confidence: number; operator: string }
  | { kind: 'classify'; confidence: number }
  | { kind: 'blend'; weight: number }
  /** These two change a game's loop: a step that opens every turn, and one that comes every few turns. */
  | { kind: 'think'; operator: string }
  | { kind: 'replan'; operator: string };

const RETRY_TRIES = 3;

/** Puts `change(call)` in the place of one call, and drops any block that this empties. */
function atStep(plan: Plan, step: number, change: (call: Call) => Step[]): Plan {
  let seen = 0;
  const visit = (steps: Plan): Plan =>
    steps.flatMap((node): Step[] => {
      if (node.kind === 'call') return ++seen === step ? change(node) : [node];
      const inner = isChoice(node)
        ? node.steps.map((way) => visit([way])).flatMap((way) => (way[0] ? wayOf(way) : []))
        : visit(node.steps);
      if (inner.length === 1 && node.kind !== 'agree' && (isChoice(node) || node.kind === 'chain'))
        return inner;
      return inner.length > 0 ? [{ ...node, steps: inner }] : [];
    });
  return visit(plan);
}

type Loop = Extract<Block, { kind: 'act' }>;

function inLoop(plan: Plan, change: (loop: Loop) => Partial<Loop>): Plan {
  return plan.map((node) => (node.kind === 'act' ? { ...node, ...change(node) } : node));
}

/** In a game, the end of a turn. */
function atEnd(plan: Plan, added: Call): Plan {
  return plan.at(-1)?.kind === 'act'
    ? inLoop(plan, ({ steps }) => ({ steps: [...steps, added] }))
    : [...plan, added];
}

function voteFrom(plan: Plan, { step, ...vote }: Extract<Edit, { kind: 'vote' }>): Plan {
  if (plan.at(-1)?.kind === 'act') {
    const before = callsIn(plan.slice(0, -1)).length;
    return inLoop(plan, ({ steps }) => ({ steps: voteFrom(steps, { ...vote, step: step - before }) }));
  }
  const flat = plan.flatMap((node) => (node.kind === 'vote' ? node.steps : [node]));
  const start = flat.findIndex((_, i) => callsIn(flat.slice(0, i + 1)).length >= step);
  return [...flat.slice(0, start), { ...vote, steps: flat.slice(start) }];
}

function editPlan(plan: Plan, edit: Edit, stored: number): Plan {
  const last = callsIn(plan).length;
  const wrapLast = (block: (steps: Plan) => Block) => atStep(plan, last, (call) => [block([call])]);
  switch (edit.kind) {
    case 'add': {
      const added: Call = { kind: 'call', operator: edit.operator };
      if (edit.after === 0) return [added, ...plan];
      return edit.after === last ? atEnd(plan, added) : atStep(plan, edit.after, (call) => [call, added]);
    }
    case 'remove':
      return atStep(plan, edit.step, () => []);
    case 'replace':
      return atStep(plan, edit.step, () => [{ kind: 'call', operator: edit.operator }]);
    case 'instruct':
      return atStep(plan, edit.step, (call) => [{ ...call, instruction: edit.text }]);
    case 'examples':
      return atStep(plan, edit.step, (call) => [{ ...call, examples: edit.count }]);
    case 'show':
      return atStep(plan, edit.step, (call) => [
        { ...call, examples: edit.examples.map((_, i) => stored + i) },
      ]);
    case 'consult': {
      const { nearest, label } = edit;
      const labels = label ? (nearest ? 'shown' : 'any') : undefined;
      return atStep(plan, edit.step, (call) => [{ ...call, examples: undefined, nearest, labels }]);
    }
    case 'vote':
      return voteFrom(plan, edit);
    case 'retry':
      return wrapLast((steps) => ({ ...edit, tries: RETRY_TRIES, steps }));
    case 'escalate':
      return wrapLast((steps) => ({ kind: 'escalate', judge: edit.judge, steps }));
    case 'agree': {
      const others: Plan = edit.other ? [{ kind: 'call', operator: edit.other }] : [];
      return [{ kind: 'agree', lead: edit.lead, most: edit.most, steps: [wayOf(plan), ...others] }];
    }
    case 'hand-over': {
      const larger: Call = { kind: 'call', operator: edit.operator, fallback: true };
      return [{ kind: 'cascade', confidence: edit.confidence, steps: [wayOf(plan), larger] }];
    }
    case 'classify':
      return [{ kind: 'cascade', confidence: edit.confidence, steps: [CLASSIFIER, wayOf(plan)] }];
    case 'blend':
      return [{ ...edit, steps: [CLASSIFIER, wayOf(plan)] }];
    case 'think':
      return inLoop(plan, ({ steps }) => ({ steps: [{ kind: 'call', operator: edit.operator }, ...steps] }));
    case 'replan':
      return inLoop(plan, () => ({ replanner: edit.operator }));
    case 'reword':
      return plan;
  }
}

export function applyEdit(workflow: Workflow, edit: Edit): Printed {
  const edited = workflow.operators.map((operator) =>
    edit.kind === 'reword' && operator.name === edit.operator
      ? reworded(operator, edit.text, `reworded/${hashOf(operator.id, edit.text)}`)
      : operator,
  );
  const stored = workflow.examples ?? [];
  const examples = edit.kind === 'show' ? [...stored, ...edit.examples.map(exampleOf)] : workflow.examples;
  return {
    ...workflowOf(editPlan(planOf(workflow), edit, stored.length), edited),
    ...(examples && { examples }),
  };
}

/** In words, for the optimizer's menu, its experience and the screens. Different edits of a plan read differently. */
export function describeEdit(plan: Plan, edit: Edit): string {
  const names = callsIn(plan).map(({ operator }) => operator);
  const at = (step: number) => {
    const name = names[step - 1];
    return names.filter((other) => other === name).length > 1 ? `${name} (step ${step})` : name;
  };
  const last = at(names.length);
  const quoted = 'text' in edit && edit.text ? `: "${edit.text}"` : '';
  switch (edit.kind) {
    case 'add':
      if (edit.after === 0 && plan.at(-1)?.kind === 'act')
        return `Plan with ${edit.operator} before the game`;
      return `Add ${edit.operator} ${edit.after === 0 ? `before ${at(1)}` : `after ${at(edit.after)}`}`;
    case 'remove':
      return `Remove ${at(edit.step)}`;
    case 'replace':
      return `Replace ${at(edit.step)} with ${edit.operator}`;
    case 'instruct':
      return `Give ${at(edit.step)} an extra instruction${quoted}`;
    case 'reword':
      return `${edit.operator === MY_PROMPT ? 'Add to' : 'Change the prompt of'} ${edit.operator}${quoted}`;
    case 'examples':
      return `Show ${at(edit.step)} ${edit.count} worked examples`;
    case 'show':
      return `Show ${at(edit.step)} ${edit.examples.length} chosen examples`;
    case 'consult':
      if (!edit.nearest) return `Have ${at(edit.step)} reply with a label alone`;
      return `Show ${at(edit.step)} the ${edit.nearest} nearest examples${edit.label ? ', and take one of their labels' : ''}`;
    case 'vote':
      return `${edit.picker ? `Let ${edit.picker} pick from` : 'Vote over'} ${edit.samples} samples of ${at(edit.step)}${edit.step < names.length ? ' and what follows' : ''}`;
    case 'retry':
      return `Retry ${last} until ${edit.checker ? `${edit.checker} approves` : edit.tests ? 'it passes the public tests' : 'it states an answer'}`;
    case 'escalate':
      return `Escalate to ${edit.judge} when two samples of ${last} disagree`;
    case 'agree':
      return `${edit.other ? `Take turns with ${edit.other}` : 'Sample it'} until one answer leads by ${edit.lead}, ${edit.most} times at most`;
    case 'hand-over':
      return `Hand over to the fallback model where it is under ${Math.round(100 * edit.confidence)}% sure`;
    case 'classify':
      return `Take the classifier's label where that is ${Math.round(100 * edit.confidence)}% sure`;
    case 'blend':
      return `Add the classifier's log-probabilities to ${edit.weight} times its own`;
    case 'think':
      return `Begin every turn with ${edit.operator}`;
    case 'replan':
      return `Replan with ${edit.operator} every ${REPLAN_EVERY} commands`;
  }
}
