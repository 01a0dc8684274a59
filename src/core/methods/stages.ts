import { PATH_STEPS, type RunSettings } from '../settings/settings';
import type { TaskBrief } from '../task';
import { plural } from '../words';
import { operatorsOf, searches, sketchOf, strategyOf } from './catalogue';

function operatorStage(settings: RunSettings, task: TaskBrief): string | null {
  const { operators, operatorsFrom, ablation, cases, paths, steps = PATH_STEPS } = settings;
  if (!searches(settings)) return null;
  if (operators) {
    const origin = operatorsFrom ? ` found on ${operatorsFrom.name ?? operatorsFrom.task}` : '';
    return `Start from ${plural(operators.length, 'operator')}${origin}.`;
  }
  const own = operatorsOf(settings, task);
  if (own?.length === 0) return null;
  if (own) return `Use the operators ${own.map(({ name }) => name).join(', ')}.`;
  const source = ablation === 'no-cases' ? 'the description of the task' : plural(cases, 'solved problem');
  if (ablation === 'no-deep-extraction') return `Extract operators from ${source}, by clustering alone.`;
  const unclustered = ablation === 'no-clustering' ? ', with no clustering' : '';
  return `Extract operators from ${source}, along ${plural(paths, 'path')} of ${plural(steps, 'step')}${unclustered}.`;
}

function searchStage(settings: RunSettings, start: string): string | null {
  const { validationSize, testOnly } = settings;
  const problems = plural(validationSize, 'problem');
  if (testOnly) return null;
  if (!searches(settings)) return `Score ${start} on ${problems}.`;
  return strategyOf(settings).describe(settings, problems);
}

/** What a run will do, one sentence for each stage. It needs fitted sizes. */
export function stagesOf(settings: RunSettings, task: TaskBrief): string[] {
  const start =
    sketchOf(settings)?.title ??
    (settings.prompt ? 'your prompt' : settings.startFrom ? 'your workflow' : 'the starting workflow');
  const confirms = searches(settings) && settings.confirmSize > 0;
  return [
    operatorStage(settings, task),
    searchStage(settings, start),
    confirms ? `Score the finalists on ${plural(settings.confirmSize, 'more problem')}.` : null,
    settings.shapedBy?.length
      ? `Leave ${plural(settings.shapedBy.length, 'row')} out of the test, for having shaped what the run starts from.`
      : null,
    `Test ${searches(settings) ? 'the winner' : start} on ${plural(settings.testSize, 'unseen problem')}.`,
  ].filter((stage) => stage !== null);
}
