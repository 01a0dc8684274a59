import type { Scorer } from '../../core/task';
import { correctedNumberScorer } from './corrected-number';
import { numberScorer } from './number-scorer';

const NUMBER = /[-+]?\d+(?:,\d{3})*(?:\.\d+)?/g;

/** AFlow's rule, flaws included: the last number in the output, whatever stands before it. */
export const paperNumberScorer: Scorer = numberScorer((text) => {
  const last = text.match(NUMBER)?.at(-1);
  if (last === undefined) return null;
  const number = Number(last.replaceAll(',', ''));
  // The rule ignores markers. This only tells a format miss from a wrong answer.
  const stated = correctedNumberScorer.extract(text);
  return {
    number,
    marked: stated !== null && stated.marked && Math.abs(Number(stated.value) - number) <= 1e-6,
  };
});
