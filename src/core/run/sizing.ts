import { METHODS } from '../methods/catalogue';
import type { Splits } from '../task';
import { dollarsOf, totalOf, type Cost } from './cost';
import { fittedSizes } from './division';
import { expectedSpend } from './estimate';
import type { RunSettings } from './settings';

export interface Speed {
  prefillPerSecond: number;
  decodePerSecond: number;
}

export function minutesFor(cost: Cost, speed: Speed): number {
  return (cost.promptTokens / speed.prefillPerSecond + cost.generatedTokens / speed.decodePerSecond) / 60;
}

export type Patience = { minutes: number; speed: Speed } | { dollars: number };
export type Size = Pick<RunSettings, 'rounds' | 'validationSize' | 'confirmSize' | 'testSize'>;

/** From the smallest run that still shows the method up to the published size, in steps of about 10%. */
function* sizes(): Generator<Size> {
  for (let scale = 0.375; scale < 50; scale *= 1.06) {
    yield {
      rounds: Math.min(20, Math.round(6 * Math.sqrt(scale))),
      validationSize: Math.min(160, Math.round(16 * scale)),
      confirmSize: scale < 0.75 ? 0 : Math.min(96, Math.round(12 * scale)),
      testSize: Math.round(24 * scale),
    };
  }
}

/** The largest run expected to fit the time or the money. `fits` is false when even the smallest does not. */
export function sizeFor(
  settings: RunSettings,
  available: Record<keyof Splits, number>,
  patience: Patience,
): { size: Size; fits: boolean } {
  const options = [...sizes()].map((offered) => {
    const wanted = { ...settings, ...offered, ...METHODS[settings.method].fixed };
    const { validationSize, confirmSize, testSize } = fittedSizes(wanted, available);
    const size = { rounds: wanted.rounds, validationSize, confirmSize, testSize };
    const spend = expectedSpend({ ...settings, ...size });
    const fits =
      'minutes' in patience
        ? minutesFor(totalOf(spend), patience.speed) <= patience.minutes
        : (dollarsOf(spend, settings) ?? Infinity) <= patience.dollars;
    return { size, fits };
  });
  return options.reduce((best, option) => (option.fits ? option : best));
}
