/** Drops `<think>` blocks, one left open, and one whose opening tag was part of the chat template. */
export function withoutThinking(text: string): string {
  const afterLast = text.split('</think>').at(-1) ?? '';
  return (afterLast.split('<think>')[0] ?? '').trim();
}

/** Keeps the start and the end, where a reply states its plan and its answer. */
export function clipped(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const head = Math.floor(maxChars * 0.4);
  return `${text.slice(0, head)} … ${text.slice(text.length - (maxChars - head))}`;
}

/** The rest of the line that starts with a label such as "Change:". */
export function labelled(label: string, reply: string): string | undefined {
  const line = new RegExp(String.raw`^[#*\s]{0,6}${label}[*:]{1,5}\s*(.+)`, 'im').exec(reply)?.[1];
  return line && clipped(line.trim(), 300);
}

const FAULT = String.raw`(?:errors?|mistakes?|issues?|problems?|flaws?|corrections?)`;
const CLEARED = new RegExp(
  String.raw`\b(?:no|not find any|n't find any|without|free of) (?:\w+ ){0,2}${FAULT}\b|\b(?:nothing|not) (?:is )?(?:wrong|incorrect)\b`,
  'gi',
);
const VERDICT =
  /\b(incorrect|wrong|invalid|errors?|mistakes?|(?:not|isn't) (?:quite |entirely )?(?:correct|right|valid))\b|\b(?<!the )(?:correct|valid|right)\b/gi;

/** Reads a checker's reply by its last verdict. One with no verdict has found nothing wrong. */
export function approves(review: string): boolean {
  const verdicts = [...review.replace(CLEARED, 'is correct').matchAll(VERDICT)];
  return verdicts.at(-1)?.[1] === undefined;
}

/** In lower case, without punctuation. */
export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function sameWords(a: string, b: string): boolean {
  return wordsIn(a).join() === wordsIn(b).join();
}
