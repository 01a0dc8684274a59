import { z } from 'zod';
import type { JsonSchema, Reply } from '../core/model';
import { withoutThinking } from '../core/replies/text';
import type { OpenModel } from './open-model';

export interface ModelCheck {
  model: string;
  runsOn: string;
  contextTokens: number;
  questions: { prompt: string; reply: string; right: boolean }[];
  /** A reply asked for under a JSON schema fitted that schema. */
  structured: boolean;
  /** Tokens a second for one call at a time, with the network's delay included. */
  prefillPerSecond: number;
  decodePerSecond: number;
}

/** Easy enough for a 360M model, so a miss points at the device or the weights. No prompt holds its answer. */
const QUESTIONS = [
  { prompt: 'What is the capital of France? Answer in one word.', answer: /\bparis\b/i },
  { prompt: 'What is 2 + 2? Answer with the number.', answer: /\b(4|four)\b/i },
  { prompt: 'What is the opposite of hot? Answer in one word.', answer: /\b(cold|cool)\b/i },
];

const SHAPE_PROMPT = 'Is a cat an animal or a plant? Reply in JSON: {"kind": "animal" or "plant"}';
const shape = z.strictObject({ kind: z.enum(['animal', 'plant']) });
const SHAPE_SCHEMA: JsonSchema = {
  type: 'object',
  properties: { kind: { type: 'string', enum: ['animal', 'plant'] } },
  required: ['kind'],
  additionalProperties: false,
};

interface Timed extends Reply {
  seconds: number;
}

/** Six calls, one at a time, of at most 150 generated tokens in all. Rejects as `model.complete` does. */
export async function checkModel(model: OpenModel, signal: AbortSignal): Promise<ModelCheck> {
  async function ask(content: string, maxTokens: number, schema?: JsonSchema): Promise<Timed> {
    const start = performance.now();
    const reply = await model.complete(
      { messages: [{ role: 'user', content }], temperature: 0, maxTokens, seed: 1_234_567_891, schema },
      signal,
    );
    return { ...reply, text: withoutThinking(reply.text), seconds: (performance.now() - start) / 1000 };
  }

  // The untimed calls go first: they pay for loading weights and compiling shaders.
  const questions = [];
  for (const { prompt, answer } of QUESTIONS) {
    const { text } = await ask(prompt, 16);
    questions.push({ prompt, reply: text, right: answer.test(text) });
  }
  const structured = fitsShape((await ask(SHAPE_PROMPT, 32, SHAPE_SCHEMA)).text);
  const reading = await ask(uncached(longPrompt()), 4);
  const writing = await ask(uncached('Write a long story about a lighthouse keeper.'), 64);

  const { id, runsOn, contextTokens } = model;
  return { model: id, runsOn, contextTokens, questions, structured, ...speeds(reading, writing) };
}

export function reportOf(check: ModelCheck): string {
  const right = check.questions.filter((question) => question.right).length;
  const rate = (perSecond: number): string => `${perSecond.toFixed(perSecond < 10 ? 1 : 0)} tokens a second`;
  return [
    'A2Flow Lab model check',
    `Model: ${check.model}`,
    `Runs on: ${check.runsOn}`,
    `Context window: ${check.contextTokens} tokens`,
    `Known answers: ${right} of ${check.questions.length} right`,
    ...check.questions.map(
      ({ prompt, reply, right }) => `  ${right ? 'right' : 'WRONG'}  ${prompt} -> ${JSON.stringify(reply)}`,
    ),
    `Structured output: ${check.structured ? 'holds' : 'does not hold'}`,
    `Reads (prefill): ${rate(check.prefillPerSecond)}`,
    `Writes (decode): ${rate(check.decodePerSecond)}`,
  ].join('\n');
}

function fitsShape(text: string): boolean {
  try {
    return shape.safeParse(JSON.parse(text)).success;
  } catch {
    return false;
  }
}

/** A random opening keeps a prefix cache, warm from an earlier check, from skipping the work being timed. */
function uncached(prompt: string): string {
  return `${Math.floor(Math.random() * 1e6)}. ${prompt}`;
}

/** About 350 tokens, which fits the smallest window allowed. */
function longPrompt(): string {
  const lines = Array.from({ length: 22 }, (_, i) => `Shelf ${i + 1} holds ${17 + 3 * i} jars of plum jam.`);
  return `${lines.join('\n')}\nReply with the word OK.`;
}

/** Solves `seconds = promptTokens / prefill + generatedTokens / decode` for the two calls. */
function speeds(reading: Timed, writing: Timed): Pick<ModelCheck, 'prefillPerSecond' | 'decodePerSecond'> {
  const determinant =
    reading.promptTokens * writing.generatedTokens - writing.promptTokens * reading.generatedTokens;
  const prefill =
    determinant / (reading.seconds * writing.generatedTokens - writing.seconds * reading.generatedTokens);
  const decode =
    determinant / (writing.seconds * reading.promptTokens - reading.seconds * writing.promptTokens);
  if ([determinant, prefill, decode].every((value) => value > 0 && Number.isFinite(value))) {
    return { prefillPerSecond: prefill, decodePerSecond: decode };
  }
  // Noise hid one of the terms. Charging each call wholly to its main work errs on the slow side.
  return {
    prefillPerSecond: reading.promptTokens / Math.max(reading.seconds, 0.001),
    decodePerSecond: writing.generatedTokens / Math.max(writing.seconds, 0.001),
  };
}
