import type { Answer, Scorer } from '../../../core/task';
import { closingWords } from '../../scorers/closing-words';
import { sentencesIn } from '../../scorers/final-answer';
import { afterMarker, bare, statedAnswer } from './statement';

function sortedKeys(_: string, value: unknown): unknown {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

function normalForm(text: string): string {
  const plain = (bare(text) || text).normalize().toLowerCase().replace(/\s+/g, ' ');
  try {
    return /^[[{]/.test(plain) ? JSON.stringify(JSON.parse(plain), sortedKeys) : plain;
  } catch {
    return plain;
  }
}

/** Prose that marks no answer is taken at its closing words. */
function extract(output: string): Answer | null {
  const stated = statedAnswer(output);
  if (!stated) return null;
  const { text, marked } = stated;
  const isProse = !marked && !/^[[{]|\n/.test(text);
  return { value: normalForm(isProse ? closingWords(sentencesIn(text).at(-1) ?? text) : text), marked };
}

/** The same text but for case, spacing and a full stop; or the same JSON. */
export const exactScorer: Scorer = {
  extract,
  score(output, { answer }) {
    // An expected answer of several lines can only be matched by all that follows the marker.
    const given = [statedAnswer(output)?.text ?? '', afterMarker(output) ?? output];
    return [...given.map(normalForm), extract(output)?.value].includes(normalForm(answer)) ? 1 : 0;
  },
};
