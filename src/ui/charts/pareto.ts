export interface ParetoPoint {
  /** Drawn beside the point, so keep it short. */
  label: string;
  cost: number;
  /** These three are from 0 to 1: the score, and the ends of its 95% interval. */
  mean: number;
  low: number;
  high: number;
  highlighted?: boolean;
}

/** The points that nothing beats on both cost and score, cheapest first. Equal points are all on it. */
export function paretoFront<Point extends Pick<ParetoPoint, 'cost' | 'mean'>>(
  points: readonly Point[],
): Point[] {
  const front: Point[] = [];
  for (const point of points.toSorted((a, b) => a.cost - b.cost || b.mean - a.mean)) {
    const last = front.at(-1);
    if (!last || point.mean > last.mean || (point.mean === last.mean && point.cost === last.cost))
      front.push(point);
  }
  return front;
}
