import { messageOf } from '../../core/fault';
import type { Table } from '../../files/tables/table';
import type { Choices } from './choices';
import { BadRow, examplesOf } from './examples';
import { namesOfColumns, placeNamed, placesOf } from './layout';

type Read = ReturnType<typeof examplesOf>;

/** The rows of both files, each marked with its side. The second is read by the first's columns, in any order. */
export function withTestRows(
  { table, choices, read }: { table: Table; choices: Choices; read: Read },
  testTable: Table,
): Read {
  const marked = (sentence: string): string => `In the test file. ${sentence}`;
  try {
    // A test needs no worked solutions.
    const places = placesOf(testTable, { ...namesOfColumns(table, choices.columns), solution: null });
    // Under the first file's spelling, since a name is a part of the problem's text.
    const header = testTable.header.map((name) => table.header[placeNamed(table, name)] ?? name);
    const test = examplesOf(
      { ...testTable, header },
      {
        ...choices,
        columns: { ...choices.columns, ...places },
        decimalMark: choices.decimalMark ?? (read.decimalComma ? 'comma' : undefined),
      },
    );
    return {
      ...read,
      examples: [
        ...read.examples.map((one) => ({ ...one, held: false })),
        ...test.examples.map((one) => ({ ...one, held: true })),
      ],
      warnings: [...read.warnings, ...[...testTable.notes, ...test.warnings].map(marked)],
    };
  } catch (error) {
    throw error instanceof BadRow
      ? new BadRow(marked(error.message), error.remedy)
      : new Error(marked(messageOf(error)));
  }
}
