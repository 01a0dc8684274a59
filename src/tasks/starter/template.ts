import { pick, shuffled, type Random } from '../../core/random';

const NAMES = (
  'Ada Amir Bea Carlos Chen Dara Elif Emma Farid Grace Hana Hugo Imani Ivan Jonas Kofi Lena Luis Maya Mei ' +
  'Nadia Noah Olga Omar Priya Quinn Rosa Sam Tariq Tess Uma Victor Yara Zoe'
).split(' ');

const THINGS = 'marbles stickers stamps shells beads postcards buttons badges pencils coins'.split(' ');
const BAKES = 'muffins cookies rolls scones bagels cupcakes tarts'.split(' ');
const FRUITS = 'apples pears plums peaches oranges lemons'.split(' ');

/** What a template draws from, and the sheet on which it works its problem out. */
export interface Draft {
  /** Three different people. */
  name: string;
  friend: string;
  third: string;
  things: string;
  bakes: string;
  fruits: string;
  /** From `min` to `max` inclusive, in multiples of `unit` above `min`. */
  int(min: number, max: number, unit?: number): number;
  oneOf<T>(...choices: T[]): T;
  /** Computes one step and adds `sentence` to the solution, with the equation in place of its `#`. */
  step(left: number, operator: Operator, right: number, sentence: string): number;
}

/** Returns the problem's text. Its last step gives the answer, and its number of steps is its level. */
export type Template = (draft: Draft) => string;

type Operator = '+' | '-' | '*' | '/';

export interface Filled {
  input: string;
  steps: { sentence: string; result: number }[];
}

export function fill(template: Template, random: Random): Filled {
  const [name = '', friend = '', third = ''] = shuffled(NAMES, random);
  const steps: Filled['steps'] = [];
  const input = template({
    name,
    friend,
    third,
    things: pick(THINGS, random),
    bakes: pick(BAKES, random),
    fruits: pick(FRUITS, random),
    int: (min, max, unit = 1) => min + unit * Math.floor(random() * (Math.floor((max - min) / unit) + 1)),
    oneOf: (...choices) => pick(choices, random),
    step(left, operator, right, sentence) {
      const result = { '+': left + right, '-': left - right, '*': left * right, '/': left / right }[operator];
      steps.push({ sentence: sentence.replace('#', `${left} ${operator} ${right} = ${result}`), result });
      return result;
    },
  });
  return { input, steps };
}
