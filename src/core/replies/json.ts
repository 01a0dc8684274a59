import { jsonrepair } from 'jsonrepair';
import type { z } from 'zod';
import type { JsonSchema } from '../model';
import { Refusal } from './refusal';

export function objectSchema(properties: Record<string, unknown>): JsonSchema {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

/**
 * One plain sentence whose first word matches `opening`. With no digit and no later capital, a small model cannot copy
 * a problem's numbers or names into it, which is otherwise the first thing that it does. Words are bounded, since a
 * model denied a capital may run them together instead.
 */
export function sentenceSchema(opening = '[A-Z][a-z]{0,13}'): JsonSchema {
  return { type: 'string', pattern: `^${opening}(,? [a-z']{1,14}){2,30}\\.$` };
}

function parseLoosely(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    try {
      return JSON.parse(jsonrepair(text));
    } catch {
      return undefined;
    }
  }
}

/** Finds the JSON object in a reply, with or without prose and fences around it, and checks its shape. */
export function readJson<T>(reply: string, shape: z.ZodType<T>): T {
  const fenced = /```(?:json)?\s*(\{[^]*\})\s*```/.exec(reply)?.[1];
  const json = parseLoosely(fenced ?? reply.slice(reply.indexOf('{'), reply.lastIndexOf('}') + 1));
  if (typeof json !== 'object' || json === null)
    throw new Refusal('The reply holds no JSON object. Reply with one.');
  const parsed = shape.safeParse(json);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new Refusal(`The JSON has the wrong shape (${faults.join('; ')}). Fill in every field.`);
}
