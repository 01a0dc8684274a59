import { z } from 'zod';
import { hashOf } from '../core/hash';
import { runNameSchema } from '../core/log/run';
import { titleOf } from '../core/methods/catalogue';
import { parseWith } from '../core/parse';
import { modelChoiceSchema, withoutKey, type ModelChoice } from '../core/settings/model-choice';
import { capsSchema, runSettingsSchema } from '../core/settings/settings';
import { VARIANT_IDS, VARIANTS, type Variant } from './variants';

export const MOST_RUNS = 1000;

const givenSchema = runSettingsSchema.omit({ task: true, method: true, model: true, seed: true }).partial();

/** What makes a method the method that it is cannot be set for all. */
const sharedSchema = givenSchema.omit({
  ablation: true,
  picker: true,
  memory: true,
  operators: true,
  operatorsFrom: true,
  startFrom: true,
  prompt: true,
  retests: true,
  shapedBy: true,
  testOnly: true,
});

/** What decides the test problems and their scores cannot be set for one, or the methods could not be paired. */
const entrySchema = givenSchema
  .omit({
    preset: true,
    splitSeed: true,
    maxLevel: true,
    scorer: true,
    judge: true,
    testSize: true,
    prices: true,
  })
  .extend({
    method: z.enum(VARIANT_IDS),
    label: z.string().trim().min(1).max(60).optional(),
    carry: z.enum(['workflow', 'operators']).optional(),
  });
export type Entry = z.infer<typeof entrySchema>;

export const experimentCapsSchema = capsSchema.omit({ tokensPerProblem: true });
export type ExperimentCaps = z.infer<typeof experimentCapsSchema>;

export function labelOf({ label, method, ablation, picker }: Entry): string {
  const variant: Variant = VARIANTS[method];
  return (
    label ??
    titleOf({ ...variant, ...(ablation && { ablation }), ...(picker && { picker }) }) + (variant.suffix ?? '')
  );
}

function listOf<Item>(item: z.ZodType<Item>, noun: string, nameOf: (item: Item) => unknown, advice = '') {
  return z
    .array(item)
    .min(1, `must name at least one ${noun}`)
    .refine((all) => new Set(all.map(nameOf)).size === all.length, `must not repeat a ${noun}${advice}`);
}

const specSchema = z
  .strictObject({
    name: runNameSchema.optional(),
    methods: listOf(
      z.preprocess((given) => (typeof given === 'string' ? { method: given } : given), entrySchema),
      'method',
      labelOf,
      ' without a label of its own',
    ),
    tasks: listOf(z.string().min(1), 'task', (id) => id),
    models: listOf(modelChoiceSchema, 'model', (choice) => JSON.stringify(withoutKey(choice))),
    seeds: listOf(z.int(), 'seed', (seed) => seed).default([42]),
    settings: sharedSchema.default({}),
    caps: experimentCapsSchema.default({}),
    /** The label of the method that the others are compared with. */
    against: z.string().optional(),
  })
  .refine(({ methods, against }) => against === undefined || methods.map(labelOf).includes(against), {
    path: ['against'],
    error: 'must be the label of one of the methods',
  })
  .refine(
    ({ methods, tasks, models, seeds }) =>
      methods.length * tasks.length * models.length * seeds.length <= MOST_RUNS,
    `methods × tasks × models × seeds may come to ${MOST_RUNS} runs at most`,
  );

/** What an experiment file holds, with its defaults filled in. docs/experiments.md explains each part. */
export type Spec = z.infer<typeof specSchema>;

export function parseSpec(input: unknown): Spec {
  return parseWith(specSchema, input, 'experiment settings');
}

type Cast = Pick<Entry, 'optimizer' | 'extractor' | 'fallback'> & Pick<Spec['settings'], 'judge'>;

export function modelsIn({ models, settings, methods }: Spec): ModelChoice[] {
  const casts: Cast[] = [settings, ...methods];
  return [
    ...models,
    ...casts.flatMap(({ optimizer, extractor, fallback, judge }) =>
      [optimizer ?? [], extractor ?? [], fallback ?? [], judge ?? []].flat(),
    ),
  ];
}

export function withoutKeys(spec: Spec): Spec {
  const keyless = <Part extends Cast>(part: Part): Part => ({
    ...part,
    ...(part.optimizer && { optimizer: withoutKey(part.optimizer) }),
    ...(part.extractor && { extractor: withoutKey(part.extractor) }),
    ...(part.judge && { judge: withoutKey(part.judge) }),
    ...(part.fallback && { fallback: withoutKey(part.fallback) }),
  });
  const { models, settings, methods } = spec;
  return {
    ...spec,
    models: models.map(withoutKey),
    settings: keyless(settings),
    methods: methods.map(keyless),
  };
}

/** The id of an experiment whose `idOfSpec` one of another name has taken. */
export function idOfNamedSpec(spec: Spec): string {
  return hashOf(idOfSpec(spec), spec.name ?? '').slice(0, 10);
}

/** From what decides the results, so that the same file finds its experiment again, even with a higher cap. */
export function idOfSpec(spec: Spec): string {
  const { methods, tasks, models, seeds, settings } = withoutKeys(spec);
  return hashOf(methods, tasks, models, seeds, settings).slice(0, 10);
}
