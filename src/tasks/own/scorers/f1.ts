import type { Scorer } from '../../../core/task';
import { correctedTokens, tokenF1 } from '../../scorers/token-f1';
import { afterMarker } from './statement';

/** The paragraph after the marker, else the last one: a user's answers may run to several sentences. */
function statedTokens(output: string): string[] {
  const paragraphs = (text: string) => text.trim().split(/\n\s*\n/);
  const rest = afterMarker(output);
  return correctedTokens((rest === null ? paragraphs(output).at(-1) : paragraphs(rest)[0]) ?? '');
}

export const f1Scorer: Scorer = {
  extract(output) {
    const value = statedTokens(output).join(' ');
    return value === '' ? null : { value, marked: afterMarker(output) !== null };
  },
  score: (output, { answer }) => tokenF1(statedTokens(output), correctedTokens(answer)),
};
