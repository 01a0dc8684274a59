/** A little over the mean of system fonts at the charts' size. Measuring would lay the page out. */
const LETTER_WIDTH = 7;
export const BOLD_LETTER_WIDTH = 8;
const LINE_HEIGHT = 17;
const GAP = 9;

export interface Label {
  text: string;
  x: number;
  y: number;
}

export function clip(text: string, width: number): string {
  const letters = [...text.slice(0, width)];
  const most = Math.floor(width / LETTER_WIDTH);
  return letters.length <= most
    ? text
    : `${letters
        .slice(0, most - 1)
        .join('')
        .trimEnd()}…`;
}

/**
 * Puts each label beside its point, clear of the labels before it and of the sides. `x` becomes its left end.
 * One that fits nowhere is left out, so give the important ones first.
 */
export function placeLabels(points: readonly Label[], left: number, right: number): Label[] {
  const placed: Label[] = [];
  const endOf = ({ text, x }: Label): number => x + text.length * BOLD_LETTER_WIDTH;
  const isClear = (label: Label): boolean =>
    label.x >= left &&
    endOf(label) <= right &&
    placed.every(
      (other) =>
        Math.abs(other.y - label.y) >= LINE_HEIGHT || endOf(other) < label.x || endOf(label) < other.x,
    );
  for (const { text, x, y } of points) {
    const sides = [x + GAP, x - GAP - text.length * BOLD_LETTER_WIDTH];
    // On the side away from a close neighbour, or it would seem to name that one.
    const crowds = (other: Label): boolean =>
      other.x > x && other.x - x < 3 * GAP && Math.abs(other.y - y) < LINE_HEIGHT;
    if (points.some(crowds)) sides.reverse();
    const places = [-7, 16].flatMap((drop) => sides.map((side) => ({ text, x: side, y: y + drop })));
    const place = places.find(isClear);
    if (place) placed.push(place);
  }
  return placed;
}
