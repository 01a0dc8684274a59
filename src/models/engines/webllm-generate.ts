import type { ChatCompletionRequestStreaming, MLCEngine } from '@mlc-ai/web-llm';
import { seedOf } from '../../core/hash';
import type { ModelRequest, Reply } from '../../core/model';
import { overflowReply, ReplyDraft } from './reply';

/** WebLLM writes this into the reply itself when thinking is switched off. */
const EMPTY_THINKING = /^<think>\s*<\/think>\s*/;

/** One call. The caller lets only one run at a time, because an interrupt stops whichever call is running. */
export async function generateWithWebllm(
  engine: MLCEngine,
  name: string,
  request: ModelRequest,
  signal: AbortSignal,
  onAlive: () => void,
): Promise<Reply> {
  const draft = new ReplyDraft(request);
  const read = async (body: ChatCompletionRequestStreaming): Promise<Reply> => {
    // Otherwise a call that happens to continue the last one would count only its new tokens.
    await engine.resetChat();
    let finish: string | null = null;
    // Always read to the end: an abandoned stream keeps the engine's lock, and the counts come last.
    for await (const { choices, usage } of await engine.chat.completions.create(body)) {
      onAlive();
      draft.add(choices[0]?.delta.content ?? '');
      finish = choices[0]?.finish_reason ?? finish;
      if (usage)
        draft.usage = { promptTokens: usage.prompt_tokens, generatedTokens: usage.completion_tokens };
      if (signal.aborted || draft.isLooping) await engine.interruptGenerate();
    }
    // An interrupted call resolves like any other.
    signal.throwIfAborted();
    const reply = draft.finish(finish === 'stop' ? 'stop' : 'length');
    return isHybridQwen3(name) ? { ...reply, text: reply.text.replace(EMPTY_THINKING, '') } : reply;
  };

  const body = bodyOf(name, request);
  try {
    return await read(body).catch((error: unknown) => {
      if (!isNamed(error, 'GrammarMatcherInitError')) throw error;
      return read({ ...body, response_format: undefined });
    });
  } catch (error) {
    if (!isNamed(error, 'ContextWindowSizeExceededError')) throw error;
    return overflowReply(request, Number(/prompt tokens: (\d+)/.exec(error.message)?.[1]) || undefined);
  }
}

function bodyOf(name: string, request: ModelRequest): ChatCompletionRequestStreaming {
  const { messages, temperature, maxTokens, seed, schema } = request;
  return {
    messages,
    temperature,
    max_tokens: maxTokens,
    // The first draw is nearly proportional to the seed, so a small one would force the likeliest token.
    seed: seedOf('webllm', seed),
    stream: true,
    stream_options: { include_usage: true },
    ...(schema && { response_format: { type: 'json_object', schema: JSON.stringify(schema) } }),
    ...(isHybridQwen3(name) && { extra_body: { enable_thinking: false } }),
  };
}

/** The Qwen3 models that think unless told not to. Any other model would be fed tags that it does not know. */
function isHybridQwen3(name: string): boolean {
  return /^Qwen3(\.\d+)?-/.test(name) && !/Instruct|Thinking|Base|Coder/.test(name);
}

/** WebLLM does not export its error classes. */
function isNamed(error: unknown, name: string): error is Error {
  return error instanceof Error && error.name === name;
}
