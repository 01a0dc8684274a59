import { Refusal } from '../replies/refusal';
import type { RunContext } from '../run/context';
import { execute } from './execute';
import { describeOutcome } from './outcome';
import { programOf } from './program';
import type { Ask } from './step-prompt';
import type { Workflow } from './workflow';

const PROBLEM = 'A box holds 6 rows of 7 tiles. How many tiles is that?';

/** Runs a workflow against a stand-in model, at no cost. Refuses one that fails, and otherwise says what it did. */
export async function dryRun(
  context: RunContext,
  workflow: Workflow,
): Promise<{ asks: Ask[]; toolCalls: number }> {
  const { sandbox, task, settings, signal } = context;
  const answer = { value: `6 * 7 = 42, which is correct. ${task.stateAnswer('42')}` };
  const did = { asks: [] as Ask[], toolCalls: 0 };
  const scorer = task.scorers[settings.scorer];
  const executed = await execute(
    {
      sandbox,
      program: programOf(workflow),
      problem: PROBLEM,
      seed: 1,
      scorer,
      maxCalls: task.maxCalls,
      signal,
    },
    {
      async ask(ask) {
        did.asks.push(ask);
        return answer;
      },
      async runJs() {
        did.toolCalls++;
        return answer;
      },
    },
  );
  if (executed.kind !== 'returned')
    throw new Refusal(`In a trial run the code ${describeOutcome(executed)}.`);
  if (did.asks.length === 0) throw new Refusal('In a trial run the code never called the model. It must.');
  if (!executed.output.trim() || executed.output === '{}') {
    throw new Refusal(
      'In a trial run the code returned nothing. Await each call and return the last output.',
    );
  }
  return did;
}
