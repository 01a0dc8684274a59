import type { JsonSchema } from '../model/model';
import type { Field } from '../task';
import { objectSchema } from './json';

const TYPES: Record<Field['type'], { words: string; schema: object }> = {
  text: { words: 'text', schema: { type: 'string' } },
  number: { words: 'a number', schema: { type: 'number' } },
  date: {
    words: 'a date as YYYY-MM-DD',
    schema: { type: 'string', pattern: '^[0-9]{4}-[0-9]{2}-[0-9]{2}$' },
  },
  boolean: { words: 'true or false', schema: { type: 'boolean' } },
  list: { words: 'a list of texts', schema: { type: 'array', items: { type: 'string' } } },
};

export function describeFields(fields: readonly Field[]): string {
  const parts = fields.map(
    ({ name, type, optional }) =>
      `${JSON.stringify(name)} (${TYPES[type].words}${optional ? ', or null if there is none' : ''})`,
  );
  return `a JSON object that has these fields: ${parts.join(', ')}`;
}

export function schemaOfFields(fields: readonly Field[]): JsonSchema {
  const schemaOf = ({ type, optional }: Field): object =>
    optional ? { anyOf: [TYPES[type].schema, { type: 'null' }] } : TYPES[type].schema;
  return objectSchema(Object.fromEntries(fields.map((field) => [field.name, schemaOf(field)])));
}
