import { z } from 'zod';
import type { Message } from '../model';
import { insist, TRIES } from '../replies/insist';
import { objectSchema, readJson } from '../replies/json';
import { Refusal } from '../replies/refusal';
import { wordsIn } from '../replies/text';
import { CallScope } from '../run/call-scope';
import type { RunContext } from '../run/context';
import type { EventOf } from '../run/events';
import { draftShape, formFor, type Draft, type Form } from './forms';
import { SOLVE, type Operator } from './operator';
import { reflect } from './reflection';

type Drafted = EventOf<'drafted'>;

/** One call of extraction. */
export interface Drafting extends Pick<Drafted, 'stage' | 'step'> {
  messages: Message[];
  temperature: number;
  most: number;
  /** The model reasons before it lists. */
  reasoned?: boolean;
  /** What it works from: a case's id, or earlier operators. */
  from: string | readonly Operator[];
}

const MAX_NAME_WORDS = 2;
const REASONING_TOKENS = 120;

/** Leaves most of a small window to the prompt. */
export function replyTokensFor(form: Form, most: number, contextTokens: number): number {
  return Math.min(REASONING_TOKENS + form.tokensEach * most, Math.floor(contextTokens * 0.45));
}

function schemaFor(form: Form, { from, most, reasoned }: Drafting): Record<string, unknown> {
  const names = typeof from === 'string' ? [] : [...new Set(from.map(({ name }) => name))];
  const lineage = { type: 'array', items: { type: 'string', enum: names }, minItems: 1, maxItems: 6 };
  const operator = objectSchema({ ...(names.length > 0 && { from: lineage }), ...form.fields });
  const least = Math.min(3, most, typeof from === 'string' ? most : names.length);
  return objectSchema({
    ...(reasoned && { reasoning: { type: 'string', maxLength: 300 } }),
    operators: { type: 'array', items: operator, minItems: form.demonstrate ? least : 1, maxItems: most },
  });
}

/** "add_up totals" becomes AddUpTotals. Only the later stages insist on two words. */
function nameOf(given: string, stage: Drafted['stage']): string {
  const words = given.match(/[A-Z]+(?![a-z])|[A-Za-z][a-z]*/g) ?? [];
  if (words.length === 0) throw new Refusal('The name is missing. Give one or two words.');
  if (words.length > MAX_NAME_WORDS && (stage === 'path' || stage === 'merge')) {
    throw new Refusal('The name is too long. Use one or two words.');
  }
  const name = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
  return name === SOLVE.name ? `${name}Problem` : name.slice(0, 40);
}

/** The sources that the model named; failing that, the one of the same name; failing that, all of them. */
function lineageOf(
  { from: named, name }: Draft,
  from: Drafting['from'],
): Pick<Operator, 'sources' | 'cases'> {
  if (typeof from === 'string') return { sources: [], cases: [from] };
  const sources = from.filter((operator) => named.includes(operator.name) || operator.name === name);
  const known = sources.length > 0 ? sources : from;
  return { sources: known.map(({ id }) => id), cases: [...new Set(known.flatMap(({ cases }) => cases))] };
}

function repairPrompt(form: Form, draft: Draft, error: string): Message[] {
  const shown = Object.fromEntries(Object.entries(draft).filter(([field]) => field in form.fields));
  const content = `This operator failed its check. ${error}

${JSON.stringify(shown)}

Reply with the corrected operator as one JSON object with these fields.
${form.guide}`;
  return [{ role: 'user', content }];
}

/** Asks the extractor for operators and passes each through reflection, unless the log already holds the result. */
export async function draft(context: RunContext, drafting: Drafting): Promise<Operator[]> {
  const { stage, step, messages, temperature, most, from } = drafting;
  const form = formFor(context);

  async function checked(given: Draft): Promise<Omit<Operator, 'id' | 'sources' | 'cases'>> {
    const name = nameOf(given.name, stage);
    const code = form.codeOf({ ...given, name });
    const { prompt, tool } = await reflect(context, name, code);
    return { name, instruction: given.instruction.trim() || prompt, tool, code };
  }

  const drafted = await context.log.once({ type: 'drafted', step }, context.signal, async () => {
    const scope = new CallScope(context, 'extractor', [step]);
    const maxTokens = replyTokensFor(form, most, scope.contextTokens);
    const listed = await insist(
      scope,
      { messages, temperature, maxTokens, schema: schemaFor(form, drafting) },
      (reply) =>
        readJson(reply, z.object({ operators: z.array(draftShape).min(1) })).operators.slice(0, most),
    );
    const reflections: Drafted['reflections'] = [];
    if (listed.refusals.length > 0)
      reflections.push({ operator: null, errors: listed.refusals, repaired: !!listed.value });

    const operators: Operator[] = [];
    for (const given of listed.value ?? []) {
      const operator = await checked(given).catch(async (error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        const repair = {
          messages: repairPrompt(form, given, error.message),
          schema: objectSchema(form.fields),
        };
        const { value, refusals } = await insist(
          scope,
          { ...repair, temperature, maxTokens: replyTokensFor(form, 1, scope.contextTokens) },
          (reply) => checked(readJson(reply, draftShape)),
          TRIES - 1,
        );
        reflections.push({ operator: given.name, errors: [error.message, ...refusals], repaired: !!value });
        return value;
      });
      if (!operator) continue;
      const lineage = lineageOf(given, from);
      const twin = operators.find((other) => other.name === operator.name || sameStep(other, operator));
      if (twin) {
        twin.sources = [...new Set([...twin.sources, ...lineage.sources])];
        twin.cases = [...new Set([...twin.cases, ...lineage.cases])];
      } else operators.push({ id: `${step}/${operators.length}`, ...operator, ...lineage });
    }
    const { steps, calls } = await scope.close();
    return { stage, operators, reflections, calls, trace: { steps } };
  });
  return drafted.operators;
}

function sameStep(a: Pick<Operator, 'instruction' | 'tool'>, b: typeof a): boolean {
  return a.tool === b.tool && wordsIn(a.instruction).join() === wordsIn(b.instruction).join();
}
