import type { Recipe } from '../../../core/search/measuring/recipe';
import type { Table } from '../../../core/search/measuring/table';

export const BLOCKS = [
  { value: 'ask', title: 'Ask once', note: 'One way, one answer.' },
  { value: 'vote', title: 'Vote', note: 'Ask one way several times, and take the commonest answer.' },
  { value: 'agree', title: 'Two ways', note: 'Take turns, and stop when one answer leads by 2.' },
  { value: 'cascade', title: 'Second try', note: 'Where the model is unsure of its reply, ask another way.' },
] as const;
export type Block = (typeof BLOCKS)[number]['value'];

/** What the student has set. Each block reads only some of it, and the rest waits for a change of block. */
export interface Design {
  block: Block;
  first: number;
  second: number;
  /** The most replies that a vote, or two ways, may ask for. */
  most: number;
  /** In percent. A reply that is less sure gets a second try. */
  sure: number;
}

export const FIRST_DESIGN: Design = { block: 'ask', first: 0, second: 1, most: 3, sure: 85 };

const MOST = [3, 5, 7];

export interface Options {
  firsts: number[];
  seconds: number[];
  mosts: number[];
}

/** The nearest design that the table has enough replies for, since a reply used twice would fake agreement. */
export function fitted(wanted: Design, { arms }: Table): { design: Design; options: Options } {
  const { block } = wanted;
  const drawsOf = (arm: number): number => arms[arm]?.draws[0]?.length ?? 0;
  const among = (options: number[], value: number): number =>
    options.includes(value) ? value : (options[0] ?? 0);
  const counts = block === 'vote' || block === 'agree';
  const firsts = [...arms.keys()].filter((arm) => !counts || drawsOf(arm) >= 3);
  const first = among(firsts, wanted.first);
  const seconds = [...arms.keys()].filter((arm) => arm !== first);
  const second = among(seconds, wanted.second);
  const mosts = MOST.filter((most) =>
    block === 'agree'
      ? Math.ceil(most / 2) <= drawsOf(first) && Math.floor(most / 2) <= drawsOf(second)
      : most <= drawsOf(first),
  );
  return {
    design: { block, first, second, most: among(mosts, wanted.most), sure: Math.min(100, wanted.sure) },
    options: { firsts, seconds, mosts },
  };
}

export function recipeOf({ block, first, second, most, sure }: Design): Recipe {
  const alone = (arm: number): Recipe => ({ kind: 'arm', arm });
  switch (block) {
    case 'ask':
      return alone(first);
    case 'vote':
      return { kind: 'vote', arm: first, samples: most };
    case 'agree':
      return { kind: 'agree', arms: [first, second], lead: 2, most };
    case 'cascade':
      return { kind: 'cascade', confidence: sure / 100, first: alone(first), second: alone(second) };
  }
}

/** For the address, as in `cascade-3-1-3-85`. */
export function textOf({ block, first, second, most, sure }: Design): string {
  return [block, first, second, most, sure].join('-');
}

export function designIn(text: string | null): Design | null {
  const [, name, ...numbers] = /^(\w+)-(\d+)-(\d+)-(\d+)-(\d+)$/.exec(text ?? '') ?? [];
  const [first = 0, second = 0, most = 0, sure = 0] = numbers.map(Number);
  const block = BLOCKS.find(({ value }) => value === name)?.value;
  return block ? { block, first, second, most, sure } : null;
}
