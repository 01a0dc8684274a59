import { jsonrepair } from 'jsonrepair';
import type { z } from 'zod';
import type { JsonSchema } from '../model/model';
import { Refusal } from './refusal';

export function objectSchema(properties: Record<string, unknown>): JsonSchema {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

/**
 * One plain sentence whose first word matches `opening`. With no digit and no later capital, a small model cannot copy
 * a problem's numbers or names into it, which is otherwise the first thing that it does. Words are bounded, since a
 * model denied a capital may run them together instead.
 */
export function sentenceSchema(opening = '[A-Z][a-z]{0,13}', wordEnd = ''): JsonSchema {
  return { type: 'string', pattern: `^${opening}(,? [a-z']{1,14}${wordEnd}){2,30}\\.$` };
}

/** The same for an instruction, which may have to spell a label such as card_arrival. */
export function adviceSchema(labels: readonly string[] = []): JsonSchema {
  return sentenceSchema(undefined, labels.some((label) => label.includes('_')) ? '(_[a-z0-9_]+)?' : '');
}

/** Repair takes more than linear time. No JSON that is asked for comes near this. */
const MAX_REPAIRED_CHARS = 20_000;

/** Undefined if it is not JSON and cannot be mended. */
export function parseLoosely(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    try {
      return text.length > MAX_REPAIRED_CHARS ? undefined : JSON.parse(jsonrepair(text));
    } catch {
      return undefined;
    }
  }
}

/** From the first opening brace to the last closing one. */
function braced(text: string): string {
  const start = text.indexOf('{');
  return start === -1 ? '' : text.slice(start, text.lastIndexOf('}') + 1);
}

/** Where the object may be: in a fence, in the whole reply, or on lines of its own amid prose that has braces too. */
function placesIn(reply: string): string[] {
  const opened = reply.search(/```(?:json)?\s*\{/);
  const fenced = opened === -1 ? '' : reply.slice(opened, reply.lastIndexOf('```'));
  const start = reply.search(/^\{/m);
  const lines = start === -1 ? '' : reply.slice(start);
  const firstLine = lines.split('\n', 1)[0] ?? '';
  const block = lines.slice(0, lines.indexOf('\n}') + 2);
  return [...new Set([fenced, reply, block, firstLine].map(braced))].filter(Boolean);
}

/** Finds the JSON object in a reply, with or without prose and fences around it, and checks its shape. */
export function readJson<T>(reply: string, shape: z.ZodType<T>): T {
  let fault: z.ZodError | undefined;
  for (const place of placesIn(reply)) {
    const json = parseLoosely(place);
    if (typeof json !== 'object' || json === null) continue;
    const parsed = shape.safeParse(json);
    if (parsed.success) return parsed.data;
    fault ??= parsed.error;
  }
  if (!fault) throw new Refusal('The reply holds no JSON object. Reply with one.');
  const faults = fault.issues.slice(0, 3).map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new Refusal(`The JSON has the wrong shape (${faults.join('; ')}). Fill in every field.`);
}
