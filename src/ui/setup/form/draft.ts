import { z } from 'zod';
import { HOSTED_PROVIDERS, REASONING_EFFORTS } from '../../../core/settings/model-choice';
import { PRESET_NAMES } from '../../../core/settings/presets';
import { runSettingsSchema, type RunSettings } from '../../../core/settings/settings';
import { LOCAL_SERVERS } from '../../../models/providers/catalogue';
import { findTask } from '../../../tasks/catalogue';
import { isOwnTask } from '../../../tasks/own/id';
import { typedWorkflowSchema } from '../../state/typed-workflow';
import { LEVELS } from '../../wording/split-sizes';
import { NUMBER_FIELDS, PICK_FIELDS, type NumberName, type PickName } from './advanced-fields';
import { methodChoiceSchema } from './method-choice';

const text = z.string().catch('');
/** Any number: one out of range stays as typed, and the plan says what is wrong with it. */
const number = z.number().optional().catch(undefined);
const maybe = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const orDefaults = <Schema extends z.ZodType>(schema: Schema) => schema.catch(() => schema.parse({}));

const modelSchema = z.object({
  source: z.enum(['device', 'key', 'server']).catch('device'),
  /** An offer's id, `file`, `address` or `mlc`. Anything else means the recommended offer. */
  onDevice: text,
  ggufFile: maybe(z.object({ name: z.string(), url: z.string() })),
  ggufUrl: text,
  mlcUrl: text,
  mlcLibrary: text,
  provider: z.enum(HOSTED_PROVIDERS).catch('openai'),
  /** Undefined means the provider's suggested model. */
  hostedName: maybe(z.string()),
  baseUrl: z.string().catch(LOCAL_SERVERS[0]?.baseUrl ?? ''),
  serverName: text,
  contextTokens: number,
  reasoningEffort: maybe(z.enum(REASONING_EFFORTS)),
});

/** Each one left undefined is the preset's to decide. */
const advancedSchema = z.object(
  Object.fromEntries([
    ...Object.keys(NUMBER_FIELDS).map((name) => [name, number]),
    ...Object.keys(PICK_FIELDS).map((name) => [name, maybe(runSettingsSchema.shape[name as PickName])]),
  ]),
) as z.ZodType<Partial<Pick<RunSettings, NumberName | PickName>>>;

const priceSchema = z.object({ input: number, cachedInput: number, output: number, asOf: text });

const draftSchema = z.object({
  task: z
    .string()
    .refine((id) => findTask(id) ?? isOwnTask(id))
    .catch('gsm8k'),
  maxLevel: z.int().min(1).max(LEVELS).catch(LEVELS),
  model: orDefaults(modelSchema),
  optimizer: maybe(modelSchema),
  extractor: maybe(modelSchema),
  fallback: maybe(modelSchema),
  judge: maybe(modelSchema),
  method: orDefaults(methodChoiceSchema),
  preset: z.enum(PRESET_NAMES).catch('quick'),
  fit: z.enum(['minutes', 'dollars', 'preset']).catch('minutes'),
  minutes: z.number().nullable().catch(15),
  dollars: z.number().nullable().catch(0.25),
  /** The id of a set in the library, to use in place of extraction. */
  operatorSet: maybe(z.string()),
  startFrom: maybe(typedWorkflowSchema),
  /** Kept while it is switched off, so that a slip loses nothing. */
  prompt: maybe(z.object({ on: z.boolean(), system: text, user: text, locked: text })),
  myTools: maybe(
    z.array(
      z.object({
        name: text,
        description: text,
        code: maybe(z.string()),
        table: maybe(z.record(z.string(), z.string())),
      }),
    ),
  ),
  advanced: orDefaults(advancedSchema),
  caps: orDefaults(
    z.object({ tokens: number, calls: number, minutes: number, dollars: number, tokensPerProblem: number }),
  ),
  /** The user's own, by model name. */
  prices: z.record(z.string(), priceSchema).catch({}),
});

/** The set-up form as typed, right or wrong. It has no place for a key. */
export type Draft = z.infer<typeof draftSchema>;
export type ModelDraft = Draft['model'];
export type Advanced = Draft['advanced'];
export type PriceDraft = z.infer<typeof priceSchema>;

/** Never throws: each part that cannot be read falls back to its default, and the rest is kept. */
export function draftFrom(stored: unknown): Draft {
  return orDefaults(draftSchema).parse(stored);
}

/** A password or a key typed into an address is refused, and must not be stored in the meantime. */
export function withoutSecrets(model: ModelDraft): ModelDraft {
  const clean = (url: string): string => url.replace(/\/\/[^/]*@/, '//');
  return {
    ...model,
    baseUrl: clean(model.baseUrl).replace(/[?#].*/s, ''),
    ggufUrl: clean(model.ggufUrl),
    mlcUrl: clean(model.mlcUrl),
    mlcLibrary: clean(model.mlcLibrary),
  };
}

export function withoutPasswords({ model, optimizer, extractor, fallback, judge, ...rest }: Draft): Draft {
  return {
    ...rest,
    model: withoutSecrets(model),
    optimizer: optimizer && withoutSecrets(optimizer),
    extractor: extractor && withoutSecrets(extractor),
    fallback: fallback && withoutSecrets(fallback),
    judge: judge && withoutSecrets(judge),
  };
}
