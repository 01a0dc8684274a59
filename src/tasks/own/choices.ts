import { isFields } from '../../core/parse';
import type { Field } from '../../core/task';
import { namesLabels } from '../../files/tables/column-names';
import type { Table } from '../../files/tables/table';
import { LONGEST_LABEL, MAX_LABELS, spellingsOf } from '../scorers/labels';
import { mostly } from './column-facts';
import { guessColumns, type Columns } from './columns';
import type { ScorerKind } from './dataset';
import { expectedReader, guessAnswerLists, type AnswerLists } from './expected';
import { inputOf } from './inputs';
import { isMissingNumber, isNumber, type DecimalMark } from './numbers';
import { optionsIn } from './scorers/choice';
import { orderMatters } from './sequences';
import { structureIn } from './structure';

/** How a table's rows become problems. */
export interface Choices {
  columns: Columns;
  scorer: ScorerKind;
  /** For the scorer `fields`. */
  fields?: Field[];
  /** Set where the answers are lists. */
  answerLists?: AnswerLists;
  /** For answers such as "1,234", where the column does not settle it. */
  decimalMark?: DecimalMark;
  /** Leave out the rows that would otherwise be refused. */
  skipBadRows: boolean;
}

const SAMPLE_ROWS = 5000;
const INPUTS_READ = 200;

/** Accountants bracket a loss, but a column of nothing else holds labels such as (3). */
const isAmount = (answer: string): boolean => isNumber(answer) && !answer.startsWith('(');

/** `inputs` are those of the first `answers`. */
function textScorer(answers: readonly string[], inputs: readonly string[]): ScorerKind {
  if (
    mostly(
      answers,
      (answer) => /\\[a-z]{2}/.test(answer) && !/\p{L}{2} \p{L}{2,} \p{L}{2}/u.test(answer),
      0.05,
    )
  )
    return 'math';
  const phrases = answers.map((answer) =>
    answer.split(/\s+/).length > 2 && !/^[[{]/.test(answer) ? answer : '',
  );
  if (phrases.filter(Boolean).length <= answers.length / 3) return 'exact';
  return orderMatters(phrases.slice(0, inputs.length), inputs) ? 'exact' : 'f1';
}

function guessScorer(table: Table, columns: Columns, lists?: AnswerLists): ScorerKind {
  if (columns.fields?.[0] !== undefined) return 'fields';
  const column = columns.answer ?? -1;
  const read = expectedReader(table, columns, lists);
  const rows = table.rows
    .slice(0, SAMPLE_ROWS)
    .map((row) => ({ row, ...read(row.cells[column] ?? '') }))
    .filter(({ accepted }) => accepted.length > 0);
  if (rows.length === 0) return 'exact';
  if (columns.options.length > 0) return 'choice';
  const answers = rows.map(({ accepted }) => accepted[0] ?? '');
  const sizes = answers.map(structureIn).map((value) => (isFields(value) ? Object.keys(value).length : 0));
  if (sizes.every((size) => size > 0) && sizes.some((size) => size > 1)) return 'fields';
  const inputs = rows.slice(0, INPUTS_READ).map(({ row }) => inputOf(row, table.header, columns));
  const named = namesLabels(table.header[column] ?? '');
  const lettered = mostly(inputs, (input) => optionsIn(input).size > 0)
    ? /^\(?[A-Za-z][.)]?$/
    : !named && /^\(?[A-E][.)]?$/;
  if (lettered && answers.every((answer) => lettered.test(answer))) return 'choice';

  const numeric =
    answers.some(isAmount) &&
    rows.every(({ accepted }) => accepted.every((answer) => isNumber(answer) || isMissingNumber(answer)));
  const kinds = spellingsOf(answers).size;
  const couldBeLabels =
    kinds >= 2 &&
    kinds <= MAX_LABELS &&
    answers.every(({ length }) => length <= LONGEST_LABEL) &&
    rows.every(({ accepted, working }) => accepted.length === 1 && !(numeric && working));
  // Small whole numbers recur in any arithmetic, so numbers must recur much more to be labels.
  const recur = numeric ? kinds <= 5 && answers.length >= 8 * kinds : answers.length >= 3 * kinds;
  if (couldBeLabels && (recur || (named && (!numeric || answers.length >= 2 * kinds)))) return 'label';
  const ofText = textScorer(answers, inputs);
  // A few strays are refused by row, where matching text would mark right numbers wrong throughout.
  const nearlyNumeric =
    ofText !== 'math' &&
    rows.every(({ accepted }) => accepted.length === 1) &&
    mostly(answers, isAmount, 0.85);
  return numeric || nearlyNumeric ? 'number' : ofText;
}

export function guessChoices(
  table: Table,
  columns: Columns = guessColumns(table),
  answerLists = guessAnswerLists(table, columns),
): Choices {
  return { columns, scorer: guessScorer(table, columns, answerLists), answerLists, skipBadRows: false };
}
