import { comparableInput } from '../../core/settings/shaping';
import { readTable } from '../../files/tables/read-table';
import { folded, spellingsOf } from '../scorers/labels';
import { isClassification, LEAST_PER_SPLIT, MAX_NAME_CHARS, type Dataset } from './dataset';
import { namesOf } from './defaults';
import { examplesOf, rowsNamed } from './examples';
import { choicesFor } from './importing';
import { placeNamed } from './layout';
import { splitOf } from './split';

/**
 * The same task with a table's rows as its whole test. Its validation rows stay as they are, since a workflow's
 * examples and classifier come from them, so a new row that is one of those is left out.
 */
export async function withNewTest(
  old: Dataset,
  source: Blob | string,
): Promise<{ dataset: Dataset; warnings: string[] }> {
  const read = await readTable(source);
  const { layout, scorer, fields, validation } = old;
  const { answers = [], ...shown } = layout ?? {};
  const known = { header: [...Object.values(shown).flat(), ...answers] };
  const table = { ...read, header: read.header.map((name) => known.header[placeNamed(known, name)] ?? name) };
  const columns = layout && {
    context: null,
    ...shown,
    ...(answers[1] ? { fields: answers } : { answer: answers[0] }),
    split: null,
  };
  const choices = choicesFor(table, { columns, scorer, fields, decimalMark: old.decimalComma && 'comma' });
  const { examples } = examplesOf(table, choices);
  const used = new Set(validation.map(({ input }) => comparableInput(input)));
  const seen = new Set(examples.filter(({ input }) => used.has(comparableInput(input))));
  const fresh = examples.filter((one) => !seen.has(one)).map((one) => ({ ...one, held: true }));
  if (fresh.length < LEAST_PER_SPLIT)
    throw new Error(
      `Only ${fresh.length} of these rows are new to the search, and a test needs ${LEAST_PER_SPLIT}. Add rows.`,
    );
  const beside = validation.map((one) => ({ ...one, row: 0, held: false }));
  const { test, warnings } = splitOf([...beside, ...fresh], scorer, { testPercent: 50, seed: 0 });
  const spellings = spellingsOf(isClassification(scorer) ? validation.map(({ answer }) => answer) : []);
  const names = namesOf(source);
  return {
    dataset: {
      ...{ ...old, ...names, keptAs: undefined },
      name: `${old.name}, tested on ${names.name}`.slice(0, MAX_NAME_CHARS),
      test: test.map((one) => ({ ...one, answer: spellings.get(folded(one.answer)) ?? one.answer })),
    },
    warnings: [
      ...table.notes,
      ...(seen.size > 0
        ? [
            `Left out, because the search could learn from them: ${rowsNamed([...seen].map(({ row }) => row))}.`,
          ]
        : []),
      ...warnings.filter((warning) => warning.startsWith('In the test')),
    ],
  };
}
