// A workflow's calls as templates. They come from the code that makes the lab's own prompts, so they cannot drift from it.
import type { JsonSchema, Message } from '../core/model/model';
import { shown, type Ask, type Setting } from '../core/rollout/step-examples';
import { stepPrompt } from '../core/rollout/step-prompt';
import { printOperator, promptOperator, type Operator } from '../core/workflow/operator';
import type { Call, Plan } from '../core/workflow/plan';
import { VERDICT_REQUEST, workflowOf } from '../core/workflow/print';
import type { Example } from '../core/workflow/workflow';
import { briefOf } from './brief';
import type { Parcel } from './parcel';

export interface StepTemplate {
  /** Its operator's name, with a number if that is called in several ways. */
  name: string;
  operator: Operator;
  call: Call;
  /** The system message and any fixed examples. Only the user's own system message has placeholders. */
  opening: Message[];
  /** The last message is `head`, then any earlier outputs, then `tail`. */
  head: string;
  tail: string;
  schema?: JsonSchema;
  logprobs: number;
  maxTokens: number;
  /** The window, less the room for the reply. */
  promptTokens: number;
  /** How it shows a row of the pool. */
  turnsFor(example: Example): Message[];
}

/** No prompt holds it, so it marks where earlier outputs go. */
const GAP = '\u{10FFFF}';

export function checkOf(checker: string): Call {
  return { kind: 'call', operator: checker, instruction: VERDICT_REQUEST };
}

function everyCallIn(plan: Plan): Call[] {
  return plan.flatMap((step): Call[] => {
    if (step.kind === 'call') return step.classifier ? [] : [step];
    const extra =
      step.kind === 'escalate'
        ? { kind: 'call' as const, operator: step.judge }
        : step.kind === 'retry' && step.checker && checkOf(step.checker);
    return [...everyCallIn(step.steps), ...(extra ? [extra] : [])];
  });
}

export function idOfCall(call: Call): string {
  return JSON.stringify(call, Object.keys(call).sort());
}

function isStandard(operator: Operator): boolean {
  if (operator.prompt) return operator.code === promptOperator(operator.prompt).code;
  return operator.tool !== 'runTests' && operator.code === printOperator(operator);
}

function whyNotStandard(plan: Plan): string | undefined {
  return plan
    .map((step) => {
      if (step.kind === 'call') return step.code && 'holds code that was written by hand or by a model';
      if (step.kind === 'act') return 'plays a game';
      if (step.kind === 'retry' && step.tests) return 'runs tests on code';
      if (step.kind === 'vote' && step.picker) return `has ${step.picker} pick among its samples`;
      return whyNotStandard(step.steps);
    })
    .find(Boolean);
}

/** Throws a message for the user unless the workflow is made of the standard blocks. */
export function stepsOf({ workflow, contents, about }: Parcel): { plan: Plan; steps: StepTemplate[] } {
  const refusal = (cause: string): Error =>
    new Error(
      `#${about.candidate} ${cause}, which only JavaScript can carry. Export it for Node.js instead.`,
    );
  const { plan } = workflow;
  if (!plan || workflowOf(plan, []).code !== workflow.code)
    throw refusal('is code that was written by hand or by a model');
  const cause = whyNotStandard(plan);
  if (cause) throw refusal(cause);
  const task = briefOf(contents.settings);
  const cells = Object.fromEntries((task.columns ?? []).map((name) => [name, `{{${name}}}`]));
  const calls = [...new Map(everyCallIn(plan).map((call) => [idOfCall(call), call])).values()];

  const steps = calls.map((call, place): StepTemplate => {
    const operator = workflow.operators.find(({ name }) => name === call.operator);
    if (!operator || !isStandard(operator))
      throw refusal(`calls ${call.operator}, an operator with code of its own`);
    const { contextTokens } = (call.fallback && contents.server.fallback) || contents.server;
    const maxTokens = Math.min(contents.settings.replyTokens, Math.floor(contextTokens / 2));
    const promptTokens = contextTokens - maxTokens;
    const setting: Setting = {
      ...{ task, problem: '{{input}}', cells, examples: contents.examples, policy: 'off', promptTokens },
      nearest: () => contents.pool.slice(0, 1),
    };
    const ask: Ask = {
      ...{ ...call, examples: call.examples ?? 0, input: GAP, memory: [], prompt: operator.prompt },
      wanted: operator.tool === 'runJs' ? 'program' : 'text',
      instruction: `${operator.prompt ? '' : operator.instruction} ${call.instruction ?? ''}`.trim(),
    };
    const { messages, typed } = stepPrompt(setting, ask);
    const [head = '', tail = ''] = messages.at(-1)?.content.split(`\n\nInput:\n${GAP}`) ?? [];
    const byNearness = Boolean(call.nearest) && ask.wanted === 'text';
    const twins = calls.slice(0, place).filter((other) => other.operator === call.operator).length;
    return {
      ...{ operator, call, head, maxTokens, promptTokens, tail: tail.replace(/^\n\n/, '') },
      name: twins > 0 ? `${operator.name} ${twins + 1}` : operator.name,
      opening: messages.slice(0, -1).filter(({ role }) => !byNearness || role === 'system'),
      ...(typed && { schema: typed.schema }),
      logprobs: typed?.logprobs ?? 0,
      turnsFor: (example) => shown(setting, ask, example),
    };
  });
  return { plan, steps };
}

/** A program shows its own examples, whatever the step asks for. */
export function nearestOf({ call, operator }: StepTemplate): number {
  return operator.tool === 'runJs' ? 0 : Math.min(call.nearest ?? 0, 32);
}
