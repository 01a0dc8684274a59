import type { Scorer } from '../../../core/task';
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

/** The same text but for case, spacing and a full stop; or the same JSON. */
export const exactScorer: Scorer = {
  extract(output) {
    const stated = statedAnswer(output);
    return stated && { value: normalForm(stated.text), marked: stated.marked };
  },
  score(output, { answer }) {
    // An expected answer of several lines can only be matched by all that follows the marker.
    const given = [statedAnswer(output)?.text ?? '', afterMarker(output) ?? output];
    return given.map(normalForm).includes(normalForm(answer)) ? 1 : 0;
  },
};
