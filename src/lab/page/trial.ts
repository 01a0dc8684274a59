import { z } from 'zod';
import { messageOf } from '../../core/fault';
import { costOfProblems, trialCapReached } from '../../core/forecast/forecast';
import { newRunId } from '../../core/log/run';
import { parseWith } from '../../core/parse';
import { unflawed } from '../../core/rollout/flaw';
import type { Solution } from '../../core/rollout/solve-alone';
import { NO_COST, tokensOf } from '../../core/settings/cost';
import { formatRoughly } from '../../core/words';
import type { GivenProblem } from '../../tasks/own/rows';
import type { Edit, Keys, LabService, OpenedTrial } from '../api';

export interface TrialPlan {
  runId: string;
  edit: Edit;
  keys: Keys;
  signal?: AbortSignal;
  /** The cap on all of it. Without one, only a model in the browser is uncapped. */
  tokens?: number;
  /** Refuses to begin unless every input is expected to fit the cap. */
  wholly?: boolean;
}

const textOf = (given: GivenProblem): string =>
  typeof given === 'string' ? given : Object.values(given).join('\n');

function checkFit({ cost, cap }: OpenedTrial, inputs: readonly GivenProblem[]): void {
  const expected = tokensOf(costOfProblems(cost, inputs.map(textOf)));
  if (cap === undefined || expected <= cap) return;
  throw new Error(
    `These problems would take about ${formatRoughly(expected)} tokens, and the cap is ${cap.toLocaleString('en')}. Give a higher one as { tokens }, or fewer problems.`,
  );
}

/** Solves each input, as many at once as the run did, and reports each as it ends, so that a failure loses none. */
export async function solveEach(
  service: LabService,
  { runId, edit, keys, signal, tokens, wholly }: TrialPlan,
  inputs: readonly GivenProblem[],
  onSolved: (solution: Solution, place: number) => void,
): Promise<void> {
  const trial = newRunId();
  const close = (): void => void service.closeTrial(trial);
  signal?.addEventListener('abort', close);
  try {
    const opened = unflawed(await service.openTrial(trial, runId, edit, keys, tokens));
    if (wholly) checkFit(opened, inputs);
    const waiting = inputs.entries();
    const failures: unknown[] = [];
    const lanes = Array.from({ length: opened.concurrency }, async () => {
      for (const [place, input] of waiting) {
        if (failures.length === 0) onSolved(await service.solve(trial, input), place);
      }
    });
    // The other lanes may hold answers that are paid for.
    await Promise.all(lanes.map((lane) => lane.catch((error: unknown) => failures.push(error))));
    if (failures.length > 0) throw failures[0];
  } finally {
    signal?.removeEventListener('abort', close);
    close();
  }
}

const problemSchema = z
  .union([z.string(), z.record(z.string(), z.string())], {
    error: 'must be text, or an object with a text for each column',
  })
  .refine((given) => /\S/.test(textOf(given)), 'must not be empty');

/** Every answer, in order. At the cap, what has been paid for is kept and the rest say why they have none. */
export async function predict(
  service: LabService,
  plan: TrialPlan,
  given: GivenProblem[],
): Promise<Solution[]> {
  const inputs = parseWith(z.array(problemSchema), given, 'problems');
  await service.checkConsent(plan.runId);
  const trouble = trialCapReached(plan.tokens);
  const solutions = inputs.map((): Solution => ({
    answer: null,
    value: null,
    output: '',
    confidence: null,
    trouble,
    cost: NO_COST,
    steps: [],
  }));
  await solveEach(
    service,
    { ...plan, wholly: true },
    inputs,
    (solution, place) => (solutions[place] = solution),
  ).catch((error: unknown) => {
    if (messageOf(error) !== trouble) throw error;
  });
  return solutions;
}
