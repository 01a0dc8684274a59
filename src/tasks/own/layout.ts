import { quoted, type Table } from '../../files/tables/table';
import type { Columns } from './columns';
import type { Layout } from './dataset';
import type { ColumnNames } from './importing';

type Headed = Pick<Table, 'header'>;

/** -1 if there is none. */
export function placeNamed({ header }: Headed, name: string): number {
  const exact = header.indexOf(name);
  return exact === -1 ? header.findIndex((known) => known.toLowerCase() === name.toLowerCase()) : exact;
}

/** Throws a message for the user where the table lacks a name. */
export function placesOf(table: Headed, names: ColumnNames): Partial<Columns> {
  function place(name: string): number {
    const found = placeNamed(table, name);
    if (found === -1)
      throw new Error(`There is no column ${quoted(name)}. Choose one of: ${table.header.join(', ')}.`);
    return found;
  }
  const given = Object.entries(names).filter(([, name]) => name !== undefined);
  return Object.fromEntries(
    given.map(([role, name]) => [role, Array.isArray(name) ? name.map(place) : name ? place(name) : null]),
  );
}

export function namesOfColumns({ header }: Headed, columns: Columns): Required<ColumnNames> {
  const name = (place: number): string => header[place] ?? '';
  const orNone = (place: number | null): string | null => (place === null ? null : name(place));
  return {
    input: name(columns.input),
    answer: orNone(columns.answer),
    context: orNone(columns.context),
    solution: orNone(columns.solution),
    more: columns.more.map(name),
    options: columns.options.map(name),
    fields: (columns.fields ?? []).map(name),
    split: orNone(columns.split ?? null),
  };
}

export function layoutOf(table: Headed, columns: Columns): Layout {
  const { input, context, more, options, answer, fields } = namesOfColumns(table, columns);
  return {
    input,
    more,
    options,
    ...(context !== null && { context }),
    answers: fields[0] ? fields : answer ? [answer] : [],
  };
}
