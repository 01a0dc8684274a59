import type { Answer, Scorer } from '../../../core/task';
import { folded } from '../labels';
import { afterMarker, bare, firstLine } from './statement';

/** Scripts that put spaces between words. In the others a label may touch its neighbours. */
const WORD = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]`;
const LONGEST_STRAY = 60;

function matching(extract: (output: string) => Answer | null): Scorer {
  return {
    extract,
    score: (output, { answer }) => (folded(extract(output)?.value ?? '') === folded(answer) ? 1 : 0),
  };
}

/** The first label in the stated answer; else a first line that is a label; else the last label mentioned. */
export function labelScorer(labels: readonly string[]): Scorer {
  const spellings = new Map(labels.map((label) => [folded(label), label]));
  // Longest first, so that "not spam" is never read as "spam".
  const names = [...spellings.keys()]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const pattern = new RegExp(
    `(?<!${WORD}|\\b(?:not|non) |\\d\\.)(?:${names.join('|')})(?!${WORD}|\\.\\d)`,
    'gu',
  );
  const labelsIn = (text: string) =>
    [...folded(text).matchAll(pattern)].flatMap(([name]) => spellings.get(name) ?? []);

  return matching((output) => {
    const rest = afterMarker(output);
    if (rest !== null) {
      // A stated answer that is no label is a wrong answer, whatever the working mentioned.
      const value = labelsIn(firstLine(rest))[0] ?? bare(firstLine(rest)).slice(0, LONGEST_STRAY);
      return value === '' ? null : { value, marked: true };
    }
    const opening = firstLine(output.trim()).split('. ', 1)[0] ?? '';
    const value = spellings.get(folded(bare(opening))) ?? labelsIn(output).at(-1);
    return value === undefined ? null : { value, marked: false };
  });
}

/** "A" and "I" are also words, which a lower-case word then follows. */
const STATED_LETTER =
  /(?<![\p{L}\p{N}'’])(?![AI] (?!because|since|as\b)\p{Ll}|I['’])([A-J])(?![\p{L}\p{N}])/u;
const SET_OFF_LETTER = /\(([A-J])\)|\b(?:[Oo]ption|[Cc]hoice) ([A-J])\b|^\W{0,20}([A-J])(?:[.):]|\W*$)/gm;

/** The letter in the stated answer, else the last that is set off as an option is. */
export const choiceScorer: Scorer = matching((output) => {
  const rest = afterMarker(output);
  if (rest !== null) {
    const line = bare(firstLine(rest));
    const letter = /^\(?([a-j])\)?$/.exec(line)?.[1]?.toUpperCase() ?? STATED_LETTER.exec(line)?.[1];
    return line === '' ? null : { value: letter ?? line.slice(0, LONGEST_STRAY), marked: true };
  }
  const value = [...output.matchAll(SET_OFF_LETTER)].at(-1)?.slice(1).find(Boolean);
  return value === undefined ? null : { value, marked: false };
});
