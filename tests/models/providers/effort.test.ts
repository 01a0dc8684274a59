import { afterEach, expect, it, vi } from 'vitest';
import { openProvider } from '../../../src/models/providers/open-provider';

afterEach(() => vi.unstubAllGlobals());

it.each([
  [{ kind: 'openai', name: 'gpt-5.1' }, { reasoning_effort: 'high' }],
  [{ kind: 'openrouter', name: 'any' }, { reasoning: { effort: 'high' } }],
  [
    { kind: 'deepseek', name: 'any' },
    { thinking: { type: 'enabled' }, reasoning_effort: 'high' },
  ],
  [
    { kind: 'anthropic', name: 'claude-sonnet-4-6' },
    { thinking: { type: 'adaptive' }, output_config: { effort: 'high' } },
  ],
  [
    { kind: 'gemini', name: 'gemini-3-flash' },
    { generationConfig: { thinkingConfig: { thinkingLevel: 'high' } } },
  ],
])('asks %j for an effort, and keeps its replies apart', async (choice, expected) => {
  const bodies: unknown[] = [];
  vi.stubGlobal('fetch', async (_, { body }) => {
    bodies.push(JSON.parse(body));
    return new Response('{"error":{"message":"Bad key."}}', { status: 401 });
  });
  const { signal } = new AbortController();
  const opening = { concurrency: 1, signal, pageUrl: 'http://127.0.0.1:9/', onProgress() {} };
  const open = (more = {}) => openProvider({ ...choice, apiKey: 'key', ...more } as never, opening);
  const model = await open({ reasoningEffort: 'high' });
  await expect(
    model.complete(
      { messages: [{ role: 'user', content: 'Hi' }], temperature: 0, maxTokens: 50, seed: 1 },
      signal,
    ),
  ).rejects.toThrow();
  expect(bodies[0]).toMatchObject(expected);
  expect(model.id).not.toBe((await open()).id);
});
