import { Refusal } from '../replies/refusal';
import { wordsIn } from '../replies/text';
import type { Validation } from '../run/division';

const QUOTE_WORDS = 8;

/** Refuses code or a prompt that quotes a validation problem: it would raise the score and teach nothing. */
export function refuseLeakage(text: string, { search, confirm, cases }: Validation): void {
  const written = ` ${wordsIn(text.replaceAll('\\n', ' ')).join(' ')} `;
  for (const { input } of new Set([...search, ...confirm, ...cases])) {
    const words = wordsIn(input);
    for (let start = 0; start <= Math.max(0, words.length - QUOTE_WORDS); start++) {
      const quote = words.slice(start, start + QUOTE_WORDS).join(' ');
      if (written.includes(` ${quote} `)) {
        throw new Refusal(`It quotes a problem ("${quote}"). Write only what suits every problem.`);
      }
    }
  }
}
