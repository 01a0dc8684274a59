const TEXT = String.raw`\\(?:text|textbf|textrm|textit|mbox|mathrm|mathbf)\s*\{([^{}]*)\}`;
const UNIT = new RegExp(String.raw`(?<=[\d}]|\\pi)\s*(?:${TEXT}(?:\^\{?\d\}?)?[\s/]*)+$`);
const PLAIN_UNIT = /(?<=[\d}])(?: [a-z]{2,})+$/;
const ARGUMENT = String.raw`(\{[^{}]*\}|[^{\\])`;

const braced = (argument: string): string => (argument.startsWith('{') ? argument : `{${argument}}`);

/** Undoes choices of typesetting: spacing, sizes, optional braces, units, and a leading "x =". */
export function plainLatex(latex: string): string {
  return latex
    .replace(/[−–]/g, '-')
    .replaceAll('π', '\\pi ')
    .replaceAll('√', '\\sqrt ')
    .replace(/\{,\}|,\\!\s*/g, ',')
    .replace(/\\\\|\\[,;:! ]|\\q?quad|~/g, (space) => (space === '\\\\' ? space : ' '))
    .replace(/\\(?:left|right|displaystyle)(?![a-z])|\\?[$%]|\\[()]|\^\s*(?:\\circ|\{\\circ\})|°/g, '')
    .replace(/\\[dt](?=frac|binom)/g, '\\')
    .replaceAll('{bmatrix}', '{pmatrix}')
    .replace(/[\s.]+$/, '')
    .replace(UNIT, '')
    .replace(PLAIN_UNIT, (unit) => (/\b(?:pi|sqrt|or|and)\b/.test(unit) ? unit : ''))
    .replace(new RegExp(TEXT, 'g'), '$1')
    .replace(/(?<=\d) +(?=\d+\/\d+$)/, '&')
    .replace(/\s+/g, '')
    .replace(/^[a-z]=(?!.*=)/i, '')
    .replace(/^\(([A-Z])\)$/, '$1')
    .replace(/^(-?\d+)&(\d+)\/(\d+)$/, '$1\\frac{$2}{$3}')
    .replace(/(?<=\\sqrt)\d+|(?<=[_^])[\da-z]/gi, braced)
    .replace(/(?<=\\sqrt)[a-z]/gi, braced)
    .replace(
      new RegExp(String.raw`\\frac${ARGUMENT}${ARGUMENT}?`, 'g'),
      (_, top: string, bottom?: string) => `\\frac${braced(top)}${bottom ? braced(bottom) : ''}`,
    );
}

const DECIMAL = /^\+?(-?)(?=\.?\d)0*(\d*)(?:\.(\d*?)0*)?$/;
const FRACTION = /^(-?)(\d{1,6})?\\frac\{(-?\d{1,9})\}\{([1-9]\d{0,8})\}$/;
const THOUSANDS = /^-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** One spelling for each plain number: a short decimal where there is one, else a fraction in lowest terms. */
function normalNumber(text: string): string | undefined {
  const [decimal, minus, units, places] = DECIMAL.exec(text) ?? [];
  if (decimal) return units || places ? `${minus}${units || 0}${places ? `.${places}` : ''}` : '0';
  const [fraction, sign, whole = 0, top, bottom] =
    FRACTION.exec(text.replace(/^(-?\d+)\/(\d+)$/, '\\frac{$1}{$2}')) ?? [];
  if (!fraction) return undefined;
  const numerator = (sign ? -1 : 1) * (Number(whole) * Number(bottom) + Number(top));
  const common = gcd(Math.abs(numerator), Number(bottom));
  const denominator = Number(bottom) / common;
  if (1e6 % denominator === 0) return String(numerator / Number(bottom));
  return `${numerator < 0 ? '-' : ''}\\frac{${Math.abs(numerator) / common}}{${denominator}}`;
}

/** `plainLatex`, with one spelling for a number or a word. A comma before a space parts a list. */
export function normalLatex(latex: string): string {
  const plain = plainLatex(latex);
  if (/^[a-z]{3,}$/i.test(plain)) return plain.toLowerCase();
  const isGrouped = THOUSANDS.test(plain) && !/\d, /.test(latex);
  return normalNumber(isGrouped ? plain.replaceAll(',', '') : plain) ?? plain;
}
