import type { Scorer } from '../task';

const LETTERS = 26;

/** A capital on its own, in any brackets or emphasis. */
const LETTER = String.raw`[\s:*_"'(\[{]*\b([A-Z])(?![A-Za-z\d'’])`;
const NOUN = '(?:[Ss]olution|[Oo]ption|[Ll]etter)';
const STATED = new RegExp(
  String.raw`(?:\b(?:[Pp]ick|[Cc]hoose|[Cc]hoice|[Aa]nswer|is)\b|\\boxed)(?:[\s:*]*${NOUN})?${LETTER}`,
  'g',
);
/** Not the first word of "A shop sells" or "I agree". */
const OPENING = new RegExp(String.raw`^(?![AI] (?!is\b)[a-z])${LETTER}`);
const MENTIONED = new RegExp(`${NOUN}${LETTER}`, 'g');

/** The last letter stated as the choice, else one that opens the reply, else the only one that it mentions. */
function letterIn(reply: string): string | undefined {
  const mentioned = new Set([...reply.matchAll(MENTIONED)].map((match) => match[1]));
  const only = mentioned.size === 1 ? [...mentioned][0] : undefined;
  return [...reply.matchAll(STATED)].at(-1)?.[1] ?? OPENING.exec(reply)?.[1] ?? only;
}

/**
 * Which of the options, lettered from A, a picker's reply chooses. A small model often gives an answer in place of a
 * letter, so with no usable letter it is the first option with the reply's answer, and failing that the first of all.
 */
export function pickIn(reply: string, options: readonly string[], scorer: Pick<Scorer, 'extract'>): number {
  const lettered = (letterIn(reply)?.charCodeAt(0) ?? Infinity) - 'A'.charCodeAt(0);
  if (lettered < options.length) return lettered;
  const answer = scorer.extract(reply)?.value;
  if (answer === undefined) return 0;
  return Math.max(
    0,
    options.slice(0, LETTERS).findIndex((option) => scorer.extract(option)?.value === answer),
  );
}
