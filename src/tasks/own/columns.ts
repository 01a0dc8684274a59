import { fitOf, namesIds, type ColumnRole } from './column-names';
import type { Table } from './table';

/** Places in the table's header. Null where no column has that role. */
export interface Columns extends Record<ColumnRole, number | null> {
  input: number;
  /** A multiple-choice question's options: a column for each, or one that holds a JSON list. */
  options: number[];
}

const SAMPLE_ROWS = 500;
const OPTION = /^(?:(?:option|choice)[ _-]?(?:[a-j]|\d)|[a-j])$/i;

function optionColumns({ header, rows }: Table): number[] {
  const several = header.flatMap((name, i) => (OPTION.test(name) ? i : []));
  const isRun = /[a01]$/i.test(header[several[0] ?? -1] ?? '') && several.length >= 2;
  if (isRun && header.length >= several.length + 2) return several;
  const list = header.findIndex((name) => /^(?:options|choices)$/i.test(name));
  return rows[0]?.cells[list]?.startsWith('[') ? [list] : [];
}

/** By name where the names are usual. Otherwise the input is the longest text, and the answer the last column left. */
export function guessColumns(table: Table): Columns {
  const options = optionColumns(table);
  const sample = table.rows.slice(0, SAMPLE_ROWS);
  let free = table.header
    .map((name, place) => ({ name, place, cells: sample.map(({ cells }) => cells[place] ?? '') }))
    .filter(({ place }) => !options.includes(place));
  type Column = (typeof free)[number];

  function take(weight: (column: Column) => number): number | null {
    const [best] = free.filter((column) => weight(column) > 0).sort((a, b) => weight(b) - weight(a));
    free = free.filter((column) => column !== best);
    return best?.place ?? null;
  }
  const letters = ({ cells }: Column) => cells.join('').replace(/\P{L}/gu, '').length;
  const isSerial = ({ name, cells }: Column) =>
    namesIds(name) ||
    (cells.length > 2 && cells.every((cell, i) => cell !== '' && Number(cell) === Number(cells[0]) + i));
  const named = (role: ColumnRole) => (column: Column) =>
    fitOf(column.name, role) * (column.cells.some(Boolean) ? 1 : 0.01);
  // "Ticket" may head the tickets' numbers, with their text in another column.
  const isCode = ({ cells }: Column) => cells.every((cell) => /^[a-z]*[-#]?\d+$/i.test(cell));

  const namedAnswer = take((column) => fitOf(column.name, 'answer'));
  // A second copy of the answers must never be shown as the problem.
  const copiesAnswer = ({ cells }: Column) =>
    cells.every((cell, i) => cell === sample[i]?.cells[namedAnswer ?? -1]);
  if (!free.every(copiesAnswer)) free = free.filter((column) => !copiesAnswer(column));
  const namedInput = take((column) => (isCode(column) && free.length > 1 ? 0 : named('input')(column)));
  const answer = namedAnswer ?? take(named('solution'));
  const solution = take(named('solution'));
  const asInput = (column: Column) =>
    isSerial(column) ? 0.25 : named('context')(column) ? 1 : letters(column) + 0.5;
  const input = namedInput ?? take(asInput) ?? 0;
  const context = take(named('context'));
  const last = (column: Column) => (isSerial(column) ? 0.5 : column.place + 1);
  const isRemark = ({ name, cells }: Column) =>
    /^(?:notes?|remarks?|date|created.*)$/i.test(name) || cells.filter(Boolean).length < cells.length / 2;
  const chosen = answer ?? take((column) => (isRemark(column) ? 0.25 : last(column)));
  return { input, answer: chosen === input ? null : chosen, context, solution, options };
}
