import { hashOf } from '../hash';
import { RunLog } from '../log/log';
import type { Trace, TraceStep } from '../log/trace';
import type { Model } from '../model/model';
import { withoutThinking } from '../replies/text';
import type { Cost } from '../settings/cost';
import type { Role } from '../settings/settings';
import type { Problem, TaskBrief } from '../task';
import { describeOutcome } from '../workflow/outcome';
import type { Workflow } from '../workflow/workflow';
import type { RunContext, Surroundings } from './context';
import { rollOut } from './rollout';

export interface Solution {
  /** The answer in `output`, as the model wrote it. Null when there is none. */
  answer: string | null;
  /** The same in the form in which answers are compared, such as 1200 for "1,200". */
  value: string | null;
  output: string;
  /** From 0 to 1, by agreement or log-probabilities. Null where the workflow has neither. */
  confidence: number | null;
  /** Why there is no answer, or why it is in doubt. */
  trouble?: string;
  cost: Cost;
  steps: TraceStep[];
}

/** The models that a workflow can call. */
export type Solvers = { executor: Model; fallback?: Model };

/** A context that stores nothing. */
function scratchContext(surroundings: Surroundings, { executor, fallback }: Solvers): RunContext {
  const modelOf = (role: Role): Model => (role === 'fallback' && fallback) || executor;
  const traces: Trace[] = [];
  return {
    ...surroundings,
    log: new RunLog([], {
      append: (_, trace) => trace && traces.push(trace),
      trace: async () => traces.at(-1),
    }),
    journal: {
      contextTokens: (role) => modelOf(role).contextTokens,
      complete: async (role, request, signal) => ({
        key: '',
        reply: await modelOf(role).complete(request, signal),
      }),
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

/** `answerOf` gives the normal form, so where a workflow hands that on, the reply that it came from has the wording. */
function writtenAnswer(
  { task, settings }: Surroundings,
  workflow: Workflow,
  input: string,
  output: string,
  steps: readonly TraceStep[],
): string | undefined {
  const read = (text: string) => task.scorers[settings.scorer].extract(text, input);
  const answer = read(output);
  const isHandedOn = answer?.written === answer?.value && /\banswerOf\s*\(/.test(workflow.code);
  const replies = isHandedOn
    ? steps.flatMap((step) => (step.kind === 'call' ? read(withoutThinking(step.reply.text)) : []))
    : [];
  return (replies.findLast((reply) => reply?.value === answer?.value) ?? answer)?.written;
}

/**
 * One rollout on a problem with no known answer, by the very code that scored the workflow. The lab and an exported
 * module both come here, so they send the same requests.
 */
export async function solveAlone(
  surroundings: Surroundings,
  models: Solvers,
  workflow: Workflow,
  given: Pick<Problem, 'input' | 'cells' | 'tests' | 'environment'>,
): Promise<Solution> {
  const settings = { ...surroundings.settings, reuse: true, combining: true };
  const context = scratchContext({ ...surroundings, settings, task: unscored(surroundings.task) }, models);
  const problem = { ...given, id: hashOf(given.input), answer: '', solution: '' };
  const name = { part: 'test', entrant: 0, problem: 0, pass: 0 } as const;
  const rollout = await rollOut(context, name, workflow, problem);
  const trace = await context.log.traceOf(rollout);
  const { outcome, cost } = rollout;
  const sound = outcome.kind === 'scored' && !outcome.truncated;
  const [output, steps] = [trace?.rollout?.output ?? '', trace?.steps ?? []];
  const value = outcome.kind === 'scored' ? outcome.extracted : null;
  return {
    answer: value && (writtenAnswer(surroundings, workflow, given.input, output, steps) ?? value),
    value,
    output,
    confidence: value === null ? null : (rollout.certainty?.confidence ?? null),
    ...(!sound && { trouble: `The workflow ${describeOutcome(outcome)}.` }),
    cost,
    steps,
  };
}
