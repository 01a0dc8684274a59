import { createOpenAI } from '@ai-sdk/openai';
import { saying, unsaid, USUAL_WORDINGS, type Dialect } from '../dialect';
import { post } from '../post';

export function openAiDialect(name: string, apiKey: string): Dialect {
  const version = Number(/^gpt-(\d+(?:\.\d+)?)/.exec(name)?.[1] ?? 0);
  const reasons = /^o\d/.test(name) || (version >= 5 && !name.includes('-chat'));
  const canSkipThinking = reasons && version > 5 && version < 6;
  const efforts = canSkipThinking ? ['none', 'low'] : reasons ? ['low'] : [];
  return {
    // Chat Completions rather than Responses, which takes no seed. The SDK drops temperature where it must.
    model: createOpenAI({ apiKey, fetch: post }).chat(name),
    optionsKey: 'openai',
    alwaysThinks: reasons && !canSkipThinking,
    wordings: {
      ...USUAL_WORDINGS,
      thinking: [...efforts.map((reasoningEffort) => saying({ reasoningEffort })), unsaid],
      limit: [({ maxTokens }) => ({ options: { maxCompletionTokens: maxTokens } })],
    },
  };
}
