import type { Table } from '../../files/tables/table';
import { guessColumns, type Columns } from './columns';
import type { Layout } from './dataset';
import { placeNamed, placesOf } from './layout';

/** The columns that the workflow's own task showed, where a table of problems has them. Otherwise a guess. */
export function problemColumns(table: Table, layout?: Layout): Columns {
  const names = layout ? [layout.input, layout.context ?? [], layout.more, layout.options].flat() : [];
  // With no header a name is only a place, which says little unless several are filled.
  const fits =
    names.every((name) => placeNamed(table, name) !== -1) && (table.headerRow !== 0 || names.length > 1);
  const given =
    layout && fits
      ? placesOf(table, {
          input: layout.input,
          context: layout.context ?? null,
          more: layout.more,
          options: layout.options,
        })
      : layout?.more.length === 0
        ? { more: [] }
        : {};
  return guessColumns(table, given, { unanswered: true });
}
