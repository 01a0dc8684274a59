import { z } from 'zod';
import type { Message } from '../model';
import { shuffled, type Random } from '../random';
import { insist } from '../replies/insist';
import { objectSchema, readJson, sentenceSchema } from '../replies/json';
import { Refusal } from '../replies/refusal';
import { sameWords, wordsIn } from '../replies/text';
import type { TaskBrief } from '../task';
import { describeEdit, type Edit } from '../workflow/edits';
import { refuseLeakage } from '../workflow/leakage';
import { openEdits, planOf, proposalOf } from './menu';
import type { Brief, Proposer } from './proposer';
import { bullets, describeFailures, describeParent, refuseRepeat } from './situation';

const MOST_OF_A_KIND = 3;
const MAX_INSTRUCTION_CHARS = 400;

const replyShape = z.object({
  reason: z.string().default(''),
  edit: z.string(),
  instruction: z.string().nullish(),
});

function guidedPrompt(task: TaskBrief, brief: Brief, menu: readonly string[]): Message[] {
  const system = `You improve a workflow, which calls operators to carry out this task: ${task.description}
Look at what it got wrong, and choose the one edit that is most likely to prevent such mistakes.`;
  const choices = `Edits to choose from:\n${bullets(menu)}`;
  const request = `Reply with JSON that has three fields.
"reason": the kind of mistake that it made in those problems, in one sentence that starts with "It".
"edit": one edit from the list, word for word.
"instruction": one sentence of advice that prevents that mistake in any problem. It is used if the edit needs an instruction or a prompt.`;
  return [
    { role: 'system', content: system },
    {
      role: 'user',
      content: [describeParent(brief), choices, describeFailures(brief), request].join('\n\n'),
    },
  ];
}

/** A few edits of each kind, shuffled: a long list crowds the window, and small models favour whatever comes first. */
function shortlist(edits: readonly Edit[], random: Random): Edit[] {
  const counts = new Map<Edit['kind'], number>();
  const kept = shuffled(edits, random).filter(({ kind }) => {
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return (counts.get(kind) ?? 0) <= MOST_OF_A_KIND;
  });
  return shuffled(kept, random);
}

/** For small models: the optimizer picks from a menu of valid, untried edits, so it cannot write broken code. */
export const proposeGuided: Proposer = (context, brief) => {
  const { parent, scope, random } = brief;
  const edits = shortlist(openEdits(context, brief), random);
  const menu = edits.map((edit) => describeEdit(planOf(parent.workflow), edit));
  const schema = objectSchema({
    // Left free, a small model writes about the list of operators and not about the failures.
    reason: sentenceSchema('It'),
    edit: { type: 'string', enum: menu },
    instruction: sentenceSchema(),
  });
  const question = {
    messages: guidedPrompt(context.task, brief, menu),
    schema,
    maxTokens: 300,
    temperature: 0.8,
  };

  return insist(scope, question, (reply) => {
    const { reason, edit: label, instruction } = readJson(reply, replyShape);
    const edit = edits[menu.findIndex((item) => sameWords(item, label))];
    if (!edit) throw new Refusal('"edit" must be one of the listed edits, word for word.');
    const text = instruction?.trim() ?? '';
    if ('text' in edit) {
      if (wordsIn(text).length === 0 || text.length > MAX_INSTRUCTION_CHARS) {
        throw new Refusal('That edit needs an "instruction" of one sentence.');
      }
      refuseLeakage(text, context.validation);
    }
    const proposal = proposalOf(parent, 'text' in edit ? { ...edit, text } : edit, reason);
    refuseRepeat(proposal.workflow, brief);
    return proposal;
  });
};
