import { fitOf, namesIds, namesPart } from '../../files/tables/column-names';
import { placeOf, quoted, type Table } from '../../files/tables/table';
import { answerReader, type Remedy } from './answers';
import type { Choices } from './choices';
import { columnsOf, type Column } from './column-facts';
import { columnsIn, type Example } from './dataset';
import { expectedReader, type Expected } from './expected';
import { fieldsReader } from './field-columns';
import { inputColumns, inputOf } from './inputs';
import { layoutOf } from './layout';
import { provenMark } from './numbers';
import { isTestSide } from './sides';

export interface NumberedExample extends Example {
  row: number;
  /** Set where the user has made the split. */
  held?: boolean;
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
  const shown = [input, context, ...columns.more, ...columns.options];
  const leaked = [answer, solution, ...(columns.fields ?? [])].find(
    (column) => column !== null && shown.includes(column),
  );
  if (typeof leaked === 'number') {
    throw new Error(
      `The column ${quoted(table.header[leaked] ?? '')} would show the model its answer. Choose a different column for each part.`,
    );
  }
  return answer;
}

/** A part that nearly every row has. An instruction may come with no input, and a chat with no system message. */
function isNeeded({ name, cells }: Column): boolean {
  return namesPart(name) && !/input|system/i.test(name) && cells.filter(Boolean).length >= 0.8 * cells.length;
}

/** In the file's order, repeats included. Throws a message for the user: a `BadRow` where the screen has a remedy. */
export function examplesOf(
  table: Table,
  choices: Choices,
): { examples: NumberedExample[]; decimalComma: boolean; warnings: string[] } {
  const { columns, skipBadRows } = choices;
  const column = answerColumn(table, choices);
  const expectedIn = expectedReader(table, columns, choices.answerLists);
  const byField = choices.scorer === 'fields';
  const expected = table.rows.map(({ cells }): Expected =>
    byField ? { accepted: [cells[column] ?? ''] } : expectedIn(cells[column] ?? ''),
  );
  const answers = expected.flatMap(({ accepted }) => accepted);
  const inputs = inputColumns(table.header, columns);
  const needed = columnsOf(table).filter((one) => inputs.includes(one.place) && isNeeded(one));
  const read = byField ? fieldsReader(table, choices) : answerReader(table, choices, answers);
  const names = columnsIn(layoutOf(table, columns));
  const split = columns.split ?? null;
  const examples: NumberedExample[] = [];
  const bad: { row: number; message: string; remedy: Remedy }[] = [];

  for (const [i, row] of table.rows.entries()) {
    const cellAt = (place: number) => row.cells[place] ?? '';
    const refuse = (place: number, cause: string, remedy: Remedy = 'skip') =>
      bad.push({ row: row.number, message: `${placeOf(table, row, place)}: ${cause}.`, remedy });
    const { accepted = [], working = '' } = expected[i] ?? {};
    const input = inputOf(row, table.header, columns);
    const broken = [...inputs, column, ...(columns.fields ?? [])].find((place) =>
      SPREADSHEET_ERROR.test(cellAt(place)),
    );
    const readings = accepted.map((cell) => read(cell, row));
    const fault = readings.find((reading) => typeof reading !== 'string');
    const [answer, ...alsoRight] = readings.filter((reading) => typeof reading === 'string');
    const lacking = needed.find(({ place }) => !cellAt(place));
    const held = split === null ? undefined : isTestSide(cellAt(split));
    if (broken !== undefined) refuse(broken, `${quoted(cellAt(broken))} is a formula's error`);
    else if (!input || lacking) refuse(lacking?.place ?? columns.input, 'this cell is empty');
    else if (split !== null && held === undefined)
      refuse(split, `${quoted(cellAt(split))} is not train, dev, validation or test`);
    else if (fault) refuse(column, fault.cause, fault.remedy);
    else if (!answer) refuse(column, cellAt(column) ? 'this cell lists no answer' : 'this cell is empty');
    else {
      const solution = cellAt(columns.solution ?? -1) || working;
      const cells = Object.fromEntries(names.map((name) => [name, cellAt(table.header.indexOf(name))]));
      examples.push({
        ...{ row: row.number, input, answer, solution },
        ...(alsoRight.length > 0 && { alsoRight }),
        ...(names.length > 1 && { cells }),
        ...(held !== undefined && { held }),
      });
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
  const decimalComma =
    choices.scorer === 'number' && (choices.decimalMark ?? provenMark(answers)) === 'comma';
  return { examples, decimalComma, warnings: skipped };
}
