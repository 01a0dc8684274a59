import { z } from 'zod';
import { parseWith } from '../../core/run/settings';
import { guessChoices } from './choices';
import { COLUMN_ROLES } from './column-names';
import { guessColumns } from './columns';
import { MAX_NAME_CHARS, SCORER_KINDS, type Dataset, type ScorerKind } from './dataset';
import { examplesOf } from './examples';
import { readTable } from './read-table';
import { DEFAULT_SPLITTING, splitOf } from './split';
import { quoted, type Table } from './table';

export const DESCRIPTIONS: Record<ScorerKind, string> = {
  number: 'Solve a problem whose answer is a number.',
  exact: 'Answer a question that has one short, exact answer.',
  f1: 'Answer a question in a few words.',
  label: 'Choose the label that fits a text.',
  choice: 'Answer a multiple-choice question.',
  code: 'Solve a problem.',
};

export function namesOf(source: Blob | string): Pick<Dataset, 'name' | 'source'> {
  if (!(source instanceof File)) return { name: 'My data', source: 'pasted text' };
  return {
    name: source.name.replace(/\.\w+$/, '').slice(0, MAX_NAME_CHARS) || 'My data',
    source: source.name,
  };
}

const optionsSchema = z
  .strictObject({
    name: z.string(),
    description: z.string(),
    columns: z.partialRecord(z.enum(COLUMN_ROLES), z.string().nullable()),
    scorer: z.enum(SCORER_KINDS),
    code: z.string(),
    decimalMark: z.enum(['point', 'comma']),
    skipBadRows: z.boolean(),
    testPercent: z.number(),
    seed: z.int(),
    sheet: z.string(),
    headerRow: z.int().min(0),
  })
  .partial();
export type ImportOptions = z.infer<typeof optionsSchema>;

function placeNamed({ header }: Table, name: string): number {
  const place = header.findIndex((known) => known.toLowerCase() === name.toLowerCase());
  if (place === -1)
    throw new Error(`There is no column ${quoted(name)}. Choose one of: ${header.join(', ')}.`);
  return place;
}

/** The import screen's steps in one go. What `options` leaves out is guessed, as it is there. */
export async function datasetFrom(
  source: Blob | string,
  input: ImportOptions = {},
): Promise<{ dataset: Dataset; warnings: string[] }> {
  const options = parseWith(optionsSchema, input, 'options');
  const table = await readTable(source, options);
  if (options.sheet !== undefined && table.workbook?.sheet !== options.sheet)
    throw new Error(`There is no sheet ${quoted(options.sheet)} with anything in it. Check the name.`);
  const named = Object.entries(options.columns ?? {}).map(([role, name]) => [
    role,
    name && placeNamed(table, name),
  ]);
  const guessed = guessChoices(table, { ...guessColumns(table), ...Object.fromEntries(named) });
  const { scorer = options.code ? 'code' : guessed.scorer, decimalMark, skipBadRows = false } = options;
  const { testPercent = DEFAULT_SPLITTING.testPercent, seed = DEFAULT_SPLITTING.seed } = options;
  const read = examplesOf(table, { ...guessed, scorer, decimalMark, skipBadRows });
  const { warnings, ...splits } = splitOf(read.examples, scorer, { testPercent, seed });
  const dataset = {
    ...namesOf(source),
    ...(options.name && { name: options.name }),
    description: options.description?.trim() || DESCRIPTIONS[scorer],
    scorer,
    code: scorer === 'code' ? (options.code ?? '') : '',
    ...splits,
  };
  return { dataset, warnings: [...table.notes, ...read.warnings, ...warnings] };
}

/** Every row as the import screen first shows it, before duplicates are dropped and the split is made. */
export async function readDataset(source: Blob | string): Promise<{ input: string; answer: string }[]> {
  const table = await readTable(source);
  return examplesOf(table, guessChoices(table)).examples.map(({ input, answer }) => ({ input, answer }));
}
