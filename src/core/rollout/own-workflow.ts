import { hashOf } from '../hash';
import { Refusal } from '../replies/refusal';
import type { GivenOperator, OwnWorkflow } from '../settings/settings';
import { refuseMissingAwait } from '../workflow/awaits';
import { storingExamples } from '../workflow/examples';
import { refuseLeakage } from '../workflow/leakage';
import { promptOperator, SOLVE, type Operator } from '../workflow/operator';
import { MY_PROMPT, printPrompt } from '../workflow/own-prompt';
import { workflowOf } from '../workflow/print';
import { checkModule, checkWorkflow } from '../workflow/static-checks';
import { workflowSchema, type Workflow } from '../workflow/workflow';
import { toolOf, type Surroundings } from './context';
import { dryRun, trialOf } from './dry-run';
import { Flaw } from './flaw';

async function blaming<T>(operator: string | null, check: () => Promise<T>): Promise<T> {
  try {
    return await check();
  } catch (error) {
    throw error instanceof Refusal ? new Flaw(error.message, operator) : error;
  }
}

/** Unlike an extracted operator, it may call the model any number of times, or never. */
async function operatorOf(
  context: Surroundings,
  { name, code }: GivenOperator,
  was?: Operator,
): Promise<Operator> {
  refuseMissingAwait(checkModule(code));
  const alone = workflowOf([{ kind: 'call', operator: name }], [{ ...SOLVE, name, code }]);
  const { asks, tools } = await trialOf(context, alone);
  const prompt = asks[0]?.prompt;
  // The user's own prompt may hold examples. Any that is a test row is left out of the test.
  if (prompt && printPrompt(prompt) === code && name === MY_PROMPT)
    return promptOperator(prompt, was ? [was.id] : []);
  if (!prompt) refuseLeakage(code, context.validation);
  const forbidden = tools.find((tool) => tool !== toolOf(context));
  if (forbidden) throw new Refusal(`The tool ${forbidden} is not allowed in this run. Use ask alone.`);
  return {
    id: `hand/${hashOf(name, code)}`,
    name,
    instruction: asks[0]?.instruction ?? '',
    tool: tools[0] ?? null,
    code,
    sources: was ? [was.id] : [],
    cases: was?.cases ?? [],
  };
}

/** `base` with the user's code and operators, once they have passed the checks that a model's would. Throws a `Flaw`. */
export async function ownWorkflow(
  context: Surroundings,
  own: OwnWorkflow,
  base: Workflow,
): Promise<Workflow> {
  const operators = new Map(base.operators.map((operator) => [operator.name, operator]));
  for (const given of own.operators ?? []) {
    const was = operators.get(given.name);
    if (was?.code === given.code) continue;
    operators.set(given.name, await blaming(given.name, () => operatorOf(context, given, was)));
  }
  // While the code is as it was printed, guided edits can still work on its steps.
  const plan = workflowSchema.shape.plan.safeParse(own.plan).data;
  const workflow = {
    ...(own.code === base.code && base),
    ...(plan?.[0] && workflowOf(plan, []).code === own.code && { plan }),
    code: own.code,
    examples: own.examples ?? base.examples,
    operators: [...operators.values()],
  };
  await blaming(null, async () => {
    checkWorkflow(workflow);
    refuseLeakage(workflow.code, context.validation);
    await dryRun(context, workflow);
  });
  return storingExamples(workflow, context.validation.examples);
}
