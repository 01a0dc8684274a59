import { z } from 'zod';
import { MAX_REPLY_CHARS, MAX_TRAFFIC_CHARS } from '../limits';
import { pickIn } from '../replies/pick';
import { approves, clipped } from '../replies/text';
import type { Json, Program, Sandbox } from '../sandbox';
import { ownPromptSchema } from '../settings/own-parts';
import { TOOL_NAMES, type Scorer } from '../task';
import { certaintySchema, type Certainty } from '../workflow/certainty';
import { limitSchema, type Limit, type Outcome } from '../workflow/outcome';
import type { Turn } from './episode';
import type { Ask } from './step-examples';

const requestSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('ask'),
    wanted: z.enum(['text', 'program']),
    operator: z.string(),
    instruction: z.string(),
    input: z.string(),
    examples: z.union([z.int().min(0), z.array(z.int())]),
    nearest: z.int(),
    labels: z.string().nullable(),
    fields: z.boolean(),
    prompt: ownPromptSchema.optional(),
    command: z.boolean(),
    fallback: z.boolean(),
    memory: z.array(z.object({ operator: z.string(), output: z.string() })),
  }),
  z.object({ kind: z.enum(TOOL_NAMES), operator: z.string(), reply: z.string() }),
  z.object({ kind: z.literal('tool'), operator: z.string(), name: z.string(), value: z.custom<Json>() }),
  z.object({ kind: z.literal('act'), reply: z.string() }),
  z.object({ kind: z.enum(['answerOf', 'hasAnswer', 'approves', 'state']), text: z.string() }),
  z.object({ kind: z.literal('pick'), reply: z.string(), options: z.array(z.string()) }),
  z.object({ kind: z.enum(['turn', 'classify']) }),
]);

const MAX_MESSAGE_CHARS = 1000;

const endingSchema = z.union([
  z.object({ output: z.string(), certainty: certaintySchema.optional() }),
  z.object({ limit: limitSchema }),
]);

/** A limit travels as an answer, so that it ends the rollout at the same point whatever the timing. */
export type Answered = { value: Json; certainty?: Certainty } | { limit: Limit };

/** What stands behind a workflow: the real model and tools in a rollout, stand-ins in a dry run. */
export interface Services {
  ask(ask: Ask, operator: string): Promise<Answered>;
  runJs(reply: string, operator: string): Promise<Answered>;
  runTests(reply: string, operator: string): Promise<{ passed: boolean; report: string }>;
  classify(): Answered;
  /** The user's own, by name. */
  tools: Record<string, (value: Json, operator: string) => Promise<Json>>;
  /** For a game. Null once it is over. */
  act?(reply: string): Turn | null;
}

export interface Execution {
  sandbox: Sandbox;
  program: Program;
  problem: string;
  seed: number;
  scorer: Scorer;
  stateAnswer(answer: string): string;
  /** The limit on model calls, and separately on tool calls. */
  maxCalls: number;
  signal: AbortSignal;
}

export type Executed =
  | { kind: 'returned'; output: string; certainty?: Certainty }
  | Extract<Outcome, { kind: 'crashed' | 'over-limit' }>;

/** A prompt is not counted, since the number of calls and the window bound those. */
function charsToRead(request: z.infer<typeof requestSchema>): number {
  const text = 'text' in request ? request.text : 'reply' in request ? request.reply : '';
  return text.length + (request.kind === 'pick' ? request.options.join().length : 0);
}

/** Runs a workflow on one problem's input, in the sandbox. */
export async function execute(execution: Execution, services: Services): Promise<Executed> {
  const { sandbox, program, problem, seed, scorer, maxCalls, signal } = execution;
  const made = { ask: 0, tool: 0, chars: 0 };

  async function host(sent: Json): Promise<Answered> {
    const request = requestSchema.safeParse(sent).data;
    made.chars += request ? charsToRead(request) : 0;
    if (made.chars > MAX_TRAFFIC_CHARS) return { limit: 'memory' };
    switch (request?.kind) {
      case 'ask':
        return ++made.ask > maxCalls ? { limit: 'calls' } : services.ask(request, request.operator);
      case 'runJs':
        return ++made.tool > maxCalls ? { limit: 'calls' } : services.runJs(request.reply, request.operator);
      case 'runTests':
        if (++made.tool > maxCalls) return { limit: 'calls' };
        return { value: await services.runTests(request.reply, request.operator) };
      case 'classify':
        return ++made.tool > maxCalls ? { limit: 'calls' } : services.classify();
      case 'tool':
        if (++made.tool > maxCalls) return { limit: 'calls' };
        return { value: (await services.tools[request.name]?.(request.value, request.operator)) ?? null };
      case 'state':
        return { value: execution.stateAnswer(request.text) };
      case 'act':
        return { value: services.act?.(request.reply) ?? null };
      case 'answerOf':
        return { value: scorer.extract(request.text, problem)?.value ?? null };
      case 'hasAnswer':
        return { value: scorer.extract(request.text, problem)?.marked ?? false };
      case 'approves':
        return { value: approves(request.text) };
      case 'pick':
        return { value: pickIn(request.reply, request.options, scorer) };
      default:
        return { value: null };
    }
  }

  const ending = await sandbox.run(
    program,
    { input: { problem, tools: Object.keys(services.tools) }, seed, host },
    signal,
  );
  if (ending.kind === 'over-limit') return ending;
  if (ending.kind === 'crashed') return { ...ending, message: clipped(ending.message, MAX_MESSAGE_CHARS) };
  const result = endingSchema.safeParse(ending.value).data;
  if (!result)
    return { kind: 'crashed', message: 'The workflow broke the built-ins that the lab relies on.' };
  if ('limit' in result) return { kind: 'over-limit', limit: result.limit };
  return result.output.length > MAX_REPLY_CHARS
    ? { kind: 'crashed', message: `Its output is longer than ${MAX_REPLY_CHARS} characters.` }
    : { kind: 'returned', ...result };
}
