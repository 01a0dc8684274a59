import { seedOf } from '../../core/hash';
import { comparableInput } from '../../core/settings/shaping';
import { tallied } from '../../core/statistics';
import { quoted } from '../../files/tables/table';
import { folded, MAX_LABELS, spellingsOf } from '../scorers/labels';
import { isClassification, LEAST_PER_SPLIT, type Dataset, type ScorerKind } from './dataset';
import type { Splitting } from './defaults';
import { rowsNamed, type NumberedExample } from './examples';

/** What the `quick` preset uses: search, confirmation and cases; then the test. */
const ENOUGH = { validation: 32, test: 24 };
const RARE_LABEL_ROWS = 4;

/** A problem on both sides of the split would flatter the test, so each input is kept once. */
function withoutRepeats(examples: readonly NumberedExample[]): {
  kept: NumberedExample[];
  warnings: string[];
} {
  const first = new Map<string, NumberedExample>();
  const repeats: number[] = [];
  const clashes: string[] = [];
  for (const example of examples) {
    const key = comparableInput(example.input);
    const earlier = first.get(key);
    if (earlier) repeats.push(example.row);
    else first.set(key, example);
    if (earlier && folded(earlier.answer) !== folded(example.answer))
      clashes.push(
        `row ${earlier.row} has ${quoted(earlier.answer)} and row ${example.row} ${quoted(example.answer)}`,
      );
  }
  const warnings = [
    repeats.length > 0 && `Left out as duplicates of an earlier input: ${rowsNamed(repeats)}.`,
    clashes[0] && `In ${clashes.length} of those the answer differs: ${clashes[0]}. The first is kept.`,
  ];
  return { kept: [...first.values()], warnings: warnings.filter((warning) => typeof warning === 'string') };
}

/** The user's own split stands, but a row that is on both sides would flatter the test, so the search loses it. */
function keptApart(examples: readonly NumberedExample[]): ReturnType<typeof withoutRepeats> {
  const test = withoutRepeats(examples.filter(({ held }) => held));
  const tested = new Set(test.kept.map(({ input }) => comparableInput(input)));
  const training = withoutRepeats(examples.filter(({ held }) => !held));
  const both = new Set(training.kept.filter(({ input }) => tested.has(comparableInput(input))));
  const overlap = `Also in the test, and so kept out of the search: ${rowsNamed([...both].map(({ row }) => row))}.`;
  return {
    kept: [...training.kept.filter((one) => !both.has(one)), ...test.kept],
    warnings: [
      ...training.warnings,
      ...test.warnings.map((warning) => `In the test. ${warning}`),
      ...(both.size > 0 ? [overlap] : []),
    ],
  };
}

function labelled(examples: readonly NumberedExample[]): { kept: NumberedExample[]; warnings: string[] } {
  const spellings = spellingsOf(examples.map(({ answer }) => answer));
  if (spellings.size > MAX_LABELS || spellings.size < 2) {
    throw new Error(
      `Classification needs from 2 to ${MAX_LABELS} different answers, and this column has ${spellings.size}. Choose another scorer or column.`,
    );
  }
  const kept = examples.map((one) => ({ ...one, answer: spellings.get(folded(one.answer)) ?? one.answer }));
  const rare = tallied(kept.map(({ answer }) => answer)).filter(([, count]) => count < RARE_LABEL_ROWS);
  const named = `${rare
    .slice(0, 5)
    .map(([label]) => quoted(label))
    .join(', ')}${rare.length > 5 ? ' and others' : ''}`;
  const warning = `Fewer than ${RARE_LABEL_ROWS} rows have ${named}. Check the spelling, or add rows.`;
  return { kept, warnings: rare.length > 0 ? [warning] : [] };
}

/**
 * A row's own input and the seed decide its side, so rows that are added, removed or relabelled move no other. Only
 * where that leaves a side with too few to run at all does it take the rows that came nearest.
 */
function heldOut(
  examples: readonly NumberedExample[],
  { testPercent, seed }: Splitting,
): Set<NumberedExample> {
  const drawn = examples
    .map((example) => ({
      example,
      draw: seedOf(seed, 'own split', comparableInput(example.input)) / 2 ** 31,
    }))
    .sort((a, b) => a.draw - b.draw);
  const below = drawn.filter(({ draw }) => draw < testPercent / 100).length;
  const size = Math.max(LEAST_PER_SPLIT, Math.min(below, examples.length - LEAST_PER_SPLIT));
  return new Set(drawn.slice(0, size).map(({ example }) => example));
}

export function splitOf(
  examples: readonly NumberedExample[],
  scorer: ScorerKind,
  { testPercent, seed }: Splitting,
): Pick<Dataset, 'validation' | 'test'> & { warnings: string[] } {
  const given = examples.some(({ held }) => held !== undefined);
  if (!given && !(testPercent > 0 && testPercent < 100))
    throw new Error('Give the test a share between 0 and 100%.');
  const unique = given ? keptApart(examples) : withoutRepeats(examples);
  const { kept, warnings } = isClassification(scorer)
    ? labelled(unique.kept)
    : { kept: unique.kept, warnings: [] };
  const held = given ? new Set(kept.filter((one) => one.held)) : heldOut(kept, { testPercent, seed });
  const side = (isTest: boolean) =>
    kept
      .filter((one) => held.has(one) === isTest)
      .map(({ input, answer, solution, alsoRight, cells }) => ({
        input,
        answer,
        solution,
        ...(alsoRight && { alsoRight }),
        ...(cells && { cells }),
      }));
  const [validation, test] = [side(false), side(true)];

  const sizes = `${validation.length} to search on and ${test.length} to test on`;
  if (Math.min(validation.length, test.length) < LEAST_PER_SPLIT)
    throw new Error(
      `There are too few rows: ${sizes}, and each needs ${LEAST_PER_SPLIT}. Add rows, or change the split.`,
    );
  const few = validation.length < ENOUGH.validation || test.length < ENOUGH.test;
  const caution = `There are few rows: ${sizes}. A search will run, but its result will be mostly chance. Aim for 200 rows or more.`;
  return { validation, test, warnings: [...unique.warnings, ...warnings, ...(few ? [caution] : [])] };
}
