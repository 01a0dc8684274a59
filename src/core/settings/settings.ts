import { z } from 'zod';
import { codeSchema } from '../limits';
import { ABLATION_NAMES } from './ablations';
import { modelChoiceSchema, type ModelChoice } from './model-choice';
import { ownPromptSchema, ownToolsSchema, operatorNameSchema } from './own-parts';
import { PRESET_NAMES } from './presets';
import { shapedBySchema } from './shaping';

export const ROLES = ['executor', 'optimizer', 'extractor', 'fallback', 'judge'] as const;
export type Role = (typeof ROLES)[number];

/** A browser opens six connections to a local server. Two more calls wait, so that none idles while a reply is read. */
const DEFAULT_CONCURRENCY = 8;

/** WebLLM decodes up to this many calls in one pass. */
const WEBLLM_CONCURRENCY = 16;

export function defaultConcurrency({ kind }: ModelChoice): number {
  return kind === 'webllm' ? WEBLLM_CONCURRENCY : DEFAULT_CONCURRENCY;
}

export const MAX_ROUNDS = 1000;
/** A classifier is fitted in one go, and the search worker answers nothing meanwhile. */
export const MAX_LABELLED_ROWS = 2000;

/** The steps along each path of deep extraction, as published. */
export const PATH_STEPS = 3;

const count = (least: number, most = 1_000_000) => z.int().min(least).max(most);
const temperature = z.number().min(0).max(2);

export const capsSchema = z
  .strictObject({
    /** Prompt and generated tokens together, as are the next ones. */
    tokens: z.int().positive(),
    tokensPerProblem: z.int().positive(),
    calls: z.int().positive(),
    minutes: z.number().positive(),
    dollars: z.number().positive(),
  })
  .partial();
export type Caps = z.infer<typeof capsSchema>;

/** In US dollars for a million tokens. */
const priceSchema = z.strictObject({
  input: z.number().min(0),
  /** For prompt tokens that the provider reads from its cache. `input` applies without it. */
  cachedInput: z.number().min(0).optional(),
  output: z.number().min(0),
  asOf: z.iso.date(),
});
export type Price = z.infer<typeof priceSchema>;

/** An operator from outside the run. What it asks and which tool it uses are found by running it. */
const givenOperatorSchema = z.object({
  name: operatorNameSchema,
  code: codeSchema,
  instruction: z.string().optional(),
});
export type GivenOperator = z.infer<typeof givenOperatorSchema>;

export const givenOperatorsSchema = z
  .array(givenOperatorSchema)
  .max(40)
  .refine((given) => new Set(given.map(({ name }) => name)).size === given.length, 'must not repeat a name');

export const exampleSchema = z.object({
  input: z.string(),
  solution: z.string(),
  answer: z.string(),
  cells: z.record(z.string(), z.string()).optional(),
});

/** A workflow that the user wrote, the operators that they wrote or changed for it, and any examples that it picks by place. */
const ownWorkflowSchema = z.strictObject({
  code: codeSchema,
  operators: givenOperatorsSchema.optional(),
  examples: z.array(exampleSchema).optional(),
  /** The steps that the code was printed from. They count only if they still print as that code. */
  plan: z.unknown().optional(),
});
export type OwnWorkflow = z.infer<typeof ownWorkflowSchema>;

