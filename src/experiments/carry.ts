import { lacksOperators } from '../core/methods/catalogue';
import type { Settings } from '../core/settings/settings';
import type { Cell, Experiment } from './experiment';

export const noSource = (part: string): string => `The run that it takes its ${part} from is left out.`;

/** A cell's settings with what it takes from an earlier run. Throws the reason when that run has nothing to give. */
export function settingsToRun({ settings, takes }: Cell, { cells, findings }: Experiment): Settings {
  if (!takes) return settings;
  const source = cells.find(({ runId }) => runId === takes.runId);
  const found = findings[takes.runId];
  if (!source || !found) throw new Error(noSource(takes.part));
  if (lacksOperators(source.settings, found.operators))
    throw new Error(`No operator was extracted on ${source.taskName}.`);
  if (takes.part === 'workflow') return { ...settings, prompt: undefined, startFrom: found.workflow };
  const { name: extractor } = source.settings.extractor ?? source.settings.model;
  return {
    ...settings,
    operators: found.operators,
    operatorsFrom: { task: source.task, name: source.taskName, extractor },
  };
}
