import { expect, test } from 'vitest';
import type { ModelRequest } from '../../../src/core/model';
import { generateWithWebllm } from '../../../src/models/engines/webllm-generate';
import { never, requestOf } from './request';
import { engineWithoutGpu, WINDOW_TOKENS } from './stand-in-pipeline';

/** A model that says the prompt back. */
function parrot(name = 'Qwen2.5-1.5B-Instruct-q4f16_1-MLC') {
  const { engine, prefills } = engineWithoutGpu(name, (prompt) => prompt);
  const ask = (text: string, changes: Partial<ModelRequest> = {}, signal = never, onAlive = () => {}) =>
    generateWithWebllm(engine, name, requestOf(text, changes), signal, onAlive);
  return { ask, prefills };
}

const schema = {
  type: 'object',
  properties: { a: { type: 'string' } },
  required: ['a'],
  additionalProperties: false,
};

test("gives the text with the engine's own token counts", async () => {
  expect(await parrot().ask('It is 12.')).toEqual({
    text: 'It is 12.',
    finish: 'stop',
    promptTokens: 9,
    generatedTokens: 10,
    estimated: false,
  });
});

test('marks a reply that reached the token limit', async () => {
  expect(await parrot().ask('3 + 4 = 7', { maxTokens: 5 })).toMatchObject({
    text: '3 + 4',
    finish: 'length',
  });
});

test('spreads small seeds over the whole range, the same way every time', async () => {
  const { ask, prefills } = parrot();
  for (const seed of [1, 2, 3, 1]) await ask('x', { seed });
  const seeds = prefills.map(({ seed }) => seed);
  expect(new Set(seeds).size).toBe(3);
  expect(seeds[3]).toBe(seeds[0]);
  expect(seeds.every((seed) => seed > 1e6 && seed < 2 ** 31 - 1)).toBe(true);
});

test('passes the temperature, and the schema as a string', async () => {
  const { ask, prefills } = parrot();
  await ask('{"a":""}', { schema, temperature: 0 });
  expect(prefills.map(({ config }) => [config.temperature, config.response_format])).toEqual([
    [0, { type: 'json_object', schema: JSON.stringify(schema) }],
  ]);
});

test('asks without a schema that does not compile', async () => {
  expect(await parrot().ask('{}', { schema: { type: 'nonsense' } })).toMatchObject({
    text: '{}',
    finish: 'stop',
  });
});

test('a prompt longer than the window is a reply, and the next call works', async () => {
  const { ask } = parrot();
  expect(await ask('x'.repeat(WINDOW_TOKENS + 1))).toEqual({
    text: '',
    finish: 'overflow',
    promptTokens: WINDOW_TOKENS + 1,
    generatedTokens: 0,
    estimated: false,
  });
  expect((await ask('fine')).text).toBe('fine');
});

test('stops a reply that loops, and counts the tokens that it did spend', async () => {
  const { ask } = parrot();
  const reply = await ask('So 2 + 2. '.repeat(90));
  expect(reply).toMatchObject({ text: 'So 2 + 2. '.repeat(16), finish: 'repetition', generatedTokens: 200 });
  expect((await ask('fine')).text).toBe('fine');
});

test('finds a loop that starts after the last check', async () => {
  expect(await parrot().ask('ab'.repeat(90))).toMatchObject({ text: 'ab'.repeat(80), finish: 'repetition' });
});

test('lets JSON repeat itself', async () => {
  const json = JSON.stringify({ a: 'ab'.repeat(200) });
  expect(await parrot().ask(json, { schema })).toMatchObject({ text: json, finish: 'stop' });
});

test('an aborted call stops early, rejects and does not block the next', async () => {
  const { ask } = parrot();
  const call = new AbortController();
  let chunks = 0;
  const abortAtThird = () => void (++chunks === 3 && call.abort(new Error('enough')));
  await expect(
    ask('The quick brown fox jumps over the lazy dog.', {}, call.signal, abortAtThird),
  ).rejects.toThrow('enough');
  expect(chunks).toBeLessThan(10);
  expect((await ask('fine')).text).toBe('fine');
});

test.each([
  ['Qwen3-4B-q4f16_1-MLC', false],
  ['Qwen3.5-2B-q4f32_1-MLC', false],
  ['Qwen3-4B-Instruct-2507-q4f16_1-MLC', undefined],
  ['Qwen2.5-0.5B-Instruct-q4f16_1-MLC', undefined],
])('%s gets enable_thinking %s, and its text has no empty block', async (name, enableThinking) => {
  const { ask, prefills } = parrot(name);
  expect((await ask('12')).text).toBe('12');
  expect(prefills[0]!.config.enable_thinking).toBe(enableThinking);
});
