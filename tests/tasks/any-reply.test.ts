import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findTask } from '../../src/tasks/catalogue';
import { ownBrief } from '../../src/tasks/own/brief';
import { SEEDED } from '../support/damage';
import { problemWith } from './published';

const own = (scorer) =>
  ownBrief({ id: scorer, name: '', description: '', scorer, code: '', labels: ['Oslo', 'Rome'] });
const taskNamed = (id: string) => findTask(id) ?? own(id);
const JUDGED = ['gsm8k', 'math', 'hotpotqa', 'drop', 'exact', 'f1', 'label', 'choice'];
/** These are scored by running or by playing, so only their extractors read a reply. */
const RUN = ['humaneval', 'alfworld', 'textcraft'];

const PIECES = [
  ...' \n\t9aA.,*"\'\\{}[]()`#$-_<>|;:=^',
  ...[
    '\\"',
    '```',
    '\\(',
    '\\text{',
    '\\boxed{',
    '\\frac{',
    '#### ',
    '1 + ',
    'Answer: ',
    'The answer is ',
    'Action: ',
    'def a(',
  ],
];
const LONG = 100_000;
/** Each of these can make a careless reader take quadratic time or worse, which outlasts the test. */
const TRAPS = [
  `\\boxed{${'|'.repeat(60)}x}`,
  `Action: put a ${'.'.repeat(LONG)}x`,
  `${'\n'.repeat(LONG)}x`,
  `${' '.repeat(LONG)}def f():\n x`,
  `def f():\n ${'\\"'.repeat(LONG)}`,
  `${'\\('.repeat(LONG)}x`,
  `The answer is 1 ${'The answer is '.repeat(LONG / 20)}`,
];

describe.each([...JUDGED, ...RUN])('the scorers of %s', (id) => {
  it('read any reply without crashing or hanging', async () => {
    const piece = fc.constantFrom(...PIECES);
    const stretch = fc.oneof(
      { arbitrary: piece, weight: 12 },
      fc.tuple(piece, fc.nat(1000)).map(([text, times]) => text.repeat(times)),
    );
    const replies = fc.array(stretch, { maxLength: 16 }).map((parts) => parts.join(''));
    const problem = problemWith({ answer: id === 'math' ? 'x+1' : '8' });
    await fc.assert(
      fc.asyncProperty(replies, async (reply) => {
        for (const scorer of new Set(Object.values(taskNamed(id).scorers))) {
          expect(scorer.extract(reply)?.value ?? '').toBeTypeOf('string');
          if (JUDGED.includes(id))
            expect(await scorer.score(reply, problem)).toSatisfy((n) => n >= 0 && n <= 1);
        }
      }),
      { ...SEEDED, numRuns: 50, examples: TRAPS.map((trap): [string] => [trap]) },
    );
  });
});

describe('a reply of 40 words that ends in the answer and does not mark it', () => {
  const WORKING =
    'Let us take this slowly and look at all that we were told. Some of it matters and some does not. Once the rest has been set aside and everything has been weighed with care';
  it.each([
    ['gsm8k', '12'],
    ['math', '12'],
    ['drop', '12'],
    ['hotpotqa', 'Oslo'],
    ['exact', 'Oslo'],
    ['label', 'Oslo'],
  ])('is right on %s, and a format miss', async (id, answer) => {
    const { corrected } = taskNamed(id).scorers;
    for (const reply of [
      `${WORKING}, what we need is ${answer}.`,
      `${WORKING}, we are left with one. ${answer}`,
    ]) {
      expect(corrected.extract(reply)).toMatchObject({ marked: false });
      expect(await corrected.score(reply, problemWith({ answer }))).toBe(1);
    }
    expect(
      await corrected.score(`${WORKING}, what we need is not Rome.`, problemWith({ answer: 'Rome' })),
    ).toBeLessThan(0.2);
  });
});
