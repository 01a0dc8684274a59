import { z } from 'zod';
import { MAX_CODE_CHARS } from '../../limits';
import type { Proposal } from '../../log/events';
import { objectSchema, readJson } from '../../replies/json';
import { Refusal } from '../../replies/refusal';
import { clipped } from '../../replies/text';
import type { Surroundings } from '../../rollout/context';
import { insist } from '../../rollout/insist';
import type { OwnPrompt } from '../../settings/own-parts';
import { promptOperator, type Operator } from '../../workflow/operator';
import { editedPrompt } from '../../workflow/own-prompt';
import { writesFreely, writtenSchema, writtenShape } from './instruction';
import type { Brief } from './proposer';
import { bullets, refuseAsPrompt, refuseRepeat, shownPrompt } from './situation';

const replyShape = z.object({ passage: z.string().default(''), text: writtenShape });

const ADD = 'Reply with JSON that has one field, "text": one sentence to add to the prompt.';
const ADD_OR_REPLACE = `Reply with JSON that has two fields.
"passage": the one passage of the prompt to replace, copied exactly, or "" to add to its end.
"text": what takes its place.`;

/** One change to the user's prompt, which stays as it is elsewhere. A small optimizer can only add a sentence. */
export function editOwnPrompt(
  context: Surroundings,
  brief: Brief,
  operator: Operator & { prompt: OwnPrompt },
  attempts: string,
): Promise<{ value: Proposal | null; refusals: string[] }> {
  const { task, settings } = context;
  const { parent, scope } = brief;
  const free = writesFreely(settings);
  const { locked = [] } = operator.prompt;
  const request = [
    `This prompt is in use:\n${shownPrompt(operator.instruction, brief)}`,
    ...(free && locked[0] ? [`These passages must stay as they are:\n${bullets(locked)}`] : []),
    attempts,
    'Work out from the feedback what the prompt fails to say. Your text must suit every problem, so it quotes none.',
    free ? ADD_OR_REPLACE : ADD,
  ];
  return insist(
    scope,
    {
      purpose: 'reflect',
      messages: [
        { role: 'system', content: `You improve a prompt for this task: ${task.description}` },
        { role: 'user', content: request.join('\n\n') },
      ],
      schema: objectSchema({
        ...(free && { passage: { type: 'string' } }),
        text: writtenSchema(settings, task.labels),
      }),
      maxTokens: free ? Math.min(1500, Math.floor(scope.contextTokens / 4)) : 120,
      temperature: 1,
    },
    (reply) => {
      const { passage, text } = readJson(reply, replyShape);
      refuseAsPrompt(text, context);
      const edited = promptOperator(editedPrompt(operator.prompt, text, passage), [operator.id]);
      if (edited.code.length > MAX_CODE_CHARS)
        throw new Refusal('That makes the prompt too long. Write less.');
      const operators = parent.workflow.operators.map((one) => (one.name === operator.name ? edited : one));
      const workflow = { ...parent.workflow, operators };
      refuseRepeat(workflow, brief);
      const what = passage ? `Replace "${clipped(passage, 100)}" in` : 'Add to';
      return { workflow, change: `${what} ${operator.name}: "${clipped(text, 300)}"`, reason: '' };
    },
  );
}
