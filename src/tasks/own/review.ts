import { messageOf } from '../../core/fault';
import { tallied } from '../../core/statistics';
import type { Table } from '../../files/tables/table';
import type { Remedy } from './answers';
import type { Choices } from './choices';
import { guessColumns } from './columns';
import { isClassification } from './dataset';
import { BadRow, examplesOf, type NumberedExample } from './examples';
import { choicesFor, taskOf, type ImportOptions } from './importing';

const SHOWN_ROWS = 4;

/** What the import screen shows of a table under some options. It stays small, however large the table. */
export interface Review {
  /** With its first rows only. */
  table: Table;
  rowCount: number;
  choices: Choices;
  /** The columns that look like a question's options, whether or not they are shown. */
  options: number[];
  /** Those of the first rows. */
  examples: NumberedExample[];
  warnings: string[];
  outcome:
    | { kind: 'ready'; sizes: { validation: number; test: number }; labels: [label: string, count: number][] }
    | { kind: 'blocked'; obstacle: string; remedy?: Remedy };
}

export function reviewOf(table: Table, options: ImportOptions, testTable?: Table): Review {
  const choices = choicesFor(table, options);
  const review = {
    table: { ...table, rows: table.rows.slice(0, SHOWN_ROWS) },
    rowCount: table.rows.length,
    choices,
    options: guessColumns(table).options,
    examples: [] as NumberedExample[],
    warnings: [] as string[],
  };
  try {
    const read = examplesOf(table, choices);
    [review.examples, review.warnings] = [read.examples.slice(0, SHOWN_ROWS), read.warnings];
    const { task, warnings } = taskOf(table, choices, read, options, testTable);
    const { validation, test } = task;
    const labels = isClassification(task.scorer)
      ? tallied([...validation, ...test].map(({ answer }) => answer))
      : [];
    const sizes = { validation: validation.length, test: test.length };
    return { ...review, warnings, outcome: { kind: 'ready', sizes, labels } };
  } catch (error) {
    const remedy = error instanceof BadRow ? error.remedy : undefined;
    return { ...review, outcome: { kind: 'blocked', obstacle: messageOf(error), remedy } };
  }
}
