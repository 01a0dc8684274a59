import { hashOf } from '../hash';
import type { Model } from '../model';
import type { RunContext } from '../run/context';
import type { Cost } from '../run/cost';
import { RunLog } from '../run/log';
import type { Trace, TraceStep } from '../run/trace';
import type { Problem, TaskBrief } from '../task';
import { describeOutcome } from '../workflow/outcome';
import { programOf } from '../workflow/program';
import { rollOut } from '../workflow/rollout';
import type { Workflow } from '../workflow/workflow';

/** What a workflow needs from its run, in order to work outside it. */
export type Surroundings = Pick<RunContext, 'settings' | 'task' | 'validation' | 'sandbox' | 'signal'>;

export interface Solution {
  /** As the task's scorer reads it from `output`. Null when there is none. */
  answer: string | null;
  output: string;
  /** Why there is no answer, or why it is in doubt. */
  trouble?: string;
  cost: Cost;
  steps: TraceStep[];
}

/** A context that stores nothing. With no model it serves for checks, which run against a stand-in. */
export function scratchContext(surroundings: Surroundings, model?: Model): RunContext {
  const traces: Trace[] = [];
  const needed = (): Model => {
    if (!model) throw new RangeError('A check may not call a model.');
    return model;
  };
  return {
    ...surroundings,
    log: new RunLog([], {
      append: (_, trace) => trace && traces.push(trace),
      trace: async () => traces.at(-1),
    }),
    journal: {
      contextTokens: () => needed().contextTokens,
      complete: async (_, request, signal) => ({ key: '', reply: await needed().complete(request, signal) }),
    },
    inTurn: (rollout) => rollout(),
    activeMs: () => 0,
  };
}

function unscored(task: TaskBrief): TaskBrief {
  const { paper, corrected } = task.scorers;
  const score = (): number => 0;
  return { ...task, scorers: { paper: { ...paper, score }, corrected: { ...corrected, score } } };
}

/**
 * One rollout on a problem with no known answer, by the very code that scored the workflow. The lab and an exported
 * module both come here, so they send the same requests.
 */
export async function solveAlone(
  surroundings: Surroundings,
  model: Model,
  workflow: Workflow,
  given: Pick<Problem, 'input' | 'tests' | 'environment'>,
): Promise<Solution> {
  const settings = { ...surroundings.settings, reuse: true };
  const context = scratchContext({ ...surroundings, settings, task: unscored(surroundings.task) }, model);
  const problem = { ...given, id: hashOf(given.input), answer: '', solution: '' };
  const name = { part: 'test', entrant: 0, problem: 0, pass: 0 } as const;
  const rollout = await rollOut(context, name, programOf(workflow), problem);
  const trace = await context.log.traceOf(rollout);
  const { outcome, cost } = rollout;
  const sound = outcome.kind === 'scored' && !outcome.truncated;
  return {
    answer: outcome.kind === 'scored' ? outcome.extracted : null,
    output: trace?.rollout?.output ?? '',
    ...(!sound && { trouble: `The workflow ${describeOutcome(outcome)}.` }),
    cost,
    steps: trace?.steps ?? [],
  };
}
