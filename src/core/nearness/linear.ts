import { randomFor, shuffled } from '../random';
import type { Vector } from './vectors';

/** Each label with its chance, likeliest first. */
export type Chances = [label: string, chance: number][];

type Feature = { value: number; weights: Float32Array };

const EPOCHS = 12;
export const STEP = 2;

/** Every row once for each epoch. */
export function inTrainingOrder<Row>(rows: readonly Row[]): Row[] {
  return Array.from({ length: EPOCHS }, (_, epoch) => shuffled(rows, randomFor('linear', epoch))).flat();
}

function addTo(sums: Float32Array, values: Float32Array, factor: number): void {
  for (let i = 0; i < sums.length; i++) sums[i] = (sums[i] ?? 0) + factor * (values[i] ?? 0);
}

/** Multinomial logistic regression, by stochastic gradient descent in a fixed order. Stopping early keeps it from overfitting. */
export function fitLinear(
  vectors: readonly Vector[],
  answers: readonly string[],
): (vector: Vector) => Chances {
  const labels = [...new Set(answers)];
  const byFeature = new Map<string | number, Float32Array>();

  /** Each of a text's features, with that feature's weight for every label. Looked up once, since training repeats it. */
  function featuresOf(vector: Vector): Feature[] {
    return [...vector].map(([feature, value]) => {
      const weights = byFeature.get(feature) ?? new Float32Array(labels.length);
      byFeature.set(feature, weights);
      return { value, weights };
    });
  }

  function chancesOf(features: readonly Feature[]): Float32Array {
    const logits = new Float32Array(labels.length);
    for (const { value, weights } of features) addTo(logits, weights, value);
    const top = Math.max(...logits);
    const odds = logits.map((logit) => Math.exp(logit - top));
    const total = odds.reduce((a, b) => a + b, 0);
    return odds.map((odd) => odd / total);
  }

  const lessons = vectors.map((vector, i) => ({
    features: featuresOf(vector),
    label: labels.indexOf(answers[i] ?? ''),
  }));
  for (const { features, label } of inTrainingOrder(lessons)) {
    const errors = chancesOf(features).map((chance, i) => Number(i === label) - chance);
    for (const { value, weights } of features) addTo(weights, errors, STEP * value);
  }
  return (vector) => {
    const chances = chancesOf(featuresOf(vector));
    return labels.map((label, i): Chances[number] => [label, chances[i] ?? 0]).sort((a, b) => b[1] - a[1]);
  };
}
