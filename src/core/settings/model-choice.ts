import { z } from 'zod';

const name = z.string().trim().min(1, 'must name a model');
const hasNoLogin = (url: string): boolean => !/^[^/]*\/\/+[^/]*@/.test(url);
/** An address is stored and exported with the run, so it may hold nothing that could be a key. */
const webAddress = z
  .url({ protocol: /^https?$/, error: 'must be an address that starts with http:// or https://' })
  .refine(hasNoLogin, 'must not hold a user name or password; use apiKey')
  .refine((url) => !/[?#]/.test(url), 'must end with its path, with no ? or #; a key goes in apiKey');
const fileAddress = (ifEmpty: string): z.ZodString =>
  z.string().trim().min(1, ifEmpty).refine(hasNoLogin, 'must not hold a user name or password');
const contextTokens = z.int().min(512).optional();
const apiKey = z.string().trim().optional();

export const REASONING_EFFORTS = ['low', 'medium', 'high'] as const;
/** Without it, a model is asked to think as little as it can. */
const reasoningEffort = z.enum(REASONING_EFFORTS).optional();

export const HOSTED_PROVIDERS = ['openai', 'anthropic', 'gemini', 'openrouter', 'deepseek'] as const;

export const modelChoiceSchema = z.discriminatedUnion('kind', [
  z
    .strictObject({
      kind: z.literal('webllm'),
      name,
      /** The folder of the user's own MLC model. Without it, `name` is one of WebLLM's. */
      url: fileAddress('must say where the folder is').optional(),
      /** Its compiled library, relative to the folder. */
      library: fileAddress('must say where the .wasm file is').optional(),
    })
    .refine(({ url, library }) => url || !library, { path: ['library'], error: 'needs a url beside it' }),
  z.strictObject({
    kind: z.literal('wllama'),
    name,
    /** Where the GGUF is: a full address, a path such as `./models/x.gguf`, or `local:<id>` for a user's file. */
    url: fileAddress('must say where the GGUF file is'),
    contextTokens,
  }),
  z.strictObject({
    kind: z.literal('openai-compatible'),
    baseUrl: webAddress,
    name,
    apiKey,
    contextTokens,
    reasoningEffort,
  }),
  z.strictObject({ kind: z.enum(HOSTED_PROVIDERS), name, apiKey, contextTokens, reasoningEffort }),
]);

export type ModelChoice = z.infer<typeof modelChoiceSchema>;
export type EngineChoice = Extract<ModelChoice, { kind: 'webllm' | 'wllama' }>;
export type WebllmChoice = Extract<ModelChoice, { kind: 'webllm' }>;
export type ProviderChoice = Exclude<ModelChoice, EngineChoice>;

export function runsInBrowser(choice: ModelChoice): choice is EngineChoice {
  return choice.kind === 'webllm' || choice.kind === 'wllama';
}

/** WebLLM's window, and Ollama's by default. */
const SMALL_WINDOW_TOKENS = 4096;
const HOSTED_WINDOW_TOKENS = 32_768;

/** The window as far as it is known before the model is loaded. */
export function contextTokensOf(choice: ModelChoice): number {
  if ('contextTokens' in choice && choice.contextTokens) return choice.contextTokens;
  return runsInBrowser(choice) || choice.kind === 'openai-compatible'
    ? SMALL_WINDOW_TOKENS
    : HOSTED_WINDOW_TOKENS;
}

/** Where a provider's key is sent. A key is only ever looked up by this. */
export function endpointOf(choice: ProviderChoice): string {
  return choice.kind === 'openai-compatible' ? choice.baseUrl.replace(/\/+$/, '') : choice.kind;
}

export function withoutKey(choice: ModelChoice): ModelChoice {
  if (runsInBrowser(choice)) return choice;
  const copy = { ...choice };
  delete copy.apiKey;
  return copy;
}
