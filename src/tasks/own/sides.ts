import type { Table } from '../../files/tables/table';

const SPLIT_NAME = /^(?:data[ _]?)?(?:split|set|subset|partition)$/i;

/** Whether a split column's cell puts its row in the test. Undefined for a word that names neither side. */
export function isTestSide(cell: string): boolean | undefined {
  if (/^(?:test(?:ing)?|eval(?:uation)?|hold[ _-]?out|held[ _-]?out)$/i.test(cell)) return true;
  return /^(?:train(?:ing)?|dev(?:elopment)?|val(?:id(?:ation)?)?|search)$/i.test(cell) ? false : undefined;
}

const MOST_SIDES = 4;

/** One that is named so and divides the rows. A side under an unknown word is then refused, and not split at random. */
export function guessSplitColumn({ header, rows }: Table): number | undefined {
  const place = header.findIndex((name) => SPLIT_NAME.test(name));
  const words = new Set(rows.map(({ cells }) => (cells[place] ?? '').toLowerCase()));
  const sides = new Set([...words].map(isTestSide));
  const hasBoth = sides.has(true) && sides.has(false);
  return hasBoth || (sides.size > 1 && words.size <= MOST_SIDES) ? place : undefined;
}
