export interface WrittenNumber {
  number: number;
  start: number;
  end: number;
}

/** Rewrites LaTeX, Markdown and typography so that a number has few spellings left. Keeps `\boxed`. */
export function plainText(text: string): string {
  return text
    .replace(/[−–‐‑]/g, '-')
    .replace(/\{,\}|,\\!/g, ',')
    .replace(/(?<=\d)(?:\\,|\\ |[\u00a0\u2009\u202f])(?=\d{3}(?!\d))/g, ',')
    .replace(
      /\\[dt]?frac\s*\{\s*(-?[\d.,]+)\s*\}\s*\{\s*([\d.,]+)\s*\}/g,
      (_, top, bottom, at, all) => `${/\d/.test(all[at - 1] ?? '') ? ' ' : ''}${top}/${bottom}`,
    )
    .replace(/\\(?:text|textbf|mathbf|mathrm)\s*\{([^{}]*)\}/g, '$1')
    .replace(/\\(?:times|cdot)\b/g, '×')
    .replace(/\\div\b/g, '÷')
    .replace(/\\approx\b/g, '≈')
    .replace(/\\[,;! ]/g, ' ')
    .replace(/\\?[$€£¥₹]|\\[()[\]]|\\(?=%)|\*\*|__|`/g, '')
    .replace(/(?<=[a-z])(?:\^[23]|\^\{[23]\}|[²³])/gi, '');
}

// After a digit, a letter or a bracket a dash is a subtraction or a hyphen, not a sign.
const SIGN = String.raw`(?<sign>(?<![\w)%-])-)?`;
const MIXED = String.raw`(?<whole>\d+) (?<top>\d{1,2})/(?<bottom>\d{1,2})(?!\d|\.\d)`;
const DECIMAL = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:e[-+]\d+)?|(?<![\w.)])\.\d+`;
const NUMBER = new RegExp(`${SIGN}(?:${MIXED}|(?<value>${DECIMAL})(?:/(?<divisor>${DECIMAL}))?)`, 'g');

/** Every number in a `plainText`, in order. */
export function numbersIn(text: string): WrittenNumber[] {
  const read = (digits: string): number => Number(digits.replaceAll(',', ''));
  return [...text.matchAll(NUMBER)]
    .map((match) => {
      const { sign, whole, top = '', bottom = '', value = '', divisor = '1' } = match.groups ?? {};
      const size = whole ? read(whole) + read(top) / read(bottom) : read(value) / read(divisor);
      return { number: sign ? -size : size, start: match.index, end: match.index + match[0].length };
    })
    .filter(({ number }) => Number.isFinite(number));
}

const NUMBER_WORDS = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen ' +
  'seventeen eighteen nineteen twenty'
).split(' ');

/** Reads "seven" or "seven apples", but not the start of "twenty-one" or "two hundred". */
export function numberWord(phrase: string): number | undefined {
  const [, first = '', second = ''] = /^([a-z]+)(?: ([a-z]+))?[.!]?$/.exec(phrase.trim().toLowerCase()) ?? [];
  const continues =
    NUMBER_WORDS.includes(second) || /^(hundred|thousand|million|dozen|half|third|quarter)/.test(second);
  return NUMBER_WORDS.includes(first) && !continues ? NUMBER_WORDS.indexOf(first) : undefined;
}
