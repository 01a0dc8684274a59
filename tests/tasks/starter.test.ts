import { describe, expect, it } from 'vitest';
import { findTask } from '../../src/tasks/catalogue';

const starter = findTask('starter')!;
const load = () => starter.load({ read: () => Promise.reject(new Error('The starter task needs no file.')) });
const { validation, test } = await load();
const all = [...validation, ...test];

const numbersOf = (text: string) => (text.match(/\d+(?:\.\d+)?/g) ?? []).map(Number);

/** The numbers that a problem gives in words, or expects the reader to know. */
const IMPLIED: [RegExp, number][] = [
  [/twice|half|Two friends|both Saturday/, 2],
  [/a third|, \w+ and \w+ order/, 3],
  [/a quarter/, 4],
  [/a fifth/, 5],
  [/a sixth/, 6],
  [/dozen/, 12],
  [/minutes.*hours/, 60],
];

describe('the starter task', () => {
  it('has 300 and 1,000 problems whose levels take turns', () => {
    expect([validation.length, test.length]).toEqual([300, 1000]);
    for (const split of [validation, test]) {
      expect(split.map(({ level }) => level)).toEqual(split.map((_, i) => (i % 5) + 1));
    }
  });

  it('holds no problem twice, and is the same every time', async () => {
    expect(new Set(all.map(({ input }) => input)).size).toBe(1300);
    expect(new Set(all.map(({ id }) => id)).size).toBe(1300);
    expect(await load()).toEqual({ validation, test });
  });

  it('reaches each answer by true equations, from the numbers in the problem, with no step unused', () => {
    for (const { input, solution, answer, level } of all) {
      const known = [
        ...numbersOf(input),
        ...[...input.matchAll(/(\d+)%/g)].map(([, percent]) => Number(percent) / 100),
        ...IMPLIED.filter(([words]) => words.test(input)).map(([, number]) => number),
      ];
      const equations = [...solution.matchAll(/([\d.]+ [-+*/] [\d.]+) = (\d+)/g)];
      expect(equations, input).toHaveLength(level!);
      equations.forEach(([, sum, result], i) => {
        expect(known, input).toEqual(expect.arrayContaining(numbersOf(sum!)));
        expect(new Function(`return ${sum}`)(), solution).toBe(Number(result));
        known.push(Number(result));
        const later = equations.slice(i + 1).flatMap(([, next]) => numbersOf(next!));
        expect(later.length ? later : [Number(answer)], solution).toContain(Number(result));
      });
    }
  });

  // Each formula is derived from the wording alone, and takes the problem's numbers in reading order.
  it.each<[RegExp, (...n: number[]) => number]>([
    [/normally cost/, (n, price, off, delivery) => (n * price * (100 - off)) / 100 + delivery],
    [/school project/, (fewer, first) => 5 * first - fewer],
    [/Every hour beyond/, (wage, normal, more, hours) => normal * wage + (hours - normal) * (wage + more)],
    [/has just been given/, (price, had, gift, earns, spends) => (price - had - gift) / (earns - spends)],
    [/years ago/, (age, ago, times, ahead) => (age - ago) * times + ago + ahead],
    [/market stall/, (n, cost, fee, broken, price) => n * (price - cost) - broken * price - fee],
    [/tip to the bill/, (n, price, drinks, tip) => ((n * price + drinks) * (100 + tip)) / 300],
    [/A hose adds/, (size, start, hose, crack, time) => (size - start + crack * time) / hose - time],
    [/membership/, (single, fee, reduced, visits, months) => ((single - reduced) * visits - fee) * months],
    [/orchard/, (rows, trees, each, lost, crate) => (rows * trees * each * (100 - lost)) / 100 / crate],
  ])('answers what %s asks', (wording, formula) => {
    const problems = all.filter(({ input }) => wording.test(input));
    expect(problems.length).toBeGreaterThan(30);
    for (const { input, answer } of problems)
      expect(formula(...numbersOf(input)), input).toBeCloseTo(Number(answer));
  });

  it('keeps the first two levels to small numbers', () => {
    const easy = all.filter(({ level }) => level! <= 2);
    expect(Math.max(...easy.flatMap(({ solution }) => numbersOf(solution)))).toBeLessThanOrEqual(108);
  });
});
