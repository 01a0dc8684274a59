import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { modulesIn } from '../../../src/core/replies/code';
import { readJson } from '../../../src/core/replies/json';
import { Refusal } from '../../../src/core/replies/refusal';
import { approves, withoutThinking } from '../../../src/core/replies/text';

const CODE = 'export default async function solve(problem, { ops }) {\n  return ops.A(problem);\n}\n';

describe('finding code', () => {
  it.each([
    ['bare', CODE],
    ['in prose', `Here it is:\n${CODE}I hope that helps (really).`],
    ['before much prose', `${CODE}${'It adds a step (for care)\n'.repeat(500)}`],
    ['tagged plaintext', `Sure.\n\`\`\`plaintext\n${CODE}\`\`\`\nDone.`],
    ['in nested fences', `\`\`\`\`markdown\nText\n\`\`\`js\n${CODE}\`\`\`\n\`\`\`\``],
    ['in a fence left open', `\`\`\`js\n${CODE}`],
    ['in invented markup', `<workflow>\n${CODE}</workflow>`],
    ['on the line of its prose', `Here it is: ${CODE}`],
    ['with fences on its own lines', `\`\`\`js ${CODE.trim()}\`\`\`\nDone.`],
    ['before prose that mentions it', `\`\`\`js\n${CODE}\`\`\`\nIt keeps the export default as it was.`],
    ['without its export', `\`\`\`js\n${CODE.replace('export default ', '')}\`\`\``],
  ])('%s', (_, reply) => {
    expect(modulesIn(reply)).toEqual([CODE]);
  });

  it('keeps constants above the function', () => {
    expect(modulesIn(`Try this:\nconst TRIES = 2;\n${CODE}`)).toEqual([`const TRIES = 2;\n${CODE}`]);
  });

  it('finds none in prose', () => {
    expect(modulesIn('I would add a check.')).toEqual([]);
  });
});

describe('finding JSON', () => {
  const shape = z.object({ a: z.number() });

  it.each([
    '{"a": 1}',
    'Sure! {"a": 1} Enjoy.',
    "{a: 1, 'b': [2,],}",
    '{"a": 1}\nI hope {this} helps.',
    'Use {braces}:\n```json\n{"a": 1}\n```',
  ])('in %j', (reply) => {
    expect(readJson(reply, shape)).toEqual({ a: 1 });
  });

  it.each(['I cannot help with that.', '', '{"a": "one"}', '[1]'])('refuses %j', (reply) => {
    expect(() => readJson(reply, shape)).toThrow(Refusal);
  });
});

it.each([
  ['<think>maybe 7</think>12', '12'],
  ['maybe 7</think>\n12', '12'],
  ['<think>maybe 7', ''],
  ['[THINK]maybe 7[/THINK]12', '12'],
  ['12', '12'],
])('drops the thinking in %j', (text, expected) => {
  expect(withoutThinking(text)).toBe(expected);
});

it.each([
  ['No errors found.', true],
  ['I did not find any mistakes.', true],
  ['There is nothing wrong with it.', true],
  ['At first it seemed wrong, but it is correct.', true],
  ['The answer is 12.', true],
  ['I don’t see any errors.', true],
  ["There aren't any mistakes.", true],
  ['The solution is error-free.', true],
  ['Errors found: none', true],
  ['No logical or arithmetic errors.', true],
  ['It has no errors, flaws or mistakes.', true],
  ["I can't find anything wrong.", true],
  ['No there is an error in step 2.', false],
  ['It did not see the mistake in the sum.', false],
  ['No errors in step 1, but step 2 is wrong.', false],
  ['Incorrect.', false],
  ['That is not correct.', false],
  ['The first step is correct, but the second has an error.', false],
  ['This is wrong. The correct answer is 9.', false],
])('reads the review %j', (review, expected) => {
  expect(approves(review)).toBe(expected);
});
