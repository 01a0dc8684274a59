import { answerReader, type Remedy } from './answers';
import type { Choices } from './choices';
import { fitOf, namesIds } from './column-names';
import type { Example } from './dataset';
import { inputOf } from './inputs';
import { isNumber } from './numbers';
import { placeOf, quoted, type Table } from './table';

export interface NumberedExample extends Example {
  row: number;
}

/** A row that cannot be used as it is. */
export class BadRow extends Error {
  readonly remedy: Remedy;

  constructor(message: string, remedy: Remedy) {
    super(message);
    this.remedy = remedy;
  }
}

const SPREADSHEET_ERROR = /^#(?:N\/A|(?:DIV\/0|VALUE|REF|NUM|NULL)!|NAME\?|ERROR.*|#+)$/;
const NEXT: Record<Remedy, string> = {
  skip: 'Correct the file, choose another column or scorer, or leave such rows out.',
  'decimal-mark': 'Choose the decimal mark, or write the numbers without thousands separators.',
};

export function rowsNamed(rows: readonly number[]): string {
  const more = rows.length > 5 ? ` and ${rows.length - 5} more` : '';
  return `${rows.length === 1 ? 'row' : 'rows'} ${rows.slice(0, 5).join(', ')}${more}`;
}

function answerColumn(table: Table, { columns }: Choices): number {
  const { input, answer, context, solution } = columns;
  const inputName = table.header[input] ?? '';
  if (answer === null && fitOf(inputName, 'answer') > 0)
    throw new Error(`There is no column of problems beside ${quoted(inputName)}. Add a column for them.`);
  if (answer === null) {
    throw new Error(
      `There is no column of answers beside ${quoted(inputName)}. A search learns from known answers: add a column for them.`,
    );
  }
  if (namesIds(inputName) && table.rows.every(({ cells }) => /^\d+$/.test(cells[input] ?? '')))
    throw new Error(
      `The column ${quoted(inputName)} only numbers the rows. Choose or add a column that holds the problems.`,
    );
  const shown = [input, context, ...columns.options];
  const leaked = [answer, solution].find((column) => column !== null && shown.includes(column));
  if (typeof leaked === 'number') {
    throw new Error(
      `The column ${quoted(table.header[leaked] ?? '')} would show the model its answer. Choose a different column for each part.`,
    );
  }
  return answer;
}

/** In the file's order, repeats included. Throws a message for the user: a `BadRow` where the screen has a remedy. */
export function examplesOf(
  table: Table,
  choices: Choices,
): { examples: NumberedExample[]; warnings: string[] } {
  const { columns, skipBadRows } = choices;
  const column = answerColumn(table, choices);
  const answers = table.rows.flatMap(({ cells }) => cells[column] || []);
  const read = answerReader(table, choices, answers);
  const examples: NumberedExample[] = [];
  const bad: { row: number; message: string; remedy: Remedy }[] = [];

  for (const row of table.rows) {
    const cellAt = (place: number) => row.cells[place] ?? '';
    const gap = [columns.input, column].find(
      (place) => !cellAt(place) || SPREADSHEET_ERROR.test(cellAt(place)),
    );
    const lack = (cell: string) => (cell ? `${quoted(cell)} is a formula's error` : 'this cell is empty');
    const answer =
      gap === undefined ? read(cellAt(column), row) : { cause: lack(cellAt(gap)), remedy: 'skip' as const };
    if (typeof answer === 'string') {
      examples.push({
        row: row.number,
        input: inputOf(row, columns),
        answer,
        solution: cellAt(columns.solution ?? -1),
      });
    } else {
      const message = `${placeOf(table, row, gap ?? column)}: ${answer.cause}.`;
      bad.push({ row: row.number, message, remedy: answer.remedy });
    }
  }

  const refused = bad.find(({ remedy }) => remedy !== 'skip' || !skipBadRows);
  if (refused) {
    const others = bad.flatMap(({ row, remedy }) =>
      remedy === refused.remedy && row !== refused.row ? row : [],
    );
    const also = others.length > 0 ? ` See also ${rowsNamed(others)}.` : '';
    throw new BadRow(`${refused.message}${also} ${NEXT[refused.remedy]}`, refused.remedy);
  }
  const skipped = bad.length > 0 ? [`Left out as unusable: ${rowsNamed(bad.map(({ row }) => row))}.`] : [];
  return { examples, warnings: [...skipped, ...straysAmongNumbers(examples, choices)] };
}

function straysAmongNumbers(examples: readonly NumberedExample[], { scorer }: Choices): string[] {
  const strays = scorer === 'exact' ? examples.filter(({ answer }) => !isNumber(answer)) : [];
  if (!strays[0] || strays.length > examples.length / 5) return [];
  return [
    `Most answers are numbers, but not those of ${rowsNamed(strays.map(({ row }) => row))}, such as ${quoted(strays[0].answer)}. To compare by value, choose the number scorer and leave those out.`,
  ];
}
