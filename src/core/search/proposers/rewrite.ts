import { reflect } from '../../extraction/reflection';
import { hashOf } from '../../hash';
import type { Message } from '../../model/model';
import { modulesIn } from '../../replies/code';
import { Refusal } from '../../replies/refusal';
import { labelled } from '../../replies/text';
import type { Surroundings } from '../../rollout/context';
import { dryRun } from '../../rollout/dry-run';
import { insist } from '../../rollout/insist';
import { refuseLeakage } from '../../workflow/leakage';
import { isOwnTool, isPredefined, type Operator } from '../../workflow/operator';
import { MY_PROMPT } from '../../workflow/own-prompt';
import { MAX_STEPS } from '../../workflow/plan';
import { checkWorkflow } from '../../workflow/static-checks';
import { describeApi } from './api-guide';
import type { Brief, Proposer } from './proposer';
import { describeFailures, describeOwnPrompt, describeParent, refuseRepeat } from './situation';

const OPERATOR_EDIT = `
To change an operator's own prompt, add a second code block: \`export default async function Name(input, { ask }) { return ask("New prompt.", input); }\``;

function rewritePrompt(context: Surroundings, brief: Brief): Message[] {
  const { task } = context;
  const system = `You improve a workflow: JavaScript that calls operators to carry out this task: ${task.description}

${describeApi(context)}

Make exactly one change: add, remove or rewire a step, add a loop, a branch or a vote, or change an instruction. Use at most ${MAX_STEPS} steps and ${task.maxCalls} model calls, and no imports. Never quote a problem or its answer.${brief.parent.workflow.operators.some((one) => isPredefined(one) && !isOwnTool(one)) ? '' : OPERATOR_EDIT}`;
  const request = `Reply with a line "Reason:" on the kind of mistake, a line "Change:" on what you changed, and then the whole new workflow in a \`\`\`js block.`;
  return [
    { role: 'system', content: system },
    {
      role: 'user',
      content: [...describeOwnPrompt(brief), describeParent(brief), describeFailures(brief), request].join(
        '\n\n',
      ),
    },
  ];
}

const exportedName = (code: string) => /export\s+default\s+(?:async\s+)?function\s+(\w+)/.exec(code)?.[1];

async function revised(
  context: Surroundings,
  operator: Operator,
  code: string | undefined,
): Promise<Operator> {
  if (code === undefined) return operator;
  if (operator.prompt)
    throw new Refusal(`Do not write ${operator.name}: add to it with the option "instruction".`);
  if (isPredefined(operator))
    throw new Refusal(`${operator.name} is predefined. Do not write it: call it as ops.${operator.name}.`);
  const { prompt, tool } = await reflect(context, operator.name, code);
  return {
    ...operator,
    id: `rewritten/${hashOf(code)}`,
    instruction: prompt,
    tool,
    code,
    sources: [operator.id],
  };
}

/** The papers' proposer: the optimizer returns the whole program. */
export const proposeRewrite: Proposer = (context, brief) => {
  const { parent, scope } = brief;
  const maxTokens = Math.min(2000, Math.floor(scope.contextTokens / 5));

  return insist(
    scope,
    { purpose: 'rewrite', messages: rewritePrompt(context, brief), maxTokens, temperature: 0.7 },
    async (reply) => {
      const modules = modulesIn(reply);
      if (modules.length === 0)
        throw new Refusal('The reply holds no workflow. Give the whole function in a ```js block.');
      const names = parent.workflow.operators.map(({ name }) => name);
      // The last one counts, since a model often quotes the old code before the new.
      const code =
        modules.findLast((module) => !names.includes(exportedName(module) ?? '')) ?? parent.workflow.code;
      const operators = await Promise.all(
        parent.workflow.operators.map((operator) =>
          revised(
            context,
            operator,
            modules.findLast((module) => exportedName(module) === operator.name),
          ),
        ),
      );
      const workflow = { code, operators, examples: parent.workflow.examples };
      checkWorkflow(workflow);
      refuseLeakage(code, context.validation);
      refuseRepeat(workflow, brief);
      const { asks } = await dryRun(context, workflow);
      if (context.settings.prompt && asks[0] && !asks.some(({ prompt }) => prompt))
        throw new Refusal(`Build on the user’s prompt: call ops.${MY_PROMPT}.`);
      return {
        workflow,
        change: labelled('Change', reply) ?? 'Rewrite the code',
        reason: labelled('Reason', reply) ?? '',
      };
    },
  );
};
