import type { GenerationConfig, MLCEngine } from '@mlc-ai/web-llm';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { compileSchema } from './compile-schema';

interface Pipeline {
  conversation: { appendMessage(role: string, text: string): void; appendReplyHeader(role: string): void };
  processNextToken(token: number, config: GenerationConfig): void;
}

interface Internals {
  MLCEngine: typeof MLCEngine;
  LLMChatPipeline: { prototype: Pipeline };
  CustomLock: new () => unknown;
  ContextWindowSizeExceededError: new (promptTokens: number, windowTokens: number) => Error;
  GrammarMatcherInitError: new (format: string, cause: unknown) => Error;
  getConversation(template: object): Pipeline['conversation'];
}

/** What the pipeline was asked for, one entry a call. */
export interface Prefill {
  seed: number;
  config: GenerationConfig;
}

export const WINDOW_TOKENS = 4096;
const STOP_TOKEN = 0;
const TEMPLATE = {
  system_template: '{system_message}',
  system_message: '',
  roles: { user: 'user', assistant: 'assistant' },
  seps: ['\n'],
  stop_str: [],
  stop_token_ids: [STOP_TOKEN],
};

/** The published bundle, with the classes that it keeps private exported too. */
async function loadInternals(): Promise<Internals> {
  const source = readFileSync(createRequire(import.meta.url).resolve('@mlc-ai/web-llm'), 'utf8');
  const names =
    'LLMChatPipeline, CustomLock, ContextWindowSizeExceededError, GrammarMatcherInitError, getConversation';
  const module = Buffer.from(`${source}\nexport { ${names} };`).toString('base64');
  return import(/* @vite-ignore */ `data:text/javascript;base64,${module}`);
}

const webllm = await loadInternals();

/**
 * The real engine, lock and stopping rules, with only the GPU's work replaced.
 * A token is one character, and the reply is `replyTo` of the last message.
 */
export function engineWithoutGpu(
  name: string,
  replyTo: (prompt: string) => string,
): { engine: MLCEngine; prefills: Prefill[] } {
  const prefills: Prefill[] = [];
  const tokensOf = (text: string) => Array.from(text, (character) => character.charCodeAt(0));
  let seed = 0;
  let unwritten: number[] = [];

  const standIn = {
    conversation: webllm.getConversation(TEMPLATE),
    tokenizer: { decode: (tokens: Int32Array) => String.fromCharCode(...tokens) },
    contextWindowSize: WINDOW_TOKENS,
    slidingWindowSize: -1,
    filledKVCacheLength: 0,
    outputIds: [] as number[],
    appearedTokensFreq: new Map(),
    stopTriggered: false,
    curRoundPrefillTotalTokens: 0,
    curRoundCompletionTotalTokens: 0,
    getSupportedInputKinds: () => new Set(),
    resetChat: () => {},
    setSeed: (value: number) => (seed = value),

    async prefillStep(prompt: string, role: string, _name: unknown, config: GenerationConfig) {
      prefills.push({ seed, config });
      if (prompt.length > WINDOW_TOKENS)
        throw new webllm.ContextWindowSizeExceededError(prompt.length, WINDOW_TOKENS);
      if (config.response_format?.schema) {
        await compileSchema(JSON.parse(config.response_format.schema)).catch((cause) => {
          throw new webllm.GrammarMatcherInitError('json_object', cause);
        });
      }
      pipeline.conversation.appendMessage(role, prompt);
      pipeline.conversation.appendReplyHeader('assistant');
      pipeline.outputIds = config.enable_thinking === false ? tokensOf('<think>\n\n</think>\n\n') : [];
      pipeline.stopTriggered = false;
      pipeline.curRoundPrefillTotalTokens = prompt.length;
      pipeline.curRoundCompletionTotalTokens = 0;
      unwritten = tokensOf(replyTo(prompt));
      await standIn.decodeStep(config);
    },

    async decodeStep(config: GenerationConfig) {
      await nextTurn();
      pipeline.curRoundCompletionTotalTokens++;
      pipeline.processNextToken(unwritten.shift() ?? STOP_TOKEN, config);
    },
  };
  const pipeline: typeof standIn & Pipeline = Object.setPrototypeOf(
    standIn,
    webllm.LLMChatPipeline.prototype,
  );

  const engine = Object.assign(new webllm.MLCEngine() as object, {
    loadedModelIdToPipeline: new Map([[name, pipeline]]),
    loadedModelIdToChatConfig: new Map([[name, { conv_template: TEMPLATE }]]),
    loadedModelIdToLock: new Map([[name, new webllm.CustomLock()]]),
  }) as unknown as MLCEngine;
  return { engine, prefills };
}
