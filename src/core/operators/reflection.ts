import { Refusal } from '../replies/refusal';
import { wordsIn } from '../replies/text';
import type { RunContext } from '../run/context';
import { dryRun } from '../workflow/dry-run';
import { refuseLeakage } from '../workflow/leakage';
import { workflowOf } from '../workflow/print';
import { checkModule } from '../workflow/static-checks';
import { SOLVE, type Operator } from './operator';

export function toolsAllowed({ settings, task }: RunContext): boolean {
  return settings.tools && task.tools.includes('runJs');
}

/** The word after a number is nearly always a thing in the problem. These are not, nor are the shortest words. */
const COUNTED_THING =
  /\d (?!times|percent|fewer|other|equal|different|after|before|while|which|steps|numbers)([a-z]{5,})/g;

/** A small model writes "add up the stickers" where it should write "add up the amounts". */
function refuseParticulars(prompt: string, { validation }: RunContext): void {
  const counted = validation.cases.flatMap(({ input }) =>
    [...input.matchAll(COUNTED_THING)].map((match) => match[1]),
  );
  const particular = wordsIn(prompt).find((word) => counted.includes(word));
  if (particular)
    throw new Refusal(`It mentions "${particular}", which only some problems have. Make it general.`);
}

/** Parses an operator's code and runs it against a stand-in model. Refuses it, or says what it asked and used. */
export async function reflect(
  context: RunContext,
  name: string,
  code: string,
): Promise<{ prompt: string; tool: Operator['tool'] }> {
  checkModule(code);
  refuseLeakage(code, context.validation);
  const alone = workflowOf([{ kind: 'call', operator: name }], [{ ...SOLVE, name, code }]);
  const { asks, toolCalls } = await dryRun(context, alone);
  const prompt = asks[0]?.instruction ?? '';
  if (asks.length > 1) throw new Refusal('An operator calls the model once, with no loop or branch.');
  if (!/\p{L}/u.test(prompt))
    throw new Refusal('The instruction is empty. Say in a sentence what the step does.');
  if (context.settings.proposer !== 'rewrite') refuseParticulars(prompt, context);
  if (toolCalls > 0 && !toolsAllowed(context)) throw new Refusal('No tool is allowed here. Use ask alone.');
  return { prompt, tool: toolCalls > 0 ? 'runJs' : null };
}
