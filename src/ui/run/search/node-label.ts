export const NODE_WIDTH = 176;
const LINE_LETTERS = 26;
const LINE_HEIGHT = 14;
const MOST_LINES = 6;

/** A change in whole words. The text of a new instruction is left to the candidate's panel. */
export function linesOf(change: string): string[] {
  const lines =
    change
      .replace(/: "[^]*/, '')
      .match(new RegExp(`\\S.{0,${LINE_LETTERS - 1}}(?= |$)|\\S{1,${LINE_LETTERS}}`, 'g')) ?? [];
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), '…'] : lines;
}

export function baselineOf(line: number): number {
  return 34 + line * LINE_HEIGHT;
}

/** Every node of a tree is as high as its longest label needs. */
export function heightFor(changes: readonly string[]): number {
  return baselineOf(Math.max(1, ...changes.map((change) => linesOf(change).length)) - 1) + 12;
}
