import type { Table } from '../../files/tables/table';

const SPLIT_NAME = /^(?:data[ _]?)?(?:split|set|subset|partition)$/i;

/** Whether a split column's cell puts its row in the test. Undefined for a word that names neither side. */
export function isTestSide(cell: string): boolean | undefined {
  if (/^(?:test(?:ing)?|eval(?:uation)?|hold[ _-]?out|held[ _-]?out)$/i.test(cell)) return true;
  return /^(?:train(?:ing)?|dev(?:elopment)?|val(?:id(?:ation)?)?|search)$/i.test(cell) ? false : undefined;
}

/** One that is named so, and has rows on both sides. */
export function guessSplitColumn({ header, rows }: Table): number | undefined {
  const place = header.findIndex((name) => SPLIT_NAME.test(name));
  const sides = new Set(rows.map(({ cells }) => isTestSide(cells[place] ?? '')));
  return sides.has(true) && sides.has(false) ? place : undefined;
}
