import type { RunSettings } from './settings';

/** For work that only runs a workflow, so that another role's server, key or price has no bearing on it. */
export function executorOnly(settings: RunSettings): RunSettings {
  return { ...settings, optimizer: settings.model, extractor: settings.model, judge: undefined };
}