/** Every setting of a run, with no default left to apply and no key. docs/reference/settings.md explains each. */
export const runSettingsSchema = z.strictObject({
  task: z.string().min(1),
  method: z.string(),
  ablation: z.enum(ABLATION_NAMES).optional(),
  /** Who decides CoT-SC's vote. The model, unless this says otherwise. */
  picker: z.enum(['model', 'count']).optional(),
  preset: z.enum(PRESET_NAMES),
  model: modelChoiceSchema,
  optimizer: modelChoiceSchema,
  extractor: modelChoiceSchema,
  /** A second model, which a workflow may hand its hard problems to. */
  fallback: modelChoiceSchema.optional(),
  /** Scores the answers of a task that has a rubric. */
  judge: modelChoiceSchema.optional(),
  proposer: z.enum(['measured', 'reflective', 'guided', 'rewrite', 'random']),
  seed: z.int(),
  splitSeed: z.int(),
  maxLevel: count(1, 5).optional(),
  scorer: z.enum(['paper', 'corrected']),
  cases: count(1),
  paths: count(1, 12),
  steps: count(1, 6).optional(),
  /** Used in place of extraction. */
  operators: givenOperatorsSchema.min(1).optional(),
  operatorsFrom: z
    .object({ task: z.string(), extractor: z.string(), name: z.string().optional() })
    .optional(),
  startFrom: ownWorkflowSchema.optional(),
  prompt: ownPromptSchema.optional(),
  myTools: ownToolsSchema.optional(),
  /** The id of the run whose winner this one tests again. */
  retests: z.string().optional(),
  /** The rows behind `startFrom` and `operators`, which the test leaves out. A stored run lists only those that it does. */
  shapedBy: shapedBySchema.optional(),
  tools: z.boolean(),
  /** Every solving call asks for log-probabilities, and edits may combine calls by confidence or agreement. */
  combining: z.boolean().optional(),
  /** In a game, a reply is held to the grammar of its commands. */
  typedCommands: z.boolean().optional(),
  /** What makes two problems alike. A run that does not say goes by words. */
  nearness: z.enum(['embeddings', 'words']).optional(),
  memory: z.enum(['off', 'full', 'budgeted']),
  /** The rounds after #0 and any seeds. Entering a workflow or adding rounds raises it. */
  rounds: count(0, MAX_ROUNDS),
  alpha: z.number().min(0),
  lambda: z.number().min(0).max(1),
  overlap: count(1, 16),
  validationSize: count(1),
  /** In a classification: the rows that are scored in the search, and the pool of examples, together. */
  labelledRows: count(1, MAX_LABELLED_ROWS).optional(),
  /** Problems set aside as examples, for a method that needs them. Up to a fifth of the split comes before the search problems. */
  poolSize: count(1, MAX_LABELLED_ROWS).optional(),
  /** PromptBreeder's. */
  population: count(2, 200).optional(),
  passes: count(1, 20),
  reuse: z.boolean(),
  /** The id of an earlier run whose models, by the user's word, are the same, so that its replies serve this one. */
  repliesFrom: z.string().min(1).optional(),
  racing: z.boolean(),
  confirmSize: count(0),
  testSize: count(1),
  testPasses: count(1, 20),
  /** Read with `hasControls`. */
  controls: z.boolean().optional(),
  /** #0 goes straight to the test: nothing is extracted, scored on validation or searched. */
  testOnly: z.boolean().optional(),
  temperature,
  sampleTemperature: temperature,
  replyTokens: count(16, 32_000),
  concurrency: count(1, 256),
  caps: capsSchema,
  /** By model name. */
  prices: z.record(z.string(), priceSchema),
});
export type RunSettings = z.infer<typeof runSettingsSchema>;

export const settingsSchema = runSettingsSchema.partial().required({ task: true, model: true });
/** What a user gives. The preset fills in the rest. */
export type Settings = z.infer<typeof settingsSchema>;

export function modelFor(settings: RunSettings, role: Role): ModelChoice {
  return (role !== 'executor' && settings[role]) || settings.model;
}

/** Its first rounds measure, if its method can. */
export function measures({ proposer }: Pick<RunSettings, 'proposer'>): boolean {
  return proposer === 'measured' || proposer === 'reflective';
}

export function rolesOf(settings: Pick<RunSettings, 'fallback' | 'judge'>): Role[] {
  return ROLES.filter((role) => (role !== 'fallback' && role !== 'judge') || settings[role]);
}

/** #0 is the user's own prompt or workflow. */
export function startsFromOwn({ prompt, startFrom }: Pick<RunSettings, 'prompt' | 'startFrom'>): boolean {
  return (prompt ?? startFrom) !== undefined;
}

/** Whether CoT and a counted vote are tested beside the winner. */
export function hasControls({ controls, testOnly }: RunSettings): boolean {
  return controls ?? !testOnly;
}

/** The executor's cap for one reply, which never takes more than half of the window. */
export function replyTokensIn(contextTokens: number, { replyTokens }: RunSettings): number {
  return Math.min(replyTokens, Math.floor(contextTokens / 2));
}

/** How many candidates are scored again on the confirmation problems. */
export function finalistCount({ confirmSize }: RunSettings): number {
  return confirmSize === 0 ? 0 : confirmSize < 32 ? 2 : 3;
}
