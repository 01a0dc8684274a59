import { z } from 'zod';
import type { Message } from '../../model/model';
import { adviceSchema, objectSchema, readJson, sentenceSchema } from '../../replies/json';
import { Refusal } from '../../replies/refusal';
import { sameWords } from '../../replies/text';
import { insist } from '../../rollout/insist';
import type { TaskBrief } from '../../task';
import { operatorsUsed } from '../../workflow/syntax';
import { writesFreely } from './instruction';
import { proposalOf } from './menu';
import type { Brief, Proposer } from './proposer';
import { describeFailures, describeParent, refuseAsPrompt, refuseRepeat } from './situation';

const replyShape = z.object({
  mistake: z.string().catch(''),
  operator: z.string(),
  prompt: z.string().trim().min(1).max(1200),
});

function promptRequest(task: TaskBrief, brief: Brief, names: readonly string[], short: boolean): Message[] {
  const system = `You improve a workflow that carries out this task: ${task.description}
Its steps are fixed. You may change only the prompt of one operator.`;
  const request = `Reply with JSON that has three fields.
"mistake": one short sentence on the kind of mistake that it made. Start with "It".
"operator": ${names.join(' or ')}.
"prompt": that operator's whole new prompt${short ? ', in one sentence' : ''}. It tells a solver what to do in any problem, so it has no problem's names or numbers.`;
  return [
    { role: 'system', content: system },
    { role: 'user', content: [describeParent(brief), describeFailures(brief), request].join('\n\n') },
  ];
}

/** The two-node port's proposer: one new prompt, and the same steps. Under `guided` the prompt is held to a sentence. */
export const proposePrompt: Proposer = (context, brief) => {
  const { task, settings } = context;
  const { parent, scope } = brief;
  const names = operatorsUsed(parent.workflow).map(({ name }) => name);
  const short = !writesFreely(settings);
  const schema = objectSchema({
    mistake: sentenceSchema('It'),
    operator: { type: 'string', enum: names },
    prompt: short ? adviceSchema(task.labels) : { type: 'string' },
  });
  const messages = promptRequest(task, brief, names, short);
  return insist(
    scope,
    { purpose: 'reword', messages, schema, maxTokens: short ? 200 : 500, temperature: 0.7 },
    (reply) => {
      const { mistake, operator: given, prompt } = readJson(reply, replyShape);
      const operator = names.find((name) => sameWords(name, given));
      if (!operator) throw new Refusal(`"operator" must be ${names.join(' or ')}.`);
      refuseAsPrompt(prompt, context);
      // Code with no plan would be wrapped as a step, so only the operators are taken from the edit.
      const edited = proposalOf(parent, { kind: 'reword', operator, text: prompt }, mistake);
      const workflow = { ...parent.workflow, operators: edited.workflow.operators };
      refuseRepeat(workflow, brief);
      return { ...edited, workflow };
    },
  );
};
