import fc from 'fast-check';
import { expect, it } from 'vitest';
import { piecesOf } from '../../src/ui/parts/maths';

it.each([
  ['Find $x^2$ and \\(y\\).', ['x^2', 'y']],
  ['$$a\nb$$ then \\[c\\]', ['a\nb', 'c']],
  ['So \\boxed{\\frac{1}{2}}.', ['\\boxed{\\frac{1}{2}}']],
  ['It costs $\\$5$.', ['\\$5']],
  ['Pens cost $5 and $10, or $3-$4 each.', []],
  ['`${a}${b}`', []],
])('finds the maths in %j', (text, expected) => {
  expect(piecesOf(text).flatMap(({ tex }) => tex ?? [])).toEqual(expected);
});

it('loses no character of any text', () => {
  const parts = fc.array(
    fc.constantFrom('$', '$$', '\\(', '\\)', '\\[', '\\]', '\\boxed{', '{', '}', 'x', ' ', '5'),
  );
  fc.assert(
    fc.property(parts, (some) => {
      expect(
        piecesOf(some.join(''))
          .map(({ text }) => text)
          .join(''),
      ).toBe(some.join(''));
    }),
  );
});
