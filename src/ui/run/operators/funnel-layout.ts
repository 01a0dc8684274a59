import { titleOf, type Column, type Entry } from './funnel';

export interface Placed extends Entry {
  column: number;
  x: number;
  y: number;
  /** The step's name, on the first of its entries in a column of several. */
  heading?: string;
}

export interface Layout {
  placed: Placed[];
  columnWidth: number;
  nodeWidth: number;
  width: number;
  height: number;
}

export const NODE_HEIGHT = 22;
const ROW = 25;
const HEADING = 19;
const TOP = 26;
const GAP = 30;
/** With less room than this, the gaps are narrower. */
const LEAST_ROOM = 760;
const NARROW_GAP = 16;
const LEAST_NODE_WIDTH = 96;
const MOST_NODE_WIDTH = 160;
/** Cases, clustering, three steps and the merge. Room is kept for them all, so that nothing moves as they arrive. */
const USUAL_COLUMNS = 6;
/** Past this, a centred column would be out of sight. */
const MOST_CENTRED_HEIGHT = 560;

export function layOut(columns: readonly Column[], room: number): Layout {
  const count = Math.max(USUAL_COLUMNS, columns.length);
  const gap = room < LEAST_ROOM ? NARROW_GAP : GAP;
  const nodeWidth = Math.min(
    MOST_NODE_WIDTH,
    Math.max(LEAST_NODE_WIDTH, Math.floor((room - 24 + gap) / count) - gap),
  );
  const columnWidth = nodeWidth + gap;
  const stacks = columns.map(({ entries }, column) => {
    const headed = entries[0]?.draft !== entries.at(-1)?.draft;
    let bottom = 0;
    const placed = entries.map((entry, i): Placed => {
      const heading =
        headed && entry.draft !== entries[i - 1]?.draft ? titleOf(entry.draft).split(',')[0] : undefined;
      bottom += ROW + (heading ? HEADING : 0);
      return { ...entry, column, heading, x: 4 + column * columnWidth, y: bottom - ROW };
    });
    return { placed, height: bottom };
  });
  const tallest = Math.max(0, ...stacks.map(({ height }) => height));
  const centred = Math.min(tallest, MOST_CENTRED_HEIGHT);
  return {
    placed: stacks.flatMap(({ placed, height }) =>
      placed.map((entry) => ({
        ...entry,
        y: entry.y + TOP + Math.max(0, Math.round((centred - height) / 2)),
      })),
    ),
    columnWidth,
    nodeWidth,
    width: count * columnWidth - gap + 8,
    height: TOP + tallest + 2,
  };
}

/** Where a key leads: along the list, or to the nearest entry of the next column. */
export function neighbourIn(placed: readonly Placed[], from: Placed, key: string): Placed | undefined {
  const at = placed.indexOf(from);
  const across = (step: number): Placed | undefined =>
    placed
      .filter(({ column }) => column === from.column + step)
      .sort((a, b) => Math.abs(a.y - from.y) - Math.abs(b.y - from.y))[0];
  const moves: Record<string, Placed | undefined> = {
    ArrowDown: placed[at + 1],
    ArrowUp: placed[at - 1],
    ArrowRight: across(1),
    ArrowLeft: across(-1),
    Home: placed[0],
    End: placed.at(-1),
  };
  return key in moves ? (moves[key] ?? from) : undefined;
}
