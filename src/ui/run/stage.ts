import type { Run } from '../../core/run/run';
import { phaseOf, type Phase } from '../../core/run/summary';
import type { RunView } from '../../core/run/view';

export const STAGES = ['Operators', 'Search', 'Results'] as const;
export type Stage = (typeof STAGES)[number];

export const STAGE_OF: Record<Phase, Stage> = {
  operators: 'Operators',
  search: 'Search',
  confirmation: 'Search',
  test: 'Results',
  done: 'Results',
};

/** Nothing is left to resume. Such a run is stopped, not finished, when its optimizer gave no usable edit. */
export function isOver(run: Run, view: RunView): boolean {
  return run.status === 'finished' || (run.status !== 'running' && phaseOf(run.settings, view) === 'done');
}
