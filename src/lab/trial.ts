import type { Solution } from '../core/hands-on/solve-alone';
import { newRunId } from '../core/run/run';
import { unflawed } from '../core/hands-on/flaw';
import type { Edit } from './hands-on-service';
import type { Keys, LabService } from './service-api';

export interface TrialPlan {
  runId: string;
  edit: Edit;
  keys: Keys;
  signal?: AbortSignal;
}

/** Solves each input, as many at once as the run did, and reports each as it ends, so that a failure loses none. */
export async function solveEach(
  service: LabService,
  { runId, edit, keys, signal }: TrialPlan,
  inputs: readonly string[],
  onSolved: (solution: Solution, place: number) => void,
): Promise<void> {
  const trial = newRunId();
  const close = (): void => void service.closeTrial(trial);
  signal?.addEventListener('abort', close);
  try {
    const { concurrency } = unflawed(await service.openTrial(trial, runId, edit, keys));
    const waiting = inputs.entries();
    const lanes = Array.from({ length: concurrency }, async () => {
      for (const [place, input] of waiting) onSolved(await service.solve(trial, input), place);
    });
    await Promise.all(lanes);
  } finally {
    signal?.removeEventListener('abort', close);
    close();
  }
}
