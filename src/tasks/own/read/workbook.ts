import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { rolesNamedIn } from '../column-names';
import { MAX_MEGABYTES, quoted, tooLarge, type Reading, type Table } from '../table';
import { gridTable } from './grid';

/** A sheet's XML is several times the size of its text. */
const MAX_UNPACKED_MEGABYTES = 4 * MAX_MEGABYTES;

function unreadable(): never {
  throw new Error(
    'This file is a zip archive or a damaged workbook, not a readable XLSX. Save the table as XLSX or CSV, and choose that file.',
  );
}

/** From the archive's index, without unpacking anything. */
function unpackedBytes(bytes: Uint8Array): number {
  let total = 0;
  try {
    unzipSync(bytes, {
      filter({ originalSize }) {
        total += originalSize;
        return false;
      },
    });
  } catch {
    unreadable();
  }
  return total;
}

/** As the spreadsheet would show it, which is to 15 digits. */
function textOf(cell: unknown): string {
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  if (cell instanceof Date) return cell.toJSON()?.replace(/(?:T00:00:00)?\.\d+Z$/, '') ?? '';
  return String(cell ?? '');
}

/** Unless told which sheet, takes the first whose header names an input and an answer, else the longest. */
export async function workbookTable(bytes: Uint8Array<ArrayBuffer>, reading: Reading): Promise<Table> {
  const megabytes = Math.ceil(unpackedBytes(bytes) / 1e6);
  if (megabytes > MAX_UNPACKED_MEGABYTES) throw tooLarge(`unpacks to ${megabytes} MB`);
  const sheets = (await readWorkbook(bytes.buffer).catch(unreadable))
    .map(({ sheet, data }) => ({ sheet, grid: data.map((cells) => cells.map(textOf)) }))
    .filter(({ grid }) => grid.some((cells) => cells.some(Boolean)));
  const chosen =
    sheets.find(({ sheet }) => sheet === reading.sheet) ??
    sheets.find(({ grid }) => grid.slice(0, 20).some((cells) => rolesNamedIn(cells) >= 2)) ??
    sheets.toSorted((a, b) => b.grid.length - a.grid.length)[0];
  if (!chosen) throw new Error('This workbook is empty. Choose one with a row for each problem.');
  const table = gridTable(chosen.grid, reading);
  return {
    ...table,
    notes: [
      ...(sheets.length > 1 ? [`Only the sheet ${quoted(chosen.sheet)} is read.`] : []),
      ...table.notes,
    ],
    workbook: { sheet: chosen.sheet, sheets: sheets.map(({ sheet }) => sheet) },
  };
}
