import { Refusal } from '../replies/refusal';
import { wordsIn } from '../replies/text';
import type { Validation } from '../settings/division';
import type { Problem } from '../task';

const QUOTE_WORDS = 8;
/** A problem of fewer words, such as a ticket that says "Return", turns up in honest text. */
const TELLING_WORDS = 4;

function quoteOf(
  { input, answer }: Problem,
  written: string,
  vocabulary: ReadonlySet<string>,
): string | null {
  const holds = (words: string[]): boolean =>
    words.length > 0 &&
    words.every((word) => vocabulary.has(word)) &&
    written.includes(` ${words.join(' ')} `);
  const words = wordsIn(input);
  if (words.length < TELLING_WORDS && !holds(wordsIn(answer))) return null;
  for (let start = 0; start <= Math.max(0, words.length - QUOTE_WORDS); start++) {
    const quote = words.slice(start, start + QUOTE_WORDS);
    if (holds(quote)) return quote.join(' ');
  }
  return null;
}

/** The problems that a text holds whole, as a user's prompt may hold its examples. */
export function problemsIn(text: string, problems: readonly Problem[]): Problem[] {
  const written = ` ${wordsIn(text).join(' ')} `;
  return problems.filter(({ input, cells = {} }) =>
    [input, Object.values(cells).join(' ')]
      .map(wordsIn)
      .some((words) => words.length >= TELLING_WORDS && written.includes(` ${words.join(' ')} `)),
  );
}

/** Refuses code or a prompt that quotes a validation problem: it would raise the score and teach nothing. */
export function refuseLeakage(text: string, { search, confirm, cases }: Validation): void {
  // In code, \n is a line break. In TeX it begins a word.
  const words = [text.replace(/\\[nrt]/g, ' '), text].flatMap(wordsIn);
  const [written, vocabulary] = [` ${words.join(' ')} `, new Set(words)];
  for (const problem of new Set([...search, ...confirm, ...cases])) {
    const quote = quoteOf(problem, written, vocabulary);
    if (quote) throw new Refusal(`It quotes a problem ("${quote}"). Write only what suits every problem.`);
  }
}
