import Papa from 'papaparse';
import { rolesNamedIn } from '../column-names';
import { tallied } from '../labels';
import { MAX_COLUMNS, MAX_ROWS, type Reading, type Table } from '../table';
import { gridTable } from './grid';

/** In a tie the earlier wins, since prose is full of commas and free of tabs. */
const DELIMITERS = ['\t', ';', '|', ','];
/** Text has no NUL, so this leaves every line in one piece. */
const NONE = '\0';
const SAMPLE = { chars: 200_000, rows: 100, headerRows: 20, signs: 20 };

interface Parsed {
  grid: string[][];
  /** The place in `grid` of the first row whose quotes do not pair up. */
  badQuote?: number;
}

function parsed(text: string, delimiter: string, maxRows: number): Parsed {
  const config = { delimiter, newline: '\n', preview: maxRows } as const;
  const gap = `\\u{${delimiter.codePointAt(0)?.toString(16)}}`;
  const padded = new RegExp(`(^|${gap}) {0,80}("[^"]*(?:""[^"]*)*") *(?=${gap}|$)`, 'gmu');
  const standard = Papa.parse<string[]>(text.replace(padded, '$1$2'), config);
  if (standard.errors.length === 0) return { grid: standard.data };
  const escaped = Papa.parse<string[]>(text, { ...config, escapeChar: '\\' });
  if (escaped.errors.length === 0) return { grid: escaped.data };
  // Programs write tab-separated text, and people write lists, with no quoting: there a quote is only a character.
  if (delimiter === '\t' || delimiter === NONE)
    return { grid: Papa.parse<string[]>(text, { ...config, fastMode: true }).data };
  return { grid: standard.data, badQuote: standard.errors[0]?.row ?? 0 };
}

/** The share of rows that have the commonest width, plus a point for each role that a header names. */
function evidenceFor(delimiter: string, sample: string): { even: number; named: number } {
  const rows = parsed(sample, delimiter, SAMPLE.rows).grid.filter((cells) => cells.join('').trim() !== '');
  const split = rows.filter((cells) => cells.length > 1);
  const counts = split.map(({ length }) => split.filter((cells) => cells.length === length).length);
  const headers = split.slice(0, SAMPLE.headerRows).map((cells) => rolesNamedIn(cells.slice(0, MAX_COLUMNS)));
  return { even: Math.max(0, ...counts) / Math.max(1, rows.length), named: Math.max(0, ...headers) };
}

function delimiterOf(text: string): string {
  const sample = text.slice(0, SAMPLE.chars);
  const signs = tallied(sample.slice(0, 2000).match(/[^\p{L}\p{N}\p{M}\n"]/gu) ?? [])
    .slice(0, SAMPLE.signs)
    .map(([sign]) => sign);
  const ranked = [...new Set([...DELIMITERS, ...signs])]
    .map((delimiter) => ({ delimiter, ...evidenceFor(delimiter, sample) }))
    .filter(({ delimiter, even, named }) =>
      DELIMITERS.includes(delimiter) ? even > 0.5 || named >= 2 : even >= 0.75 && named >= 2,
    )
    .map(({ delimiter, even, named }) => ({ delimiter, named, weight: even + (named >= 2 ? 1 : 0) }))
    .sort((a, b) => b.weight - a.weight);
  const [best] = ranked;
  return !best || (best.named < 2 && isHeadedList(sample, best.delimiter)) ? NONE : best.delimiter;
}

/** One column under a name such as "question", however alike the commas of its sentences may be. */
function isHeadedList(sample: string, delimiter: string): boolean {
  const [first = '', second = ''] = sample.trimStart().split('\n', 2);
  const isProse = delimiter === ',' && second.includes(', ');
  return isProse && !first.includes(delimiter) && rolesNamedIn([first]) === 1;
}

/** CSV, TSV, a pasted range or a Markdown table. Lines end in `\n`. */
export function delimitedTable(text: string, reading: Reading): Table {
  const [hint = '', declared] = /^"?sep=(.)"?\n/i.exec(text) ?? [];
  const body = text.slice(hint.length);
  const delimiter = declared ?? delimiterOf(body);
  // Twice the limit, since some exports follow every row with an empty one.
  const { grid, badQuote } = parsed(body, delimiter, 2 * MAX_ROWS + SAMPLE.rows);
  if (badQuote !== undefined) {
    const cells = grid[badQuote] ?? [];
    const column = cells.findIndex((cell) => /["\n]/.test(cell)) + 1 || cells.length;
    throw new Error(
      `Row ${badQuote + 1}, column ${column}: a quotation mark opens this cell and none closes it. Close it, and write a quotation mark inside a cell twice ("").`,
    );
  }
  const plain = grid.map((cells) =>
    delimiter === '|' && /^[\s:]*---[\s:-]*$/.test(cells.join('')) ? [] : cells.map(withoutTextGuard),
  );
  return { ...gridTable(plain, reading), ...(delimiter !== NONE && { delimiter }) };
}

/** Exports write ="007" to stop a spreadsheet from making it a number. */
function withoutTextGuard(cell: string): string {
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
}
