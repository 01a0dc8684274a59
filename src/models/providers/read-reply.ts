import type { LanguageModelV3GenerateResult } from '@ai-sdk/provider';
import { estimatePromptTokens, estimateTokens, type ModelRequest, type Reply } from '../../core/model';
import { loopEnd } from '../repetition';
import type { Failure } from './failure';

export interface Reading {
  reply: Reply;
  /** Some of the token limit went on thinking. */
  thought: boolean;
}

export function readResult(result: LanguageModelV3GenerateResult, request: ModelRequest): Reading {
  const text = result.content.map((part) => (part.type === 'text' ? part.text : '')).join('');
  const thoughts = result.content.flatMap((part) => (part.type === 'reasoning' ? [part.text] : []));
  const thinking = thoughts.join('');
  const { inputTokens, outputTokens } = result.usage;
  const [read, written] = [inputTokens.total, outputTokens.total].map(countOrZero);
  // Zero counts as missing: some servers fill the fields with it.
  const promptTokens = read || estimatePromptTokens(request.messages);
  const generatedTokens = written || estimateTokens(thinking + text);
  const cut = request.schema ? null : loopEnd(text);
  return {
    reply: {
      text: cut === null ? text : text.slice(0, cut),
      finish: cut !== null ? 'repetition' : result.finishReason.unified === 'length' ? 'length' : 'stop',
      promptTokens,
      generatedTokens,
      estimated: !read || generatedTokens !== written,
    },
    // A thought with no text is a hidden one. One of white space is a template's empty block.
    thought:
      Boolean(outputTokens.reasoning) ||
      thoughts.some((thought) => !/^\s+$/.test(thought)) ||
      /^\s*<think>\s*(?!<\/think>)\S/.test(text),
  };
}

/** A negative count would give a cap its tokens back. */
function countOrZero(count = 0): number {
  return Number.isSafeInteger(count) && count > 0 ? count : 0;
}

/** The empty reply that stands for a failure of this request alone, or null when the model itself is unusable. */
export function readFailure({ kind }: Failure, request: ModelRequest): Reading | null {
  if (kind !== 'overflow' && kind !== 'filtered' && kind !== 'cut-off') return null;
  const finish = ({ overflow: 'overflow', filtered: 'stop', 'cut-off': 'length' } as const)[kind];
  const promptTokens = estimatePromptTokens(request.messages);
  return {
    reply: { text: '', finish, promptTokens, generatedTokens: 0, estimated: true },
    thought: kind === 'cut-off',
  };
}
