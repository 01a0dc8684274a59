import { z } from 'zod';
import { codeSchema } from '../limits';

export const LABEL_CHOICES = ['any', 'shown'] as const;
export type LabelChoice = (typeof LABEL_CHOICES)[number];

export interface Call {
  kind: 'call';
  operator: string;
  /** Added to the operator's own prompt, for this step only. */
  instruction?: string;
  /** The worked examples that the model sees first: how many of the workflow's, or their places. */
  examples?: number | number[];
  /** In their place, this many rows of the pool that are most like the problem. */
  nearest?: number;
  /** The reply is a label alone: any of the task's, or one of those that the examples show. */
  labels?: LabelChoice;
  /** The reply is held to the task's fields. */
  fields?: true;
  /** The run's fallback model makes the call. */
  fallback?: true;
  /** Makes this the classifier, which calls no model. `operator` is then only its label. */
  classifier?: true;
  /** Makes this an opaque step: a whole workflow that has no plan. `operator` is then only its label. */
  code?: string;
}

/** Each of its steps is a way to the answer, and takes the block's own input. */
export type Choice =
  /** They take turns until one answer leads by `lead`, or `most` have been drawn. */
  | { kind: 'agree'; lead: number; most: number; steps: Step[] }
  /** The second is asked only where the first has less confidence than this. */
  | { kind: 'cascade'; confidence: number; steps: Step[] }
  /** The first's log-probabilities of the labels, plus `weight` times the second's. */
  | { kind: 'blend'; weight: number; steps: Step[] };

export function isChoice(step: Step): step is Choice {
  return step.kind === 'agree' || step.kind === 'cascade' || step.kind === 'blend';
}

/** A plan as one step. */
export function wayOf(plan: Plan): Step {
  return plan.length === 1 && plan[0] ? plan[0] : { kind: 'chain', steps: plan };
}

export const CLASSIFIER: Call = { kind: 'call', operator: 'Classifier', classifier: true };

export type Block =
  /** With no picker, the answers are counted. Never inside another vote, a retry or an escalation. */
  | { kind: 'vote'; samples: number; picker?: string; steps: Step[] }
  /** With no checker, an attempt passes when it states a final answer or, with `tests`, passes the public tests. */
  | { kind: 'retry'; tries: number; checker: string | null; tests?: boolean; steps: Step[] }
  | { kind: 'escalate'; judge: string; steps: Step[] }
  | Choice
  /** Several steps as one way of a choice. */
  | { kind: 'chain'; steps: Step[] }
  /** Plays a game: each turn's last output is the command. Only ever the last step of a plan. */
  | { kind: 'act'; replanner?: string; steps: Step[] };

export type Step = Call | Block;

/** Each step takes the output of the one before it; the first takes the problem. Never empty. */
export type Plan = Step[];

export const planSchema: z.ZodType<Plan> = z.lazy(() =>
  z.array(
    z.discriminatedUnion('kind', [
      z.object({
        kind: z.literal('call'),
        operator: z.string(),
        instruction: z.string().optional(),
        examples: z.union([z.int(), z.array(z.int())]).optional(),
        nearest: z.int().optional(),
        labels: z.enum(LABEL_CHOICES).optional(),
        fields: z.literal(true).optional(),
        fallback: z.literal(true).optional(),
        classifier: z.literal(true).optional(),
        code: codeSchema.optional(),
      }),
      z.object({
        kind: z.literal('vote'),
        samples: z.int(),
        picker: z.string().optional(),
        steps: planSchema,
      }),
      z.object({
        kind: z.literal('retry'),
        tries: z.int(),
        checker: z.string().nullable(),
        tests: z.boolean().optional(),
        steps: planSchema,
      }),
      z.object({ kind: z.literal('escalate'), judge: z.string(), steps: planSchema }),
      z.object({ kind: z.literal('agree'), lead: z.int(), most: z.int(), steps: planSchema }),
      z.object({ kind: z.literal('cascade'), confidence: z.number(), steps: planSchema }),
      z.object({ kind: z.literal('blend'), weight: z.number(), steps: planSchema }),
      z.object({ kind: z.literal('chain'), steps: planSchema }),
      z.object({ kind: z.literal('act'), replanner: z.string().optional(), steps: planSchema }),
    ]),
  ),
);

/** The most operator calls that a workflow may have as written. */
export const MAX_STEPS = 10;
/** How many commands pass between two calls of a replanner. */
export const REPLAN_EVERY = 8;

/** In the order written. Edits number them from 1. */
export function callsIn(plan: Plan): Call[] {
  return plan.flatMap((step) => (step.kind === 'call' ? [step] : callsIn(step.steps)));
}

export function blocksIn(plan: Plan): Block[] {
  return plan.flatMap((step) => (step.kind === 'call' ? [] : [step, ...blocksIn(step.steps)]));
}

/** The operator that a block calls beside its steps. */
function operatorOf(block: Block): string | null {
  switch (block.kind) {
    case 'vote':
      return block.picker ?? null;
    case 'retry':
      return block.checker;
    case 'escalate':
      return block.judge;
    case 'act':
      return block.replanner ?? null;
    default:
      return null;
  }
}

/** The name of the operator at every place that calls one, outside opaque steps. */
export function operatorsIn(plan: Plan): string[] {
  return plan.flatMap((step) => {
    if (step.kind === 'call') return step.code || step.classifier ? [] : [step.operator];
    const extra = operatorOf(step);
    return [...operatorsIn(step.steps), ...(extra ? [extra] : [])];
  });
}

/** The model calls of the longest possible rollout, in a game of `turns` commands. An opaque step counts as one. */
export function mostCalls(plan: Plan, turns = 1): number {
  return plan.reduce((sum, step) => sum + mostCallsOf(step, turns), 0);
}

function mostCallsOf(step: Step, turns: number): number {
  switch (step.kind) {
    case 'call':
      return step.classifier ? 0 : 1;
    case 'agree':
      return step.most * Math.max(...step.steps.map((way) => mostCalls([way])));
    case 'cascade':
    case 'blend':
    case 'chain':
      return mostCalls(step.steps);
    case 'vote':
      return step.samples * mostCalls(step.steps) + (step.picker ? 1 : 0);
    case 'retry':
      return step.tries * (mostCalls(step.steps) + (step.checker ? 1 : 0));
    case 'escalate':
      return 2 * mostCalls(step.steps) + 1;
    case 'act':
      return turns * mostCalls(step.steps) + (step.replanner ? Math.floor(turns / REPLAN_EVERY) : 0);
  }
}
