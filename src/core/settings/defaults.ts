import { runsInBrowser, withoutKey, type ModelChoice } from './model-choice';
import { presetFor, type PresetName } from './presets';
import { defaultConcurrency, measures, type RunSettings, type Settings } from './settings';

/** What a method changes in the settings. */
export interface Leanings {
  /** Laid over the preset, and under what the user gives. */
  defaults?(preset: PresetName): Partial<RunSettings>;
  /** Laid over what the user gives, so that one set of sizes can be handed to every method. */
  fixed?: Partial<RunSettings>;
  /** Its search under the `measured` proposer. With none, that proposer is `guided`. */
  measured?: unknown;
}

/** Two to measure, and two for the optimizer, whose edits seldom gain much after that. */
const QUICK_MEASURED_ROUNDS = 4;

/** Applies the preset and the method, and drops the keys. Sizes may still exceed the task's splits. */
export function withPreset(settings: Settings, method: Leanings = {}): RunSettings {
  const given: Partial<Settings> = Object.fromEntries(
    Object.entries(settings).filter(([, value]) => value !== undefined),
  );
  const { task, model, optimizer = model, extractor = model, preset = 'quick' } = settings;
  const wanted =
    settings.proposer ??
    method.defaults?.(preset).proposer ??
    (preset === 'paper'
      ? 'rewrite'
      : !isLarge(optimizer)
        ? 'measured'
        : settings.prompt
          ? 'reflective'
          : 'rewrite');
  // Measuring would set the user's own workflow aside.
  const proposer = wanted === 'measured' && (!method.measured || settings.startFrom) ? 'guided' : wanted;
  const measuring = measures({ proposer }) && !!method.measured && !settings.startFrom;
  const defaults = {
    ...presetFor(preset, task),
    ...((measuring || settings.fallback) && { combining: true }),
    ...(proposer === 'measured' && preset === 'quick' && { rounds: QUICK_MEASURED_ROUNDS }),
    concurrency: defaultConcurrency(model),
    overlap: preset === 'paper' || runsInBrowser(model) ? 1 : 2,
    ...method.defaults?.(preset),
  };
  const validationSize = settings.validationSize ?? defaults.validationSize;
  return {
    ...defaults,
    confirmSize: Math.min(defaults.confirmSize, validationSize),
    cases: Math.min(defaults.cases, Math.max(validationSize, 2)),
    ...given,
    proposer,
    ...method.fixed,
    ...(settings.ablation === 'no-memory' && { memory: 'off' as const }),
    task,
    preset,
    model: withoutKey(model),
    optimizer: withoutKey(optimizer),
    extractor: withoutKey(extractor),
    ...(settings.fallback && { fallback: withoutKey(settings.fallback) }),
    ...(settings.judge && { judge: withoutKey(settings.judge) }),
  };
}

const LARGE_BILLIONS = 20;

/** Whether a model can be expected to write working code: a hosted one, unless its name gives a small size. */
export function isLarge(choice: ModelChoice): boolean {
  if (runsInBrowser(choice)) return false;
  const billions = /(?<![a-z\d.])(\d+(?:\.\d+)?)b\b/i.exec(choice.name)?.[1];
  return billions ? Number(billions) >= LARGE_BILLIONS : choice.kind !== 'openai-compatible';
}
