// Only the parser is taken from the library. Its evaluator cannot be stopped inside a power such as 9^{9^{9^9}}, and a
// limit in seconds would make a score depend on the machine. Floating point takes one step for each part of a formula.
import { parse } from '@cortex-js/compute-engine/latex-syntax';
import { add, divide, multiply, negate, power, sizeOf, type Complex } from './complex';

const MAX_CHARS = 400;
/** Any bar may open or close, and the parser tries every way to pair them. */
const MAX_BARS = 6;
const BAR = /\||\\[lr]?[vV]ert/g;
const UNKNOWN: Complex = [NaN, NaN];
const ONE: Complex = [1, 0];
/** Each gives every variable a value. Some are negative, to tell x from |x|. */
const POINTS = [1, 2, 3, 4];
/** What parts the entries of a list, a point, an interval or a matrix. */
const SEPARATOR = /(,|&|\\\\|=|\\cup|\\(?:begin|end)\{[a-z]+\})/;

const CONSTANTS: Record<string, Complex> = {
  Pi: [Math.PI, 0],
  e: [Math.E, 0],
  ExponentialE: [Math.E, 0],
  i: [0, 1],
  ImaginaryUnit: [0, 1],
};

function factorial(n: number): number {
  if (!Number.isInteger(n) || n < 0 || n > 170) return NaN;
  return n === 0 ? 1 : n * factorial(n - 1);
}

const REAL_FUNCTIONS: Record<string, (...values: number[]) => number> = {
  Sin: Math.sin,
  Cos: Math.cos,
  Tan: Math.tan,
  Cot: (x) => 1 / Math.tan(x),
  Sec: (x) => 1 / Math.cos(x),
  Csc: (x) => 1 / Math.sin(x),
  Arcsin: Math.asin,
  Arccos: Math.acos,
  Arctan: Math.atan,
  Ln: Math.log,
  Lb: Math.log2,
  Log: (x, base = 10) => Math.log(x) / Math.log(base),
  Factorial: factorial,
  Binomial: (n, k) => Math.round(factorial(n) / factorial(k) / factorial(n - k)),
  Root: (x, n) => (n % 2 === 1 ? Math.sign(x) * Math.abs(x) ** (1 / n) : x ** (1 / n)),
};

function apply(operator: string, values: Complex[]): Complex {
  const [first = UNKNOWN, second = UNKNOWN] = values;
  switch (operator) {
    case 'Delimiter':
      return values.length === 1 ? first : UNKNOWN;
    case 'Add':
      return values.reduce(add, [0, 0]);
    case 'Subtract':
      return add(first, negate(second));
    case 'Negate':
      return negate(first);
    case 'Multiply':
    case 'InvisibleOperator':
      return values.reduce(multiply, ONE);
    case 'Divide':
    case 'Rational':
      return divide(first, second);
    case 'Power':
      return power(first, second);
    case 'Sqrt':
      return power(first, [0.5, 0]);
    case 'Abs':
      return [sizeOf(first), 0];
  }
  const real = Object.hasOwn(REAL_FUNCTIONS, operator) ? REAL_FUNCTIONS[operator] : undefined;
  return real && values.every(([, im]) => im === 0) ? [real(...values.map(([re]) => re)), 0] : UNKNOWN;
}

function valueOf(formula: unknown, point: number): Complex {
  if (typeof formula === 'number') return [formula, 0];
  if (typeof formula === 'string') {
    if (Object.hasOwn(CONSTANTS, formula)) return CONSTANTS[formula] ?? UNKNOWN;
    if (formula.length > 1) return [Number(formula), 0];
    return [(-1) ** point * (1.5 + Math.sin(point * formula.charCodeAt(0) ** 2)), 0];
  }
  if (!Array.isArray(formula)) {
    return formula && typeof formula === 'object' && 'num' in formula ? [Number(formula.num), 0] : UNKNOWN;
  }
  const [operator, ...operands] = formula as unknown[];
  const values = operands.map((operand) => valueOf(operand, point));
  // The parser takes the x of x(x+1) for a function.
  if (String(operator).length === 1 && values.length === 1) {
    return values.reduce(multiply, valueOf(operator, point));
  }
  return apply(String(operator), values);
}

/** To 13 digits. Beyond the integers that floating point tells apart, nothing agrees. */
function agree(a: Complex, b: Complex): boolean {
  const tolerance = Math.min(1e-13 * Math.max(sizeOf(a), sizeOf(b)) + 1e-15, 1e-3);
  return sizeOf(a) <= Number.MAX_SAFE_INTEGER && sizeOf(add(a, negate(b))) <= tolerance;
}

/** Takes off the brackets that an entry does not close itself, as the first entry of a point has. */
function unbracketed(entry: string): { brackets: string; formula: string } {
  const depth = (entry.match(/[([]|\\\{/g)?.length ?? 0) - (entry.match(/[)\]]|\\\}/g)?.length ?? 0);
  const edge = depth > 0 ? /^(?:[([]|\\\{)/ : /(?:[)\]]|\\\})$/;
  const brackets = depth === 0 ? '' : (edge.exec(entry)?.[0] ?? '');
  return { brackets, formula: brackets ? entry.replace(edge, '') : entry };
}

function sameEntry(given: string, expected: string): boolean {
  if (given === expected) return true;
  const [a, b] = [unbracketed(given), unbracketed(expected)];
  // A word is not a product of its letters.
  if (a.brackets !== b.brackets || /^[a-z]{3,}$/i.test(b.formula)) return false;
  const [left, right] = [a, b].map(({ formula }) =>
    // The normal form has no spaces, which a command needs before a letter.
    parse(formula.replace(/\\(?:pi|cdot|times|sin|cos|tan|cot|sec|csc|ln|log)(?=[a-z])/g, '$& ')),
  );
  return POINTS.every((point) => agree(valueOf(left, point), valueOf(right, point)));
}

/** Whether two answers in `normalLatex` have the same shape and, entry by entry, the same value. */
export function sameValue(given: string, expected: string): boolean {
  if (given.length > MAX_CHARS || (given.match(BAR)?.length ?? 0) > MAX_BARS) return false;
  const [a, b] = [given.split(SEPARATOR), expected.split(SEPARATOR)];
  return a.length === b.length && a.every((entry, i) => sameEntry(entry, b[i] ?? ''));
}
