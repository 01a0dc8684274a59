import type { Run } from '../../core/log/run';
import type { RunView } from '../../core/log/view';
import { resultOf, type Result } from '../../core/results/result';
import type { RunSettings } from '../../core/settings/settings';
import { summaryOf, type Summary } from '../../core/summary/summary';

export interface Compared {
  run: Run;
  view: RunView;
  summary: Summary;
  result: Result | null;
}

export function compared(run: Run, view: RunView): Compared {
  return { run, view, summary: summaryOf(run, view), result: resultOf(view) };
}

function textOf(settings: RunSettings, name: keyof RunSettings): string {
  const value = settings[name];
  if (value === undefined) return 'not set';
  if (name === 'startFrom') return settings.startFrom?.code ?? '';
  if (name === 'myTools') return (settings.myTools ?? []).map((tool) => tool.name).join(', ');
  if (name === 'shapedBy') return `${settings.shapedBy?.length} left out of the test`;
  if (typeof value !== 'object') return String(value);
  if (name === 'operators') return (settings.operators ?? []).map((operator) => operator.name).join(', ');
  const parts = Object.entries(value).filter(([, part]) => part !== undefined);
  return (
    parts
      .map(([key, part]) => `${key} ${typeof part === 'object' ? JSON.stringify(part) : part}`)
      .sort()
      .join(', ') || 'none'
  );
}

/** Each setting that is not the same in all, with its value in each. */
export function differingSettings(runs: readonly Run[]): [string, ...string[]][] {
  const names = [...new Set(runs.flatMap(({ settings }) => Object.keys(settings)))] as (keyof RunSettings)[];
  return names.flatMap((name) => {
    const values = runs.map(({ settings }) => textOf(settings, name));
    return new Set(values).size > 1 ? [[name, ...values]] : [];
  });
}
