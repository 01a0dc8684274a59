import { namesLabels } from './column-names';
import { guessColumns, type Columns } from './columns';
import type { ScorerKind } from './dataset';
import { LONGEST_LABEL, MAX_LABELS, spellingsOf } from './labels';
import { isMissingNumber, isNumber, type DecimalMark } from './numbers';
import type { Table } from './table';

/** How a table's rows become problems. */
export interface Choices {
  columns: Columns;
  scorer: ScorerKind;
  /** For answers such as "1,234", where the column does not settle it. */
  decimalMark?: DecimalMark;
  /** Leave out the rows that would otherwise be refused. */
  skipBadRows: boolean;
}

const SAMPLE_ROWS = 5000;

export function guessScorer({ header, rows }: Table, columns: Columns): ScorerKind {
  const column = columns.answer ?? -1;
  const answers = rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[column] || []);
  if (answers.length === 0) return 'exact';
  const named = namesLabels(header[column] ?? '');
  if (columns.options.length > 0) return 'choice';
  if (!named && answers.every((answer) => /^\(?[A-E][.)]?$/.test(answer))) return 'choice';

  const numeric =
    answers.some(isNumber) && answers.every((answer) => isNumber(answer) || isMissingNumber(answer));
  const kinds = spellingsOf(answers).size;
  const couldBeLabels =
    kinds >= 2 && kinds <= MAX_LABELS && answers.every(({ length }) => length <= LONGEST_LABEL);
  // Small whole numbers recur in any arithmetic, so numbers must recur much more to be labels.
  const recur = numeric ? kinds <= 5 && answers.length >= 8 * kinds : answers.length >= 3 * kinds;
  if (couldBeLabels && (recur || (named && (!numeric || answers.length >= 2 * kinds)))) return 'label';
  if (numeric) return 'number';
  const isPhrase = (answer: string) => answer.split(' ').length > 2 && !/^[[{]/.test(answer);
  return answers.filter(isPhrase).length > answers.length / 3 ? 'f1' : 'exact';
}

export function guessChoices(table: Table, columns: Columns = guessColumns(table)): Choices {
  return { columns, scorer: guessScorer(table, columns), skipBadRows: false };
}
