const LEADS_IN = /: | (?:is|are|was|were|be) /;
const NAME_OR_NUMBER = /^(?:the )?["'“‘]?[\p{Lu}\p{N}]/u;
const SHORT_WORDS = 6;

const isShort = (text: string): boolean => text.split(' ', SHORT_WORDS + 1).length <= SHORT_WORDS;

/** For a reply that marks no answer: "… so the older of the two is Oslo." gives "Oslo.". Any other text stays whole. */
export function closingWords(sentence: string): string {
  const ending = sentence.split(LEADS_IN).at(-1)?.trim() ?? '';
  return !isShort(sentence) && isShort(ending) && NAME_OR_NUMBER.test(ending) ? ending : sentence;
}
