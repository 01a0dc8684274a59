import type { Answer } from '../../core/task';
import { lastBox } from './boxed';

const MARKER = new RegExp(
  [
    String.raw`\banswer(?: to (?:the|this|your) (?:question|problem))? (?:is|would be|will be|should be)\b(?! ?:? *(?:not|correct|incorrect|right|wrong)\b)`,
    String.raw`(?<label>\banswer"? *[:=])`,
    String.raw`\bfinal answer *$`,
    '<answer>',
  ].join('|'),
  'gim',
);

/** Not after an initial or a title: "J. R. Smith" and "St. Louis" are one answer each. */
const SENTENCE_END = /(?<!\b(?:[A-Z]|Mrs?|Ms|Dr|St|Mt|Jr|Sr|No|Lt|Gen|Inc|Co|Bros|vs))\. +(?=[\p{Lu}\d])/u;
const EXPLANATION = /,? because\b|, (?:since|as|which)\b|(?<=^(?:yes|no))[,.;]/i;

/** Longer than any statement of an answer, and keeps a reply that repeats a marker from taking quadratic time. */
const STATEMENT_CHARS = 400;
/** After a bare "Answer:", more words than this with more to come are the start of the working. */
const LABELLED_WORDS = 15;

export function sentencesIn(text: string): string[] {
  return text
    .split('\n')
    .flatMap((line) => line.split(new RegExp(`(?<=${SENTENCE_END.source})`, 'u')))
    .map((sentence) => sentence.trim())
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

/** The words at the last marker that has any, else the last sentence. The value is as it was written. */
export function finalAnswer(output: string): Answer | null {
  const text = output.replace(/\*\*|__|`/g, '');
  const box = lastBox(text);
  for (const marker of [...text.matchAll(MARKER)].reverse()) {
    if (box && marker.index < box.start) break;
    const end = marker.index + marker[0].length;
    const rest = text.slice(end, end + STATEMENT_CHARS).replace(/^[\s:]+|<\/answer>[^]*/gi, '');
    const [first = '', ...others] = sentencesIn(rest);
    const [value = ''] = first.split(EXPLANATION, 1);
    const opensWorking =
      marker.groups?.label && others.length > 0 && value.split(' ').length > LABELLED_WORDS;
    if (value && !opensWorking) return { value, marked: true };
  }
  if (box) return { value: box.content.replace(/\\(?:text|math)[a-z]*|[\\{}]/g, ''), marked: true };
  const last = sentencesIn(text).at(-1);
  return last === undefined ? null : { value: last, marked: false };
}
