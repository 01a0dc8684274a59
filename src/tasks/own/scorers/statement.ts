// The benchmarks' reader stops at a sentence's end. A user's answer may hold sentences, code or JSON.
const MARKER = /\b(?:answer|label|category)(?:\**\s+is\b[*\s]*:?|["*\s]*:)\**/gi;

/** What follows the last "The answer is" or "Answer:" that anything follows. Null if there is none. */
export function afterMarker(output: string): string | null {
  const markers = [...output.matchAll(MARKER)].reverse();
  // "Category:" may be part of the working or of the answer itself, so it counts only where "answer" is missing.
  const ranked = [...markers.filter(([text]) => /^answer/i.test(text)), ...markers];
  for (const marker of ranked) {
    const rest = output.slice(marker.index + marker[0].length).trim();
    if (rest !== '') return rest;
  }
  return null;
}

export function firstLine(text: string): string {
  return text.split('\n', 1)[0] ?? '';
}

/** Without the emphasis, quotes and full stop that a model puts around an answer. */
export function bare(text: string): string {
  const unboxed = /^\$*\\boxed\{(.*)\}\$*\.?$/.exec(text.trim())?.[1] ?? text;
  const unfenced = /^```\w*\n([^]*?)\n?```/.exec(unboxed.trim())?.[1] ?? unboxed;
  const isEdge = (char: string) => /[\s*`"'“”‘’]/.test(char);
  const chars = [...unfenced];
  const start = chars.findIndex((char) => !isEdge(char));
  return chars.slice(start, chars.findLastIndex((char) => !isEdge(char) && char !== '.') + 1).join('');
}

/** The answer that a reply states, or else its last line. Only JSON and fenced text run over several lines. */
export function statedAnswer(output: string): { text: string; marked: boolean } | null {
  const rest = afterMarker(output);
  const part = rest ?? output.trim();
  const line = rest === null ? (part.split('\n').at(-1) ?? '') : firstLine(part);
  const text = bare(/^(?:[[{]\s*\n|```)/.test(part) ? part : line);
  return text === '' ? null : { text, marked: rest !== null };
}
