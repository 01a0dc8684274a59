import { Refusal } from '../replies/refusal';
import { wordsIn } from '../replies/text';
import { toolOf, type Surroundings } from '../rollout/context';
import { NO_CALL, trialOf } from '../rollout/dry-run';
import { refuseLeakage } from '../workflow/leakage';
import { SOLVE, type Operator } from '../workflow/operator';
import { workflowOf } from '../workflow/print';
import { checkModule } from '../workflow/static-checks';

/** The word after a number is nearly always a thing in the problem. These are not, nor are the shortest words. */
const COUNTED_THING =
  /\d (?!times|percent|fewer|other|equal|different|after|before|while|which|steps|numbers)([a-z]{5,})/g;

/** A small model writes "add up the stickers" where it should write "add up the amounts". */
function refuseParticulars(prompt: string, { validation }: Surroundings): void {
  const counted = validation.cases.flatMap(({ input }) =>
    [...input.matchAll(COUNTED_THING)].map((match) => match[1]),
  );
  const particular = wordsIn(prompt).find((word) => counted.includes(word));
  if (particular)
    throw new Refusal(`It mentions "${particular}", which only some problems have. Make it general.`);
}

/** Parses an operator's code and runs it against a stand-in model. Refuses it, or says what it asked and used.
 * The user's own may be plain code, or make several calls. */
export async function reflect(
  context: Surroundings,
  name: string,
  code: string,
  { usersOwn = false } = {},
): Promise<{ prompt: string; tool: Operator['tool'] }> {
  checkModule(code);
  refuseLeakage(code, context.validation);
  const alone = workflowOf([{ kind: 'call', operator: name }], [{ ...SOLVE, name, code }]);
  const { asks, tools } = await trialOf(context, alone);
  const prompt = asks[0]?.instruction ?? '';
  if (!usersOwn && asks.length === 0 && !tools.includes('runTests')) throw new Refusal(NO_CALL);
  if (!usersOwn && asks.length > 1)
    throw new Refusal('An operator calls the model once, with no loop or branch.');
  if (!usersOwn && asks[0]?.prompt) throw new Refusal('Use ask, and not send.');
  if ((!usersOwn || (asks[0] && !asks[0].prompt)) && !/\p{L}/u.test(prompt))
    throw new Refusal('The instruction is empty. Say in a sentence what the step does.');
  // Only sums have things that are counted.
  if (context.settings.proposer !== 'rewrite' && context.task.tools.includes('runJs'))
    refuseParticulars(prompt, context);
  const forbidden = tools.find((tool) => tool !== toolOf(context));
  if (forbidden) throw new Refusal(`The tool ${forbidden} is not allowed here. Use ask alone.`);
  return { prompt, tool: tools[0] ?? null };
}
