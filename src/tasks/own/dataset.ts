import { z } from 'zod';
import { hashOf } from '../../core/hash';
import { FIELD_TYPES } from '../../core/task';
import { labelsOf } from '../scorers/labels';
import { OWN_PREFIX } from './id';

export const SCORER_KINDS = [
  'number',
  'math',
  'exact',
  'f1',
  'label',
  'choice',
  'fields',
  'judge',
  'code',
] as const;
export type ScorerKind = (typeof SCORER_KINDS)[number];

export const LEAST_PER_SPLIT = 2;
export const MAX_NAME_CHARS = 80;
export const MAX_DESCRIPTION_CHARS = 2000;

const exampleSchema = z.object({
  input: z.string().min(1),
  answer: z.string().min(1),
  solution: z.string(),
  alsoRight: z.array(z.string()).optional(),
  /** Where several columns make up the input. */
  cells: z.record(z.string(), z.string()).optional(),
});
export type Example = z.infer<typeof exampleSchema>;

const layoutSchema = z.object({
  input: z.string(),
  context: z.string().optional(),
  more: z.array(z.string()),
  options: z.array(z.string()),
  /** Where the answers were, so that further rows can be read in the same way. */
  answers: z.array(z.string()).optional(),
});
export type Layout = z.infer<typeof layoutSchema>;

/** The input first. */
export function columnsIn({ input, context, more, options }: Layout): string[] {
  return [...new Set([input, context ?? [], more, options].flat())];
}

export const fieldsSchema = z.array(
  z.strictObject({ name: z.string().min(1), type: z.enum(FIELD_TYPES), optional: z.boolean().optional() }),
);

/** The user's own task, whole: as it is stored, and as a run file carries it. */
export const datasetSchema = z.object({
  name: z.string().min(1).max(MAX_NAME_CHARS),
  /** The file that it came from. */
  source: z.string(),
  description: z.string().min(1).max(MAX_DESCRIPTION_CHARS),
  scorer: z.enum(SCORER_KINDS),
  /** The module behind the `code` scorer, and otherwise empty. */
  code: z.string(),
  /** For the scorers `fields` and `judge`. */
  fields: fieldsSchema.optional(),
  rubric: z.string().max(MAX_DESCRIPTION_CHARS).optional(),
  /** The file wrote its numbers so, and a reply may too. */
  decimalComma: z.literal(true).optional(),
  /** The names of the columns that were shown, so that a file to run a workflow on is read in the same way. */
  layout: layoutSchema.optional(),
  /** Set where the same content was already here under another name. It makes this a task of its own. */
  keptAs: z.string().max(MAX_NAME_CHARS).optional(),
  validation: z.array(exampleSchema).min(LEAST_PER_SPLIT),
  test: z.array(exampleSchema).min(LEAST_PER_SPLIT),
});
export type Dataset = z.infer<typeof datasetSchema>;

/** All that is needed to list a data set and brief a model, without its rows. */
export const cardSchema = datasetSchema.omit({ validation: true, test: true }).extend({
  id: z.string(),
  sizes: z.object({ validation: z.int(), test: z.int() }),
  /** Empty unless it is a classification. */
  labels: z.array(z.string()),
  example: z.string(),
  longestChars: z.int(),
});
export type DatasetCard = z.infer<typeof cardSchema>;

export function isClassification(scorer: ScorerKind): boolean {
  return scorer === 'label' || scorer === 'choice';
}

/** Of everything that decides a result, and so not of the names. */
export function idOfDataset(dataset: Dataset): string {
  const { description, scorer, code, validation, test, decimalComma, keptAs, fields, rubric } = dataset;
  const rows = [validation, test].map((split) =>
    split.map(({ input, answer, solution, alsoRight = [] }) => [input, answer, solution, ...alsoRight]),
  );
  const marks = [
    decimalComma,
    keptAs,
    rubric,
    fields?.map(({ name, type, optional = false }) => [name, type, optional]),
  ].filter((mark) => mark !== undefined);
  return OWN_PREFIX + hashOf(description, scorer, code, rows, ...marks).slice(0, 16);
}

export function cardOf(dataset: Dataset): DatasetCard {
  const { validation, test, ...rest } = dataset;
  const all = [...validation, ...test];
  return {
    ...rest,
    id: idOfDataset(dataset),
    sizes: { validation: validation.length, test: test.length },
    labels: isClassification(rest.scorer) ? labelsOf(all.map(({ answer }) => answer)) : [],
    example: validation[0]?.input.slice(0, 2000) ?? '',
    longestChars: all.reduce((most, { input }) => Math.max(most, input.length), 0),
  };
}
