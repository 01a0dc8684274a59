import { methodOf, withDefaults } from '../methods/catalogue';
import type { Cost, Spend } from '../settings/cost';
import { fittedSizes } from '../settings/division';
import { measures, ROLES, type Role, type RunSettings, type Settings } from '../settings/settings';
import { sum } from '../statistics';
import type { Splits, TaskBrief } from '../task';
import { expectedSpend } from './estimate';
import { topOf } from './forecast';
import { brokenCap } from '../settings/caps';

/** In tokens a second, for one call at a time. */
export interface Speed {
  prefillPerSecond: number;
  decodePerSecond: number;
  /** The same with more calls at once, from few to many, where that was measured. */
  batches?: readonly BatchSpeed[];
}

/** Over all the calls together. */
export interface BatchSpeed extends Omit<Speed, 'batches'> {
  calls: number;
}

/** A search does not keep a batch full: a race waits at the end of a block, and a round for its longest reply. */
const TYPICAL_CALLS_AT_ONCE = 8;

/** The executor's calls come many at a time. The optimizer's and the extractor's mostly come singly. */
export function speedOf(role: Role, speed: Speed, { concurrency }: Pick<RunSettings, 'concurrency'>): Speed {
  const atOnce = role === 'executor' ? Math.min(concurrency, TYPICAL_CALLS_AT_ONCE) : 1;
  return speed.batches?.findLast(({ calls }) => calls <= atOnce) ?? speed;
}

/** A role that has no speed of its own is taken to have the executor's model. */
export type Speeds = { executor: Speed } & Partial<Record<Role, Speed>>;

export function minutesOfRun(spend: Spend, speeds: Speeds, settings: RunSettings): number {
  return sum(
    ROLES.map((role) => minutesFor(spend[role], speedOf(role, speeds[role] ?? speeds.executor, settings))),
  );
}

export function minutesFor(cost: Cost, speed: Speed): number {
  return (cost.promptTokens / speed.prefillPerSecond + cost.generatedTokens / speed.decodePerSecond) / 60;
}

export type Patience = { minutes: number; speed: Speed } | { dollars: number };
export type Size = Pick<RunSettings, 'rounds' | 'validationSize' | 'confirmSize' | 'testSize'>;

/** From the smallest run that still shows the method up to the published size, in steps of about 10%. */
function* sizes({ rounds, validationSize, confirmSize }: RunSettings): Generator<Size> {
  for (let scale = 0.19; scale < 25; scale *= 1.06) {
    yield {
      rounds: Math.min(20, Math.round(rounds * Math.sqrt(Math.max(0.375, scale)))),
      validationSize: Math.min(160, Math.round(Math.max(32, validationSize) * scale)),
      confirmSize: scale < 0.375 ? 0 : Math.min(96, Math.round(Math.max(16, confirmSize) * scale)),
      testSize: Math.round(120 * Math.min(scale, scale ** 1.5)),
    };
  }
}

/** The largest run expected to fit the time, or sure to fit the money. `fits` is false when even the smallest does not. */
export function sizeFor(
  settings: RunSettings,
  available: Record<keyof Splits, number>,
  patience: Patience,
): { size: Size; fits: boolean } {
  const options = [...sizes(settings)].map((offered) => {
    const wanted = { ...settings, ...offered, ...methodOf(settings).fixed };
    const { validationSize, confirmSize, testSize } = fittedSizes(wanted, available);
    const size = { rounds: wanted.rounds, validationSize, confirmSize, testSize };
    const sized = { ...settings, ...size };
    const fits =
      'minutes' in patience
        ? minutesOfRun(expectedSpend(sized), { executor: patience.speed }, settings) <= patience.minutes
        : (topOf({ settings: sized, imported: false }).dollars ?? 0) <= patience.dollars;
    return { size, fits };
  });
  return options.reduce((best, option) => (option.fits ? option : best));
}

type Sized = Pick<TaskBrief, 'labels'> & { sizes: { validation: number } };

/**
 * The defaults on a task. A model adds a few points to a classifier, which 32 problems cannot show, and a call for a
 * label is short. So `quick` measures a classification on a fifth of its labelled rows.
 */
export function withDefaultsOn(given: Settings, task?: Sized): RunSettings {
  const usual = withDefaults(given);
  if (!task?.labels || usual.preset !== 'quick' || !measures(usual) || given.validationSize) return usual;
  const rows = Math.min(usual.labelledRows ?? 0, task.sizes.validation);
  return {
    ...usual,
    validationSize: Math.max(usual.validationSize, Math.round(rows / 5)),
    confirmSize: given.confirmSize ?? Math.max(usual.confirmSize, Math.round(rows / 15)),
  };
}

/** Each is tried in turn for what the user has left to the preset. */
const LEANER: Partial<Settings>[] = [
  { testSize: 48 },
  { validationSize: 16, testSize: 24 },
  { validationSize: 16, testSize: 24, proposer: 'guided' },
];

/** Under a cap, `quick` gives up size, and at last measuring, until the run is expected to fit. What was given stands. */
export function withDefaultsThatFit(given: Settings, task?: Sized): RunSettings {
  const stated = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  let settings = withDefaultsOn(given, task);
  for (const { proposer, ...sizes } of settings.preset === 'quick' ? LEANER : []) {
    if (!brokenCap(settings, expectedSpend(settings))) break;
    const unmeasured = proposer && settings.proposer === 'measured' && { proposer };
    settings = withDefaults({ ...given, ...sizes, ...unmeasured, ...stated });
  }
  return settings;
}
