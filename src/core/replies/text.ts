/** Tokens that models set their thinking in, and that mean nothing else. */
const THINKING_STARTS =
  /<(?:seed:)?think>|\[THINK\]|◁think▷|<\|(?:begin_of_thought|START_THINKING)\|>|<\|channel\|?>(?:analysis|thought)/;
const THINKING_ENDS =
  /<\/(?:seed:)?think>|\[\/THINK\]|◁\/think▷|<\|(?:end_of_thought|END_THINKING)\|>|<\|channel\|>final<\|message\|>|<channel\|>/;
/** A prompt that a model writes may speak of this tag, so it counts only where it opens the reply. */
const OPENS_THINKING = /^\s*[<[]think(?:ing)?[>\]][^]*?(?:[<[]\/think(?:ing)?[>\]]|$)/i;

/** Drops blocks of thinking, one left open, and one whose opening tag was part of the chat template. */
export function withoutThinking(text: string): string {
  const afterLast = text.split(THINKING_ENDS).at(-1) ?? '';
  return (afterLast.split(THINKING_STARTS)[0] ?? '').replace(OPENS_THINKING, '').trim();
}

/** Keeps the start and the end, where a reply states its plan and its answer. */
export function clipped(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const head = Math.floor(maxChars * 0.4);
  return `${text.slice(0, head)} … ${text.slice(text.length - (maxChars - head))}`;
}

/** The rest of the line that starts with a label such as "Change:". */
export function labelled(label: string, reply: string): string | undefined {
  const line = new RegExp(String.raw`^[#*\s]{0,6}${label}[*:]{1,5}\s*(.+)`, 'im').exec(reply)?.[1]?.trim();
  // After an empty label comes the code's fence.
  return line && !/^(```|[*:]+$)/.test(line) ? clipped(line, 300) : undefined;
}

const FAULT = String.raw`(?:errors?|mistakes?|issues?|problems?|flaws?|corrections?)`;
const NONE = String.raw`(?:\b(?:no|zero|without|free of|free from)|(?:not|n't|unable to) (?:any|find|found|see|spot|detect|identify|contain|have|make))`;
/** Up to four words that describe a fault, as in "no logical or arithmetic errors", and do not begin a new claim. */
const KINDS = String.raw`(?:(?!(?:an?|the|this|is|are|was|has|but|there|it)\b)\w+ ){0,4}`;
export const CLEARED = new RegExp(
  [
    String.raw`${NONE} ${KINDS}${FAULT}(?:(?:,| or| nor|, or) ${FAULT}){0,4}\b`,
    String.raw`\b${FAULT}(?:[- ]free\b(?! of)|(?: found)?[:*\s]{1,8}none\b)`,
    String.raw`(?:\bnothing|\bnot|n't) (?:is |(?:find |see )?anything )?(?:wrong|incorrect)\b`,
  ].join('|'),
  'gi',
);
export const VERDICT =
  /\b(incorrect|wrong|invalid|errors?|mistakes?|(?:not|isn't) (?:quite |entirely )?(?:correct|right|valid))\b|\b(?<!the )(?:correct|valid|right)\b/gi;

/** Reads a checker's reply by its last verdict. One with no verdict has found nothing wrong. */
export function approves(review: string): boolean {
  const verdicts = [...review.replaceAll('’', "'").replace(CLEARED, ' is correct').matchAll(VERDICT)];
  return verdicts.at(-1)?.[1] === undefined;
}

/** In lower case, without punctuation. */
export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function sameWords(a: string, b: string): boolean {
  return wordsIn(a).join() === wordsIn(b).join();
}
