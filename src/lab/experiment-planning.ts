import { isFault, messageOf } from '../core/fault';
import { newRunId } from '../core/run/run';
import type { Cell, Experiment } from '../experiments/experiment';
import { cellsOf, type PlannedTask } from '../experiments/plan';
import { idOfSpec, type Spec } from '../experiments/spec';
import { planRun } from './run-planning';
import { loadSplits, taskNamed, type Workbench } from './workbench';

/** The user's own workflow or operators can only be judged by running them in the sandbox. */
async function withCodeChecked(bench: Workbench, cell: Cell, signal: AbortSignal): Promise<Cell> {
  if (cell.leftOut || !(cell.settings.startFrom ?? cell.settings.operators)) return cell;
  try {
    await planRun(bench, cell.settings, signal);
    return cell;
  } catch (error) {
    if (isFault(error) || signal.aborted) throw error;
    return { ...cell, leftOut: messageOf(error) };
  }
}

/** Fetches every task's data and checks every run, so that nothing is found unfit hours into the queue. */
export async function planExperiment(bench: Workbench, spec: Spec, signal: AbortSignal): Promise<Experiment> {
  const tasks: PlannedTask[] = [];
  for (const task of await Promise.all(spec.tasks.map((id) => taskNamed(bench, id)))) {
    tasks.push({ task, splits: await loadSplits(bench, task, signal) });
  }
  const cells: Cell[] = [];
  for (const cell of cellsOf(spec, tasks, newRunId())) cells.push(await withCodeChecked(bench, cell, signal));
  const createdAt = new Date().toISOString();
  return { id: idOfSpec(spec), createdAt, spec, status: 'planned', cells, findings: {}, spent: {} };
}
