import type { JsonSchema, Reply } from '../model/model';
import { isFields } from '../parse';
import { objectSchema, parseLoosely } from '../replies/json';
import { describeFields, schemaOfFields } from '../replies/fields';
import type { TaskBrief } from '../task';
import type { Certainty } from '../workflow/certainty';
import type { Example } from '../workflow/workflow';
import { certaintyOfLabel, LABEL_LOGPROBS } from './certainty';
import type { Ask } from './step-examples';

/** A reply that is held to a schema. */
export interface Typing {
  /** In place of the task's. */
  format: string;
  schema: JsonSchema;
  logprobs?: number;
  certaintyOf?(reply: Reply): Certainty;
  /** What the workflow is given. */
  outputOf?(text: string): string;
}

const THOUGHT_CHARS = 160;

/** A list of all the labels is long, so it is left out where the examples give them. */
function asLabel(all: readonly string[], ask: Ask, examples: readonly Example[]): Typing {
  const seen = all.filter(
    (label) => ask.labels === 'shown' && examples.some(({ answer }) => answer === label),
  );
  const labels = seen[0] ? seen : all;
  const which = seen[0] ? 'the label of one of the examples' : `one of ${JSON.stringify(all)}`;
  return {
    format: `Reply with JSON that has one field, "label": ${which}.`,
    schema: objectSchema({ label: { type: 'string', enum: labels } }),
    logprobs: LABEL_LOGPROBS,
    certaintyOf: (reply) => certaintyOfLabel(reply.logprobs, labels),
  };
}

function asCommand(task: TaskBrief, { guide, pattern }: NonNullable<TaskBrief['commands']>): Typing {
  return {
    format: `${guide}\nReply with JSON that has two fields: "thought", one short sentence, and "command", one command.`,
    schema: objectSchema({
      thought: { type: 'string', maxLength: THOUGHT_CHARS },
      command: { type: 'string', pattern },
    }),
    outputOf(text) {
      const fields = parseLoosely(text);
      if (!isFields(fields) || typeof fields.command !== 'string') return text;
      // The first "Action:" counts, so the thought must not hold one.
      const thought = String(fields.thought ?? '').replace(/[:>\s]+/g, ' ');
      return `${thought}\n${task.stateAnswer(fields.command)}`.trim();
    },
  };
}

export function typingOf(task: TaskBrief, ask: Ask, examples: readonly Example[]): Typing | undefined {
  if (ask.wanted !== 'text') return undefined;
  if (ask.labels && task.labels) return asLabel(task.labels, ask, examples);
  if (ask.fields && task.fields)
    return { format: `Reply with ${describeFields(task.fields)}.`, schema: schemaOfFields(task.fields) };
  return ask.command && task.commands ? asCommand(task, task.commands) : undefined;
}
