// Reads the expected answers of a task of fields, from several columns or from one of JSON objects.
import { isFields } from '../../core/parse';
import type { Field } from '../../core/task';
import { quoted, type Row, type Table } from '../../files/tables/table';
import type { ReadAnswer } from './answers';
import type { Choices } from './choices';
import type { Columns } from './columns';
import { isMissingNumber, isNumber, provenMark, readingsOf, type DecimalMark } from './numbers';
import { datesIn, provenOrder, type DayOrder } from './scorers/dates';
import { BOOLEANS, itemsOf } from './scorers/fields';
import { structureIn } from './structure';

const MOST_FIELDS = 40;

/** A reader spreads a nested object over columns such as "answer.total", and they are one answer. */
export function siblingsOf({ header }: Table, { answer }: Columns): number[] | undefined {
  const stem = /^[^.]+\./.exec(header[answer ?? -1] ?? '')?.[0];
  const places = stem ? [...header.keys()].filter((place) => header[place]?.startsWith(stem)) : [];
  return places.length > 1 ? places : undefined;
}

/** Undefined for a cell that should hold an object and does not. */
function entriesOf(
  { header }: Table,
  { answer, fields }: Columns,
  { cells }: Row,
): [string, unknown][] | undefined {
  if (fields?.[0] === undefined) {
    const object = structureIn(cells[answer ?? -1] ?? '');
    return isFields(object) ? Object.entries(object) : undefined;
  }
  const stem = /^[^.]+\./.exec(header[fields[0]] ?? '')?.[0] ?? '';
  const shared = fields.every((place) => header[place]?.startsWith(stem)) ? stem.length : 0;
  return fields.map((place) => [
    header[place]?.slice(shared) ?? '',
    structureIn(cells[place] ?? '') ?? cells[place],
  ]);
}

const isEmpty = (value: unknown): boolean => value === undefined || value === null || value === '';

function valuesByName(table: Table, columns: Columns): Map<string, unknown[]> {
  const byName = new Map<string, unknown[]>();
  for (const [name, value] of table.rows.flatMap((row) => entriesOf(table, columns, row) ?? [])) {
    const values = byName.get(name) ?? [];
    byName.set(name, values);
    if (!isEmpty(value)) values.push(value);
  }
  return byName;
}

function typeOf(values: readonly unknown[]): Field['type'] {
  const texts = values.map(String);
  if (values.length === 0 || values.some(isFields)) return 'text';
  if (values.some(Array.isArray)) return 'list';
  if (texts.every((text) => BOOLEANS.has(text.toLowerCase()))) return 'boolean';
  if (texts.every((text) => datesIn(text)[0])) return 'date';
  // A code such as 007 is not the number 7.
  const isAmount = (text: string) => isNumber(text) && !/^(?:0\d|\+)|\/|\d{15}/.test(text);
  return texts.some(isAmount) && texts.every((text) => isAmount(text) || isMissingNumber(text))
    ? 'number'
    : 'text';
}

export function inferFields(table: Table, columns: Columns): Field[] {
  const rows = table.rows.filter((row) => entriesOf(table, columns, row)).length;
  return [...valuesByName(table, columns)].map(([name, values]) => {
    const type = typeOf(values);
    const given = values.filter((value) => type !== 'number' || !isMissingNumber(String(value)));
    return { name, type, ...(given.length < rows && { optional: true }) };
  });
}

type Read = { value: unknown } | Exclude<ReturnType<ReadAnswer>, string>;

function valueOf(
  { name, type }: Field,
  value: unknown,
  habits: { mark?: DecimalMark; order?: DayOrder; commas: boolean },
): Read {
  if (isEmpty(value)) return { value: type === 'list' ? [] : null };
  const text = typeof value === 'string' ? value.trim() : JSON.stringify(value);
  const refused = (cause: string): Read => ({
    cause: `${quoted(text)} in the field ${quoted(name)} ${cause}`,
    remedy: 'skip',
  });
  switch (type) {
    case 'text':
      return { value: text };
    case 'list':
      return { value: itemsOf(value) };
    case 'boolean':
      return BOOLEANS.has(text.toLowerCase())
        ? { value: BOOLEANS.get(text.toLowerCase()) }
        : refused('is not true or false');
    case 'date': {
      const [date, other] = datesIn(text, habits.order);
      if (other) return refused(`may be ${date} or ${other}, where YYYY-MM-DD would be clear`);
      return date ? { value: date } : refused('is not a date');
    }
    case 'number': {
      if (typeof value === 'number' || isMissingNumber(text))
        return { value: typeof value === 'number' ? value : null };
      const { point, comma } = readingsOf(text);
      if (point && comma && point !== comma && !habits.mark && habits.commas)
        return {
          cause: `${quoted(text)} is ${point} if the decimal mark is a point, and ${comma} if it is a comma`,
          remedy: 'decimal-mark',
        };
      const reading = habits.mark === 'comma' ? (comma ?? point) : (point ?? comma);
      return reading
        ? { value: Number(reading.replace(/^(-?)[^\d.-]*|[^\d.]+$/g, '$1')) }
        : refused('is not a number');
    }
  }
}

/** Gives a row's answer as JSON, with each value in its field's type. */
export function fieldsReader(table: Table, { columns, fields = [], decimalMark }: Choices): ReadAnswer {
  if (fields.length === 0 || fields.length > MOST_FIELDS)
    throw new Error(
      `An answer needs from 1 to ${MOST_FIELDS} fields, and this has ${fields.length}. Choose a column of JSON objects, or the columns that hold the fields.`,
    );
  const byName = valuesByName(table, columns);
  const habits = fields.map(({ name }) => {
    const texts = byName.get(name)?.filter((value) => typeof value === 'string');
    if (!texts)
      throw new Error(
        `No answer has a field ${quoted(name)}. Choose from: ${[...byName.keys()].join(', ')}.`,
      );
    const commas = table.delimiter === ';' || texts.some((text) => text.includes(','));
    return { mark: decimalMark ?? provenMark(texts), order: provenOrder(texts), commas };
  });
  return (cell, row) => {
    const entries = entriesOf(table, columns, row);
    if (!entries) return { cause: `${quoted(cell)} is not a JSON object`, remedy: 'skip' };
    const given = new Map(entries);
    const values: [string, unknown][] = [];
    for (const [i, field] of fields.entries()) {
      const read = valueOf(field, given.get(field.name), habits[i] ?? { commas: false });
      if ('cause' in read) return read;
      values.push([field.name, read.value]);
    }
    return JSON.stringify(Object.fromEntries(values));
  };
}
