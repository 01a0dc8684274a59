import { hashOf } from '../../core/hash';
import { randomFor } from '../../core/random';
import type { Problem, Splits } from '../../core/task';
import { LEVEL_1 } from './level-1';
import { LEVEL_2 } from './level-2';
import { LEVEL_3 } from './level-3';
import { LEVEL_4 } from './level-4';
import { LEVEL_5 } from './level-5';
import { fill, type Template } from './template';

const LEVELS: readonly (readonly Template[])[] = [LEVEL_1, LEVEL_2, LEVEL_3, LEVEL_4, LEVEL_5];

const MAX_TRIES = 1000;

/** Levels take turns, and so do a level's templates, so any prefix of a split is an even mix. */
export function generateSplits(sizes: { validation: number; test: number }): Splits {
  const usedSums = new Set<string>();

  function problemAt(split: string, index: number): Problem {
    const templates = LEVELS[index % LEVELS.length] ?? [];
    const turn = Math.floor(index / LEVELS.length) % templates.length;
    const template = templates[turn];
    const random = randomFor('starter', split, index);
    for (let tries = 0; template && tries < MAX_TRIES; tries++) {
      const { input, steps } = fill(template, random);
      // The same numbers under other names would be the same problem.
      const sums = [steps.length, turn, ...(input.match(/\d+/g) ?? [])].join();
      // A result of 1 would need singular nouns.
      if (usedSums.has(sums) || !steps.every(({ result }) => Number.isInteger(result) && result > 1))
        continue;
      usedSums.add(sums);
      const answer = String(steps.at(-1)?.result);
      const solution = steps.map(({ sentence }) => sentence).join('\n');
      return { id: hashOf(input, answer), input, answer, solution, level: steps.length };
    }
    throw new RangeError(`The template for starter problem ${index} has run out of numbers.`);
  }

  const generate = (split: keyof Splits): Problem[] =>
    Array.from({ length: sizes[split] }, (_, index) => problemAt(split, index));
  return { validation: generate('validation'), test: generate('test') };
}
