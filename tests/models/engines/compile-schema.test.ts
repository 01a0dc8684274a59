import { expect, test } from 'vitest';
import { compileSchema } from './compile-schema';

test('a compiled schema admits its own documents and no others', async () => {
  const { accepts } = await compileSchema({
    type: 'object',
    properties: { kind: { enum: ['add', 'remove'] }, why: { type: 'string', maxLength: 5 } },
    required: ['kind', 'why'],
    additionalProperties: false,
  });
  expect(await accepts('{"kind": "add", "why": "short"}')).toBe(true);
  expect(await accepts('{"kind": "swap", "why": "short"}')).toBe(false);
  expect(await accepts('{"kind": "add", "why": "too long"}')).toBe(false);
  expect(await accepts('{"kind": "add", "why": "short"')).toBe(false);
});

test('a schema that XGrammar cannot compile is refused, and the next one still compiles', async () => {
  await expect(compileSchema({ type: 'nonsense' })).rejects.toThrow('XGrammar refuses');
  expect(await (await compileSchema({ type: 'integer' })).accepts('12')).toBe(true);
});
