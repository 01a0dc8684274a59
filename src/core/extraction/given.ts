import type { EventOf } from '../log/events';
import { Refusal } from '../replies/refusal';
import type { Surroundings } from '../rollout/context';
import type { GivenOperator } from '../settings/settings';
import type { Operator } from '../workflow/operator';
import { reflect } from './reflection';

/** Takes the place of extraction: a set from elsewhere meets reflection, on this task, with no repair. */
export async function checkGivenOperators(
  context: Surroundings,
  given: readonly GivenOperator[],
): Promise<Required<Omit<EventOf<'extracted'>, 'type'>>> {
  const operators: Operator[] = [];
  const unfit = [];
  for (const [i, { name, code, instruction }] of given.entries()) {
    try {
      const { prompt, tool } = await reflect(context, name, code, { usersOwn: true });
      const id = `given/${i}`;
      operators.push({ id, name, instruction: instruction || prompt, tool, code, sources: [], cases: [] });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      unfit.push({ operator: name, error: error.message });
    }
  }
  return { operators, unfit };
}
