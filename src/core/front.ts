import { mean } from './statistics';

/** The points that nothing beats on both cost and score, cheapest first. Equal points are all on it. */
export function paretoFront<Point extends { cost: number; mean: number }>(points: readonly Point[]): Point[] {
  const front: Point[] = [];
  for (const point of points.toSorted((a, b) => a.cost - b.cost || b.mean - a.mean)) {
    const last = front.at(-1);
    if (!last || point.mean > last.mean || (point.mean === last.mean && point.cost === last.cost))
      front.push(point);
  }
  return front;
}

/** Means of the same scores can differ by rounding. */
const TIE = 1e-9;

/** One that has been scored, problem by problem, on the same problems as its rivals. */
export interface Contender {
  cost: number;
  mean: number;
  scores: readonly number[];
}

/** In standard errors. `npm run bench -- draws` compares it with others. */
const SOBER_ERRORS = 0.5;

/**
 * The cheapest that is near the best, since the best of many is partly lucky. It must also score `floor`,
 * if any does. The error is that of the paired difference. Of equals, the first.
 */
export function soberChoice<T extends Contender>(
  contenders: readonly T[],
  floor = 0,
  errors = SOBER_ERRORS,
): T | undefined {
  const front = paretoFront(contenders);
  const best = front.at(-1);
  return front.find(({ mean: score, scores }) => {
    const gaps = scores.map((own, i) => (best?.scores[i] ?? 0) - own);
    const gap = mean(gaps);
    const error = Math.sqrt(mean(gaps.map((each) => (each - gap) ** 2)) / Math.max(1, gaps.length));
    return gap <= errors * error + TIE && score >= Math.min(floor, best?.mean ?? 0) - TIE;
  });
}
