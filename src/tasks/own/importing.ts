import { z } from 'zod';
import { messageOf } from '../../core/fault';
import { parseWith } from '../../core/parse';
import { namesIds } from '../../files/tables/column-names';
import { readTable } from '../../files/tables/read-table';
import { quoted, type Reading, type Table } from '../../files/tables/table';
import { guessChoices, type Choices } from './choices';
import { guessColumns } from './columns';
import { fieldsSchema, SCORER_KINDS, type Dataset } from './dataset';
import { DEFAULT_SPLITTING, DESCRIPTIONS, namesOf } from './defaults';
import { examplesOf } from './examples';
import { inferFields, siblingsOf } from './field-columns';
import { layoutOf, placesOf } from './layout';
import { USUAL_RUBRIC } from './scorers/judge';
import { withTestRows } from './second-table';
import { guessSplitColumn } from './sides';
import { splitOf } from './split';

const oneColumn = z.string().nullable();
const columnsSchema = z
  .strictObject({
    ...{ input: z.string(), answer: oneColumn, context: oneColumn, solution: oneColumn },
    ...{
      more: z.array(z.string()),
      options: z.array(z.string()),
      fields: z.array(z.string()),
      split: oneColumn,
    },
  })
  .partial();
export type ColumnNames = z.infer<typeof columnsSchema>;

const optionsSchema = z
  .strictObject({
    name: z.string(),
    description: z.string(),
    columns: columnsSchema,
    answerLists: z.enum(['any', 'whole']),
    scorer: z.enum(SCORER_KINDS),
    code: z.string(),
    fields: fieldsSchema,
    rubric: z.string(),
    testFile: z.union([z.instanceof(Blob), z.string()], { error: 'must be a file or its text' }),
    decimalMark: z.enum(['point', 'comma']),
    skipBadRows: z.boolean(),
    testPercent: z.number(),
    seed: z.int(),
    sheet: z.string(),
    headerRow: z.int().min(0),
  })
  .partial();
export type ImportOptions = z.infer<typeof optionsSchema>;

function parseOptions(input: unknown = {}): ImportOptions {
  return parseWith(optionsSchema, input, 'options');
}

/** What `options` leaves out is guessed. */
export function choicesFor(table: Table, options: ImportOptions): Choices {
  const { columns: named = {}, decimalMark, skipBadRows = false } = options;
  // Whoever names the input has said what the model is to be shown.
  const given = placesOf(table, named.input === undefined ? named : { ...named, more: named.more ?? [] });
  const [firstField] = given.fields ?? [];
  if (firstField !== undefined) given.answer = firstField;
  if (options.testFile !== undefined && typeof given.split === 'number')
    throw new Error('There is a test file and a split column. Leave out one of them.');
  const splitColumn = guessSplitColumn(table);
  const isSpokenFor =
    'split' in given ||
    Object.values(given)
      .flat()
      .includes(splitColumn ?? -1);
  if (splitColumn !== undefined && !isSpokenFor && options.testFile === undefined) given.split = splitColumn;
  let columns = guessColumns(table, given);
  const siblings = options.scorer === 'fields' && firstField === undefined && siblingsOf(table, columns);
  if (siblings) columns = guessColumns(table, { ...given, answer: columns.answer, fields: siblings });
  const guessed = guessChoices(table, columns, options.answerLists);
  const scorer = options.scorer ?? (options.code ? 'code' : options.rubric ? 'judge' : guessed.scorer);
  if (firstField !== undefined && scorer !== 'fields')
    throw new Error(
      'An answer of several columns is scored by its fields. Choose that scorer, or one column.',
    );
  return {
    ...guessed,
    scorer,
    ...(scorer === 'fields' && { fields: options.fields ?? inferFields(table, columns) }),
    decimalMark,
    skipBadRows,
  };
}

function refuseRowNumbers({ header, rows }: Table, { columns }: Choices): void {
  const name = header[columns.answer ?? -1] ?? '';
  if (
    namesIds(name) &&
    !/answer|label|target/i.test(name) &&
    new Set(rows.map(({ cells }) => cells[columns.answer ?? -1])).size === rows.length
  )
    throw new Error(
      `The column ${quoted(name)} only numbers the rows. Choose or add a column that holds the answers.`,
    );
}

/** The task that a table's examples make, but for its name. Throws a message for the user. */
export function taskOf(
  table: Table,
  choices: Choices,
  read: ReturnType<typeof examplesOf>,
  options: ImportOptions,
  testTable?: Table,
): { task: Omit<Dataset, 'name' | 'source'>; warnings: string[] } {
  const { scorer, columns } = choices;
  const { testPercent = DEFAULT_SPLITTING.testPercent, seed = DEFAULT_SPLITTING.seed } = options;
  refuseRowNumbers(table, choices);
  const all = testTable ? withTestRows({ table, choices, read }, testTable) : read;
  const { warnings, ...splits } = splitOf(all.examples, scorer, { testPercent, seed });
  const task = {
    description: options.description?.trim() || DESCRIPTIONS[scorer],
    scorer,
    code: scorer === 'code' ? (options.code ?? '') : '',
    ...(choices.fields && { fields: choices.fields }),
    ...(scorer === 'judge' && { rubric: options.rubric?.trim() || USUAL_RUBRIC }),
    ...(read.decimalComma && { decimalComma: true as const }),
    layout: layoutOf(table, columns),
    ...splits,
  };
  return { task, warnings: [...all.warnings, ...warnings] };
}

/** A test file is headed if its training file is, however few its rows. */
export async function testTableOf(
  { testFile }: ImportOptions,
  { headerRow }: Table,
): Promise<Table | undefined> {
  if (testFile === undefined) return undefined;
  return readTable(testFile, headerRow === 0 ? { headerRow } : {}).catch((error: unknown) => {
    throw new Error(`In the test file. ${messageOf(error)}`);
  });
}

/** The import screen's steps in one go. `tableOf` may know the table already. */
export async function datasetFrom(
  source: Blob | string,
  input?: ImportOptions,
  tableOf: (source: Blob | string, reading: Reading) => Promise<Table> = readTable,
): Promise<{ dataset: Dataset; warnings: string[] }> {
  const options = parseOptions(input);
  const table = await tableOf(source, options);
  if (options.sheet !== undefined && table.workbook?.sheet !== options.sheet)
    throw new Error(`There is no sheet ${quoted(options.sheet)} with anything in it. Check the name.`);
  const choices = choicesFor(table, options);
  const { task, warnings } = taskOf(
    table,
    choices,
    examplesOf(table, choices),
    options,
    await testTableOf(options, table),
  );
  const dataset = { ...namesOf(source), ...(options.name && { name: options.name }), ...task };
  return { dataset, warnings: [...table.notes, ...warnings] };
}

/** Every row as the import screen first shows it, before duplicates are dropped and the split is made. */
export async function readDataset(source: Blob | string): Promise<{ input: string; answer: string }[]> {
  const table = await readTable(source);
  const choices = choicesFor(table, {});
  // An object is given as it was written, and not in its fields' types.
  return examplesOf(
    table,
    choices.scorer === 'fields' ? { ...choices, scorer: 'exact' } : choices,
  ).examples.map(({ input, answer }) => ({ input, answer }));
}
