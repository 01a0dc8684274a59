import type { Scorer } from '../../core/task';
import { numberScorer } from './number-scorer';
import { numbersIn, numberWord, plainText } from './written-numbers';

const MARKER = new RegExp(
  [
    String.raw`\\boxed\s*\{(?<boxed>(?:[^{}]|\{[^{}]*\})*)\}`,
    // Followed by a number and a unit at most, or else it is a Markdown heading.
    String.raw`####(?= *-?[\d.,/]*\d[.%]?(?: [a-z]+\.?)? *$)`,
    String.raw`\banswer(?: to (?:the|this|your) (?:question|problem))? (?:is|would be|will be|should be)\b(?! ?:? *(?:not|correct|incorrect|right|wrong)\b)`,
    String.raw`\b(?:final answer|(?<label>answer))"? *[:=]`,
    String.raw`\bfinal answer *$`,
  ].join('|'),
  'gim',
);

/** Between two numbers of one sum: an operator, perhaps with brackets and a unit on either side. */
const OPERATOR = /^%?(?: ?[a-z/]+){0,3}[\s)]*(?:[-+*/×÷^=≈]|\bx\b|\bof\b|\bequals\b)[\s(]*$|^ ?x ?$|^ $/i;

/** The first sentence after a marker, which may begin on a later line. */
function statementAfter(rest: string): string {
  const line = rest.replace(/^[\s:]+/, '').split('\n', 1)[0] ?? '';
  const isListItem = /^[ :]*\n/.test(rest) && /^(?:\d+[.)] +\S|step \d)/i.test(line);
  return isListItem ? '' : (line.split(/(?<!\b(?:Mr|Mrs|Ms|Dr|Rs|approx))[.!?](?: |$)/, 1)[0] ?? '');
}

/** The first number, unless it begins a sum that is worked out: "3 + 4 = 7" states 7, and "7 (3 + 4)" does too. */
function statedNumber(statement: string): number | undefined {
  const [first, ...others] = numbersIn(statement);
  if (!first) return numberWord(statement);
  let stated = first;
  let previous = first;
  for (const [i, next] of others.entries()) {
    const between = statement.slice(previous.end, next.start);
    if (!OPERATOR.test(between)) break;
    // In "7 = 3 + 4" what follows the sign is more working, not a result.
    const after = others[i + 1] ? statement.slice(next.end, others[i + 1]?.start) : '';
    if (/[=≈]|equals/.test(between) && !OPERATOR.test(after)) stated = next;
    previous = next;
  }
  return stated.number;
}

/** Longer than any statement of an answer, and keeps a reply that repeats a marker from taking quadratic time. */
const STATEMENT_CHARS = 300;

/** The number at the last marker that has one, else the last number. */
export const correctedNumberScorer: Scorer = numberScorer((output) => {
  const text = plainText(output);
  for (const marker of [...text.matchAll(MARKER)].reverse()) {
    const end = marker.index + marker[0].length;
    const statement = marker.groups?.boxed ?? statementAfter(text.slice(end, end + STATEMENT_CHARS));
    if (marker.groups?.label && opensWorking(statement, text.slice(end))) continue;
    const number = statedNumber(statement);
    if (number !== undefined) return { number, marked: true };
  }
  const last = numbersIn(text).at(-1);
  return last ? { number: last.number, marked: false } : null;
});

/** A bare "Answer:" often heads the whole solution. Then prose follows it, and there are sums still to come. */
function opensWorking(statement: string, rest: string): boolean {
  return (
    /^[a-z]{2}|^[AI] /i.test(statement) && rest.includes('=', rest.indexOf(statement) + statement.length)
  );
}
