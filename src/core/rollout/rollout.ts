import { seedOf } from '../hash';
import type { Entrant, Part, Rollout } from '../log/events';
import type { TraceStep } from '../log/trace';
import { withoutThinking } from '../replies/text';
import { costOfCall, NO_COST, sumCosts, type Cost } from '../settings/cost';
import type { Problem, Running } from '../task';
import type { Outcome } from '../workflow/outcome';
import type { Workflow } from '../workflow/workflow';
import { CallScope } from './call-scope';
import type { RunContext, Surroundings } from './context';
import { execute, type Executed } from './execute';
import { judged } from './judge';
import { programOf } from './program';
import { servicesFor } from './services';

export type RolloutName = Pick<Rollout, 'part' | 'entrant' | 'problem' | 'pass'>;

/** Runs a workflow on one problem and logs how it did, unless the log already says. */
export function rollOut(
  context: RunContext,
  name: RolloutName,
  workflow: Workflow,
  problem: Problem,
): Promise<Rollout> {
  const { settings, task, sandbox, log, signal } = context;
  const scorer = task.scorers[settings.scorer];
  return log.once({ type: 'rolled-out', ...name }, signal, () =>
    context.inTurn(async () => {
      signal.throwIfAborted();
      // A draw is the sample that a vote would get on the first pass, so that the vote later finds it in the journal.
      const [pass, draw] = name.part === 'draw' ? [0, name.pass] : [name.pass, 0];
      const scopeName = [problem.id, pass, settings.reuse ? null : name.entrant];
      const scope = new CallScope(context, 'executor', scopeName, draw);
      const seed = seedOf(settings.seed, scopeName);
      const executed = await execute(
        {
          sandbox,
          program: programOf(workflow),
          problem: problem.input,
          seed,
          scorer,
          stateAnswer: task.stateAnswer,
          maxCalls: task.maxCalls,
          signal,
        },
        await servicesFor(context, scope, workflow, {
          input: problem.input,
          cells: problem.cells,
          tests: problem.tests?.public,
          game: problem.environment?.(),
        }),
      );
      const { steps, calls } = await scope.close();
      const returned = executed.kind === 'returned' ? executed.output : '';
      const certainty = executed.kind === 'returned' ? executed.certainty : undefined;
      const output = problem.environment ? transcriptOf(steps) : returned;
      // Named by the problem alone, so that one answer gets one verdict, whichever workflow gave it.
      const court = new CallScope(context, 'judge', ['judge', problem.id]);
      const outcome = problem.environment
        ? outcomeOfGame(executed, steps)
        : await outcomeOf(executed, steps, problem, { ...context, judge: (matter) => judged(court, matter) });
      const judging = await court.close();
      return {
        outcome,
        cost: sumCosts(steps.map(costOfStep)),
        // Only the search blends chances.
        ...(certainty?.confidence !== undefined && {
          certainty: name.part === 'test' ? { confidence: certainty.confidence } : certainty,
        }),
        calls: [...calls, ...judging.calls],
        trace: {
          steps: [...steps, ...judging.steps],
          rollout: { problem: problem.input, expected: problem.answer, output },
        },
      };
    }),
  );
}

function costOfStep(step: TraceStep): Cost {
  if (step.kind !== 'call') return NO_COST;
  const cost = costOfCall(step.reply);
  return step.fallback ? { ...cost, fallback: cost } : cost;
}

async function outcomeOf(
  executed: Executed,
  steps: readonly TraceStep[],
  problem: Problem,
  { task, settings, sandbox, signal, judge }: Surroundings & Running,
): Promise<Outcome> {
  const scorer = task.scorers[settings.scorer];
  if (executed.kind !== 'returned') return executed;
  const { output } = executed;
  const answer = scorer.extract(output, problem.input);
  if (!answer) return { kind: 'no-answer' };
  const truncated = steps.some((step) => {
    const cutOff = step.kind === 'call' && step.reply.finish !== 'stop' && withoutThinking(step.reply.text);
    // An operator may have added a tool's report to the reply.
    return cutOff && output.startsWith(cutOff);
  });
  const score = await scorer.score(output, problem, { sandbox, signal, judge });
  return { kind: 'scored', score, extracted: answer.value, marked: answer.marked, truncated };
}

function transcriptOf(steps: readonly TraceStep[]): string {
  return steps
    .flatMap((step) => (step.kind === 'act' ? `> ${step.command}\n${step.observation}` : []))
    .join('\n');
}

/** A win stands, whatever the workflow does afterwards. */
function outcomeOfGame(executed: Executed, steps: readonly TraceStep[]): Outcome {
  const won = steps.some((step) => step.kind === 'act' && step.won);
  if (!won && executed.kind !== 'returned') return executed;
  return {
    kind: 'scored',
    score: Number(won),
    extracted: won ? 'won' : 'not won',
    marked: true,
    truncated: false,
  };
}

export interface Entry {
  part: Part;
  entrant: Entrant;
  workflow: Workflow;
  passes: number;
}

/** Every pass of each problem. The first of `problems` has the place `first` in its part. */
export function rollOutAll(
  context: RunContext,
  { part, entrant, workflow, passes }: Entry,
  problems: readonly Problem[],
  first = 0,
): Promise<Rollout[]> {
  return Promise.all(
    problems.flatMap((problem, i) =>
      Array.from({ length: passes }, (_, pass) =>
        rollOut(context, { part, entrant, problem: first + i, pass }, workflow, problem),
      ),
    ),
  );
}
