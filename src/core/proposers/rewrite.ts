import { hashOf } from '../hash';
import type { Message } from '../model';
import type { Operator } from '../operators/operator';
import { reflect } from '../operators/reflection';
import { modulesIn } from '../replies/code';
import { insist } from '../replies/insist';
import { Refusal } from '../replies/refusal';
import { clipped } from '../replies/text';
import type { RunContext } from '../run/context';
import { dryRun } from '../workflow/dry-run';
import { refuseLeakage } from '../workflow/leakage';
import { MAX_STEPS } from '../workflow/plan';
import { checkWorkflow } from '../workflow/static-checks';
import type { Brief, Proposer } from './proposer';
import { describeFailures, describeParent, refuseRepeat } from './situation';

const TESTS_API = `
- passesTests(text), also from the second parameter, runs the public tests on the code in a text and says if all pass.`;
const GAME_API = `
- env, also from the second parameter, is the game, and the score is whether it is won. env.step(text) plays the command in a text and gives the observation; it cannot be called inside vote, retry or escalate. env.done, env.steps and env.history (every command and observation so far) are plain values.`;

function rewritePrompt({ task, validation }: RunContext, brief: Brief): Message[] {
  const examples = validation.examples.length > 0 ? ', examples: 2' : '';
  const system = `You improve a workflow: JavaScript that calls operators to carry out this task: ${task.description}

A workflow is \`export default async function solve(problem, { ops, vote, retry, escalate, answerOf, hasAnswer, approves })\` and returns the text with the final answer. All of these are async:
- ops.Name(input, { instruction: "extra advice"${examples} }) calls an operator and gives its output. The options may be left out. An operator always sees the problem.
- vote(n, () => …) runs the function up to n times and gives an output with the commonest answer.
- retry(n, () => …, check) runs it until check(output) is true.
- escalate(() => …, (drafts) => …) runs it twice, and calls the second function only if the answers differ.
- answerOf(text) gives the answer in a text, or null. hasAnswer(text) says if one is stated. approves(text) says if a review found nothing wrong.${task.runTests ? TESTS_API : ''}${task.maxSteps ? GAME_API : ''}

Make exactly one change: add, remove or rewire a step, add a loop, a branch or a vote, or change an instruction. Use at most ${MAX_STEPS} steps and ${task.maxCalls} model calls, and no imports. Never quote a problem or its answer.
To change an operator's own prompt, add a second code block: \`export default async function Name(input, { ask }) { return ask("New prompt.", input); }\``;
  const request = `Reply with a line "Reason:" on the kind of mistake, a line "Change:" on what you changed, and then the whole new workflow in a \`\`\`js block.`;
  return [
    { role: 'system', content: system },
    { role: 'user', content: [describeParent(brief), describeFailures(brief), request].join('\n\n') },
  ];
}

function labelled(label: string, reply: string): string | undefined {
  const line = new RegExp(String.raw`^[#*\s]{0,6}${label}[*:]{1,5}\s*(.+)`, 'im').exec(reply)?.[1];
  return line && clipped(line.trim(), 300);
}

const exportedName = (code: string) => /export\s+default\s+(?:async\s+)?function\s+(\w+)/.exec(code)?.[1];

async function revised(context: RunContext, operator: Operator, code: string | undefined): Promise<Operator> {
  if (code === undefined) return operator;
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
    { messages: rewritePrompt(context, brief), maxTokens, temperature: 0.7 },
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
      const workflow = { code, operators };
      checkWorkflow(workflow);
      refuseLeakage(code, context.validation);
      refuseRepeat(workflow, brief);
      await dryRun(context, workflow);
      return {
        workflow,
        change: labelled('Change', reply) ?? 'Rewrite the code',
        reason: labelled('Reason', reply) ?? '',
      };
    },
  );
};
