import { z } from 'zod';
import type { Message } from '../../model/model';
import { shuffled, type Random } from '../../random';
import { adviceSchema, objectSchema, readJson, sentenceSchema } from '../../replies/json';
import { Refusal } from '../../replies/refusal';
import { sameWords } from '../../replies/text';
import { insist } from '../../rollout/insist';
import type { TaskBrief } from '../../task';
import { describeEdit, type Edit } from '../../workflow/edits';
import { planOf } from '../../workflow/workflow';
import { ALL_TRIED, editsOf, isOpen, proposalOf, refuseUnfit } from './menu';
import type { Brief, Proposer } from './proposer';
import {
  bullets,
  describeFailures,
  describeOwnPrompt,
  describeParent,
  refuseAsPrompt,
  refuseRepeat,
} from './situation';

const MOST_OF_A_KIND = 3;
const TEMPERATURE = 0.7;

const sentence = z.string().trim().min(1).max(400);
const diagnosisShape = z.object({ mistake: sentence, advice: sentence });

/** It shows the failures alone. Given the menu as well, a small model writes about the menu. */
function diagnosisPrompt(task: TaskBrief, brief: Brief): Message[] {
  const system = `You improve a workflow that carries out this task: ${task.description}`;
  const request = `Reply with JSON that has two fields, each one short sentence with no names or numbers.
"mistake": the kind of mistake that it made in its working. Start with "It".
"advice": an instruction that would help a solver avoid that mistake in any problem.`;
  return [
    { role: 'system', content: system },
    { role: 'user', content: [...describeOwnPrompt(brief), describeFailures(brief), request].join('\n\n') },
  ];
}

function choiceRequest(brief: Brief, menu: readonly string[]): Message {
  const content = `${describeParent(brief)}

Edits to choose from:
${bullets(menu)}

Which edit is most likely to prevent that mistake? An edit to an instruction or a prompt uses your advice.
Reply with JSON that has one field, "edit": one edit from the list, word for word.`;
  return { role: 'user', content };
}

/** A few edits of each kind, shuffled: a long list crowds the window, and small models favour whatever comes first. */
export function shortlist(edits: readonly Edit[], random: Random): Edit[] {
  const counts = new Map<Edit['kind'], number>();
  const kept = shuffled(edits, random).filter(({ kind }) => {
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return (counts.get(kind) ?? 0) <= MOST_OF_A_KIND;
  });
  return shuffled(kept, random);
}

/** For small models: the optimizer names the mistake, then picks from valid, untried edits, so it cannot break the code. */
export const proposeGuided: Proposer = async (context, brief) => {
  const { parent, scope, random } = brief;
  const open = editsOf(context, brief).filter((edit) => 'text' in edit || isOpen(context, brief, edit));
  if (open.length === 0) return { value: null, refusals: [ALL_TRIED] };

  const opening = diagnosisPrompt(context.task, brief);
  const diagnosed = await insist(
    scope,
    {
      purpose: 'diagnose',
      messages: opening,
      schema: objectSchema({ mistake: sentenceSchema('It'), advice: adviceSchema(context.task.labels) }),
      maxTokens: 200,
      temperature: TEMPERATURE,
    },
    (reply) => {
      const diagnosis = readJson(reply, diagnosisShape);
      refuseAsPrompt(diagnosis.advice, context);
      return diagnosis;
    },
  );
  const diagnosis = diagnosed.value;
  if (!diagnosis) return { value: null, refusals: diagnosed.refusals };

  const edits = shortlist(open, random);
  const menu = edits.map((edit) => describeEdit(planOf(parent.workflow), edit));
  const messages: Message[] = [
    ...opening,
    { role: 'assistant', content: JSON.stringify(diagnosis) },
    choiceRequest(brief, menu),
  ];
  const schema = objectSchema({ edit: { type: 'string', enum: menu } });
  const { value, refusals } = await insist(
    scope,
    { purpose: 'choose', messages, schema, maxTokens: 100, temperature: TEMPERATURE },
    async (reply) => {
      const { edit: label } = readJson(reply, z.object({ edit: z.string() }));
      const edit = edits[menu.findIndex((item) => sameWords(item, label))];
      if (!edit) throw new Refusal('"edit" must be one of the listed edits, word for word.');
      const proposal = proposalOf(
        parent,
        'text' in edit ? { ...edit, text: diagnosis.advice } : edit,
        diagnosis.mistake,
      );
      refuseRepeat(proposal.workflow, brief);
      await refuseUnfit(context, proposal.workflow);
      return proposal;
    },
  );
  return { value, refusals: [...diagnosed.refusals, ...refusals] };
};
