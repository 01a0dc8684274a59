import { z } from 'zod';

export interface Call {
  kind: 'call';
  operator: string;
  /** Added to the operator's own prompt, for this step only. */
  instruction?: string;
  /** How many worked examples the model sees first. */
  examples?: number;
}

export type Block =
  | { kind: 'vote'; samples: number; steps: Step[] }
  /** With no checker, an attempt passes when it states a final answer. */
  | { kind: 'retry'; tries: number; checker: string | null; steps: Step[] }
  | { kind: 'escalate'; judge: string; steps: Step[] };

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
        examples: z.int().optional(),
      }),
      z.object({ kind: z.literal('vote'), samples: z.int(), steps: planSchema }),
      z.object({
        kind: z.literal('retry'),
        tries: z.int(),
        checker: z.string().nullable(),
        steps: planSchema,
      }),
      z.object({ kind: z.literal('escalate'), judge: z.string(), steps: planSchema }),
    ]),
  ),
);

/** The most operator calls that a workflow may have as written. */
export const MAX_STEPS = 10;

/** In the order written. Edits number them from 1. */
export function callsIn(plan: Plan): Call[] {
  return plan.flatMap((step) => (step.kind === 'call' ? [step] : callsIn(step.steps)));
}

export function blocksIn(plan: Plan): Block[] {
  return plan.flatMap((step) => (step.kind === 'call' ? [] : [step, ...blocksIn(step.steps)]));
}

/** The name of the operator at every place that calls one, checkers and judges included. */
export function operatorsIn(plan: Plan): string[] {
  return plan.flatMap((step) => {
    if (step.kind === 'call') return [step.operator];
    const extra = step.kind === 'escalate' ? step.judge : step.kind === 'retry' ? step.checker : null;
    return [...operatorsIn(step.steps), ...(extra ? [extra] : [])];
  });
}

/** The model calls of the longest possible rollout. */
export function mostCalls(plan: Plan): number {
  return plan.reduce((sum, step) => sum + mostCallsOf(step), 0);
}

function mostCallsOf(step: Step): number {
  switch (step.kind) {
    case 'call':
      return 1;
    case 'vote':
      return step.samples * mostCalls(step.steps);
    case 'retry':
      return step.tries * (mostCalls(step.steps) + (step.checker ? 1 : 0));
    case 'escalate':
      return 2 * mostCalls(step.steps) + 1;
  }
}
