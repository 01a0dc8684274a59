import { z } from 'zod';
import type { Columns } from './columns';
import type { Row } from './table';

export const LETTERS = 'ABCDEFGHIJ';

const listSchema = z.array(z.union([z.string(), z.number()]).transform(String));

function listIn(cell: string): string[] {
  try {
    return listSchema.parse(JSON.parse(cell));
  } catch {
    return [cell];
  }
}

/** An option's place is its letter, so an empty one keeps its place. */
export function optionsOf({ cells }: Row, { options }: Columns): string[] {
  const texts = options.map((column) => cells[column] ?? '');
  const bare = (text: string, i: number) => text.replace(new RegExp(`^\\(?${LETTERS[i]}[.):] `), '');
  return (texts.length === 1 ? texts.flatMap(listIn) : texts).map(bare);
}

/** What a workflow is given for this row: its context, its input and its options. */
export function inputOf(row: Row, columns: Columns): string {
  const options = optionsOf(row, columns).flatMap((text, i) =>
    text ? `${String.fromCharCode(65 + i)}. ${text}` : [],
  );
  const question = [row.cells[columns.input], ...options].join('\n');
  const context = row.cells[columns.context ?? -1];
  return context ? `Context: ${context}\n\nQuestion: ${question}` : question;
}
