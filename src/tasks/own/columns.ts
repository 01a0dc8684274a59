import { fitOf, namesOutcome, namesPart, type ColumnRole } from '../../files/tables/column-names';
import type { Table } from '../../files/tables/table';
import { likeliest, namedAnswerColumn } from './answer-column';
import {
  columnsOf,
  determines,
  holds,
  isCode,
  isRemark,
  isSerial,
  repeats,
  type Column,
} from './column-facts';
import { furtherInputs } from './further-inputs';
import { areOptionsFor, namedOptionColumns } from './options';

/** Places in the table's header. Null where no column has that role. */
export interface Columns extends Record<ColumnRole, number | null> {
  input: number;
  /** Further parts of the problem, such as a hypothesis beside its premise. */
  more: number[];
  /** A multiple-choice question's options: a column for each, or one that lists them. */
  options: number[];
  /** The columns of an answer that has several, with `answer` among them. */
  fields?: number[];
  /** Says of each row whether it is held out. */
  split?: number | null;
}

const named = (role: ColumnRole) => (column: Column) =>
  fitOf(column.name, role) * (column.cells.some(Boolean) ? 1 : 0.01);

/** The last column is usually the answer, so it has to be much the longest. */
function asInput(column: Column, isLast: boolean): number {
  if (isSerial(column)) return 0.25;
  if (namesOutcome(column.name)) return 0.4;
  return named('context')(column)
    ? 1
    : column.cells.join('').replace(/\P{L}/gu, '').length / (isLast ? 2 : 1) + 0.5;
}

const asAnswer = (column: Column): number =>
  isSerial(column) ? 0.5 : isRemark(column) ? 0.25 : column.place + 1;

/** A name such as "question" is trusted over a pattern in the rows, but not over a copy of the answers. */
function givesAway(column: Column, answer?: Column): boolean {
  if (!answer) return false;
  return (
    holds(column, answer) ||
    holds(answer, column) ||
    repeats(column, answer) ||
    (!namesPart(column.name) && determines(column, answer))
  );
}

/**
 * By name where the names are usual. Otherwise the input is the longest text, and the answer the last column left.
 * `given` roles are not guessed. An `unanswered` table has answers only if a column is named so.
 */
export function guessColumns(
  table: Table,
  given: Partial<Columns> = {},
  { unanswered = false } = {},
): Columns {
  const all = columnsOf(table);
  const at = (places: readonly unknown[]) =>
    places.flatMap((place) => (typeof place === 'number' && all[place]) || []);
  let options = at(given.options ?? namedOptionColumns(table, unanswered ? 1 : 2));
  const taken = [...at(Object.values(given).flat()), ...options];
  let free = all.filter(
    (column) =>
      !taken.includes(column) && !options.some((list) => holds(list, column) || holds(column, list)),
  );
  function take(role: ColumnRole, guess: () => Column | undefined): Column | undefined {
    const column = given[role] === undefined ? guess() : all[given[role] ?? -1];
    free = free.filter((other) => other !== column);
    return column;
  }
  const best = (weight: (column: Column) => number) => likeliest(free, weight);

  let answer = take('answer', () => namedAnswerColumn(free));
  if (!free.every((column) => givesAway(column, answer)))
    free = free.filter((column) => !givesAway(column, answer));
  const solution = take('solution', () => best(named('solution')));
  const input = take(
    'input',
    () =>
      best((column) => (isCode(column) && free.length > 1 ? 0 : named('input')(column))) ??
      best((column) => asInput(column, !answer && !unanswered && column === all.at(-1))),
  );
  const context = take('context', () => best(named('context')));
  if (!unanswered) answer ??= take('answer', () => best(asAnswer));

  const between = free.filter(({ place }) => place > (input?.place ?? 0) && place < (answer?.place ?? 0));
  if (!given.options && options.length === 0 && areOptionsFor(answer?.cells ?? [], between.length))
    options = between;
  const shown = [input ?? [], context ?? [], options].flat();
  const spare = free.filter((column) => !options.includes(column) && !givesAway(column, answer));
  const places = (columns: Column[]) => columns.map(({ place }) => place);
  return {
    input: input?.place ?? 0,
    answer: answer && answer.place !== (input?.place ?? 0) ? answer.place : null,
    context: context?.place ?? null,
    solution: solution?.place ?? null,
    options: places(options),
    more: given.more ?? places(furtherInputs(spare, shown, answer)),
    ...given,
  };
}
