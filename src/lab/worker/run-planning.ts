import { feasibleSettings } from '../../core/forecast/feasibility';
import { planOfRun, type RunPlan } from '../../core/forecast/plan';
import { parseSettings, searches } from '../../core/methods/catalogue';
import { opening } from '../../core/methods/opening';
import { divide } from '../../core/settings/division';
import { hasControls, type Settings } from '../../core/settings/settings';
import { amongTest, rowsBehind, rowsQuoted, withItsParts } from './provenance';
import { loadTask, type Workbench } from './workbench';
import { withDefaultsThatFit } from '../../core/forecast/sizing';
import { nearnessOnHand } from './embeddings';

/** The dry run. It refuses whatever a start would, bad code too, and calls no model. */
export async function planRun(bench: Workbench, input: Settings, signal: AbortSignal): Promise<RunPlan> {
  const given = parseSettings(input);
  const { task, splits } = await loadTask(bench, given.task, signal);
  const { shapedBy: stated, ...wanted } = withDefaultsThatFit(given, task);
  wanted.startFrom &&= await withItsParts(bench, wanted.startFrom, wanted);
  if (task.judged) wanted.judge ??= wanted.model;
  else delete wanted.judge;
  const behind = await rowsBehind(bench, { ...wanted, shapedBy: stated }, signal);
  const shapedBy = amongTest([...behind, ...rowsQuoted(wanted, splits)], splits);
  const settings = feasibleSettings({ ...wanted, ...(shapedBy.length > 0 && { shapedBy }) }, task, splits);
  if (task.labels && (searches(settings) || hasControls(settings) || settings.startFrom))
    settings.nearness ??= await nearnessOnHand(bench, signal);
  const { validation } = divide(splits, settings);
  const { sandbox } = bench;
  const { start } = await opening({ settings, task, validation, sandbox, signal });
  return planOfRun(settings, task, start);
}
