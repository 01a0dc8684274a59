import { z } from 'zod';
import { readJson } from '../../../core/replies/json';
import type { Field, Scorer } from '../../../core/task';
import { readNumber } from '../../scorers/corrected-number';
import { folded } from '../../scorers/labels';
import { datesIn } from './dates';

export const BOOLEANS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

const textOf = (value: unknown): string => (typeof value === 'string' ? value.trim() : JSON.stringify(value));

/** A list, or a text that sets its items apart. */
export function itemsOf(value: unknown): string[] {
  const text = textOf(value);
  const items = Array.isArray(value) ? value.map(textOf) : text.split(/[;|\n]/.test(text) ? /[;|\n]/ : ',');
  return items.map((item) => item.trim()).filter(Boolean);
}

/** Equal for values that mean the same. What cannot be read as its type stays text, and so matches nothing. */
function normalValue({ type }: Field, value: unknown): unknown {
  if (value === undefined || value === null || textOf(value) === '') return null;
  const text = textOf(value);
  switch (type) {
    case 'text':
      return folded(text);
    case 'number': {
      const number = typeof value === 'number' ? value : readNumber(text)?.number;
      return number === undefined ? text : Number(number.toPrecision(12));
    }
    case 'date': {
      const [date, other] = datesIn(text);
      return other ? text : (date ?? text);
    }
    case 'boolean':
      return BOOLEANS.get(text.toLowerCase()) ?? text;
    case 'list': {
      const items = itemsOf(value).map(folded).sort();
      return items[0] ? items : null;
    }
  }
}

/** The value of each field in a text's JSON object, whose keys may differ in case. Null if it has none of them. */
function valuesIn(text: string, fields: readonly Field[]): unknown[] | null {
  try {
    const entries = Object.entries(readJson(text, z.record(z.string(), z.unknown())));
    const values = fields.map(
      ({ name }) =>
        (entries.find(([key]) => key === name) ?? entries.find(([key]) => folded(key) === folded(name)))?.[1],
    );
    return values.some((value) => value !== undefined) ? values : null;
  } catch {
    return null;
  }
}

/** Whether each field is right. */
export function marksByField(fields: readonly Field[], output: string, expected: string): boolean[] {
  const [given, right] = [valuesIn(output, fields), valuesIn(expected, fields)];
  return fields.map(
    (field, i) =>
      !!given &&
      JSON.stringify(normalValue(field, given[i])) === JSON.stringify(normalValue(field, right?.[i])),
  );
}

/** The share of the fields that are right. */
export function fieldsScorer(fields: readonly Field[]): Scorer {
  const asJson = (values: unknown[]): string =>
    JSON.stringify(Object.fromEntries(fields.map(({ name }, i) => [name, values[i] ?? null])));
  return {
    extract(output) {
      const values = valuesIn(output, fields);
      return (
        values && {
          value: asJson(fields.map((field, i) => normalValue(field, values[i]))),
          written: asJson(values),
          marked: true,
        }
      );
    },
    score: (output, { answer }) =>
      marksByField(fields, output, answer).filter(Boolean).length / fields.length,
    async feedback(output, { answer }) {
      const marks = marksByField(fields, output, answer);
      return `These fields are wrong: ${fields.flatMap(({ name }, i) => (marks[i] ? [] : name)).join(', ')}.`;
    },
  };
}
