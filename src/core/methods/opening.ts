import { checkGivenOperators } from '../extraction/given';
import { messageOf } from '../fault';
import { MAX_CODE_CHARS } from '../limits';
import type { Proposal, RunEvent } from '../log/events';
import type { Surroundings } from '../rollout/context';
import { ownWorkflow } from '../rollout/own-workflow';
import type { OwnPrompt } from '../settings/own-parts';
import { operatorsOpenTo } from '../workflow/open-operators';
import { promptOperator, toolOperator, type Operator } from '../workflow/operator';
import { faultOfPrompt, MY_PROMPT } from '../workflow/own-prompt';
import { ARM_OPERATORS } from '../workflow/predefined';
import { workflowOf } from '../workflow/print';
import { checkModule } from '../workflow/static-checks';
import { startingWorkflow, workflowFrom } from '../workflow/ready-made';
import type { Workflow } from '../workflow/workflow';
import { methodOf, operatorsOf } from './catalogue';

/** The user's prompt as a workflow of one step. */
function fromPrompt(context: Surroundings, prompt: OwnPrompt, base: Workflow): Workflow {
  const fault = faultOfPrompt(prompt, context.task.columns);
  if (fault) throw new Error(fault);
  const operator = promptOperator(prompt);
  if (operator.code.length > MAX_CODE_CHARS)
    throw new Error(
      `The prompt is too long: it may have about ${MAX_CODE_CHARS - 500} characters. Put long lists in a tool.`,
    );
  return workflowOf([{ kind: 'call', operator: operator.name }], [operator, ...base.operators]);
}

/** Throws for a tool that could never run, or whose name a step has. */
function toolOperatorsOf({ settings: { myTools = [] } }: Surroundings, taken: readonly string[]): Operator[] {
  return myTools.map((tool) => {
    if (taken.includes(tool.name))
      throw new Error(`An operator is already called ${tool.name}. Give the tool another name.`);
    try {
      if (tool.code !== undefined) checkModule(tool.code);
    } catch (error) {
      throw new Error(`The tool ${tool.name} cannot run. ${messageOf(error)}`);
    }
    return toolOperator(tool);
  });
}

/**
 * The events that a run has before any model is called: round 0 and, unless they are to be extracted, its operators.
 * Throws a `Flaw` or a message for the user when what the settings give cannot be used.
 */
export async function opening(context: Surroundings): Promise<{ start: Workflow; events: RunEvent[] }> {
  const { settings, task } = context;
  const { operators, startFrom, prompt } = settings;
  const given = operators && (await checkGivenOperators(context, operators));
  if (given?.operators.length === 0) {
    const errors = given.unfit.map(({ operator, error }) => `${operator}: ${error}`).join(' ');
    throw new Error(
      `None of these operators suits this run. ${errors} Choose another set, or extract a new one.`,
    );
  }
  const own = operatorsOf(settings, task);
  const known = given ?? (own && { operators: own });
  const sketch = methodOf(settings).start?.(settings);
  const plain = sketch ? workflowFrom(sketch) : startingWorkflow(task);
  const taken = [...plain.operators, ...(known?.operators ?? []), ...ARM_OPERATORS].map(({ name }) => name);
  const usual = {
    ...plain,
    operators: [...plain.operators, ...toolOperatorsOf(context, [...taken, MY_PROMPT])],
  };
  // A measured search's winner may call these, and its code must serve as a start.
  const readyMade = ARM_OPERATORS.filter(({ name }) => startFrom?.code.includes(`ops.${name}(`));
  const base = {
    ...usual,
    operators: operatorsOpenTo(
      { ...usual, operators: operatorsOpenTo(usual, known ?? { operators: null }) },
      { operators: readyMade },
    ),
  };
  const reason = 'The starting workflow.';
  const proposal: Proposal = startFrom
    ? { workflow: await ownWorkflow(context, startFrom, base), change: 'Your own workflow', reason }
    : prompt
      ? { workflow: fromPrompt(context, prompt, base), change: 'Your own prompt', reason }
      : { workflow: usual, change: sketch?.title ?? 'Solve in one step', reason };
  const origin = (startFrom ?? prompt) ? { byHand: true as const } : sketch && { title: sketch.title };
  const events: RunEvent[] = [
    {
      type: 'proposed',
      id: 0,
      round: 0,
      parents: [],
      pool: [],
      refusals: [],
      proposal,
      ...origin,
      calls: [],
    },
    ...(known ? [{ type: 'extracted' as const, ...known }] : []),
  ];
  return { start: proposal.workflow, events };
}
