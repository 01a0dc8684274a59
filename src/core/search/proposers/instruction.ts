import { z } from 'zod';
import type { JsonSchema } from '../../model/model';
import { adviceSchema, objectSchema, readJson } from '../../replies/json';
import type { CallScope } from '../../rollout/call-scope';
import type { Surroundings } from '../../rollout/context';
import { insist } from '../../rollout/insist';
import { isLarge } from '../../settings/defaults';
import type { RunSettings } from '../../settings/settings';
import { refuseAsPrompt } from './situation';

const MOST_CHARS = 4000;
export const writtenShape = z.string().trim().min(1).max(MOST_CHARS);

/** Any other optimizer is held to one plain sentence, which it can finish and cannot fill with a problem's numbers. */
export function writesFreely({ proposer, optimizer }: RunSettings): boolean {
  return proposer === 'rewrite' || (proposer === 'reflective' && isLarge(optimizer));
}

export function writtenSchema(settings: RunSettings, labels?: readonly string[]): JsonSchema {
  return writesFreely(settings) ? { type: 'string' } : adviceSchema(labels);
}

export interface Writing {
  purpose: string;
  /** All that the optimizer is shown, ending with what it is to write. */
  request: string;
  /** Completes "Reply with JSON that has one field, text: …". */
  what?: string;
  /** Throws a `Refusal` for a text that will not do. */
  check?(text: string): void;
}

/** One piece of text that suits every problem: an instruction, unless `what` says otherwise. */
export function write(
  context: Surroundings & { scope: CallScope },
  { purpose, request, what = 'the whole instruction', check }: Writing,
): Promise<{ value: string | null; refusals: string[] }> {
  const { task, settings, scope } = context;
  const free = writesFreely(settings);
  const form = `Reply with JSON that has one field, "text": ${what}${free ? '' : ', in one sentence'}. It must suit every problem, so it quotes none.`;
  return insist(
    scope,
    {
      purpose,
      messages: [
        {
          role: 'system',
          content: `You write instructions for a model that carries out this task: ${task.description}`,
        },
        { role: 'user', content: `${request}\n\n${form}` },
      ],
      schema: objectSchema({ text: writtenSchema(settings, task.labels) }),
      maxTokens: free ? Math.min(1000, Math.floor(scope.contextTokens / 4)) : 120,
      temperature: 1,
    },
    (reply) => {
      const { text } = readJson(reply, z.object({ text: writtenShape }));
      refuseAsPrompt(text, context);
      check?.(text);
      return text;
    },
  );
}
