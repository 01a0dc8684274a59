import type { Answer, Scorer } from '../../core/task';

const SHALLOW_BOX = /\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}/g;
const SENTENCE_END = /(?<!\d)[.!?]\s+/;
const FLOAT = /^\s*[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?\s*$/i;
const TOLERANCE = 1e-3;

function extract(text: string): Answer | null {
  const boxed = [...text.matchAll(SHALLOW_BOX)].at(-1)?.[1];
  const value = (boxed ?? text.split(SENTENCE_END).findLast((sentence) => sentence.trim()))?.trim();
  return value ? { value, marked: boxed !== undefined } : null;
}

function numberOf(answer: string): number {
  const digits = answer.replaceAll(',', '');
  const bare = digits.replace(/\\?%$/, '');
  return FLOAT.test(bare) ? Number(bare) / (bare === digits ? 1 : 100) : NaN;
}

/**
 * AFlow's rule, flaws included. It reads the expected answer from the solution in the same way as the output's, so a
 * box with two levels of braces inside it is missed on both sides.
 */
export const paperMathScorer: Scorer = {
  extract,
  score(output, { solution, answer }) {
    const [given, expected] = [extract(output)?.value, extract(solution)?.value ?? answer];
    if (given === undefined) return 0;
    return given === expected || Math.abs(numberOf(given) - numberOf(expected)) <= TOLERANCE ? 1 : 0;
  },
};
