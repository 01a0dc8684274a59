import type { Template } from './template';

export const LEVEL_1 = [
  ({ name, friend, things, int, oneOf, step }) => {
    const [had, more] = [int(3, 25), int(2, 12)];
    step(had, '+', more, `${name} now has # ${things}.`);
    const gains = oneOf(
      `${friend} gives ${name} ${more} more`,
      `${name} finds ${more} more`,
      `${name} buys ${more} more`,
    );
    return `${name} has ${had} ${things}. ${gains}. How many ${things} does ${name} have now?`;
  },
  ({ name, bakes, int, oneOf, step }) => {
    const [baked, gone] = [int(10, 30), int(2, 9)];
    step(baked, '-', gone, `There are # ${bakes} left.`);
    return `${name} bakes ${baked} ${bakes} and ${oneOf('sells', 'gives away')} ${gone} of them. How many ${bakes} ${oneOf('are left', 'remain')}?`;
  },
  ({ name, fruits, int, oneOf, step }) => {
    const [count, each, holder] = [int(2, 9), int(2, 12), oneOf('bag', 'basket', 'bowl', 'crate')];
    step(count, '*', each, `The ${holder}s hold # ${fruits}.`);
    return `${name} has ${count} ${holder}s. Each ${holder} holds ${each} ${fruits}. How many ${fruits} are there ${oneOf('in all', 'in total', 'altogether')}?`;
  },
  ({ name, things, int, oneOf, step }) => {
    const people = int(2, 9);
    const total = people * int(2, 12);
    const who = oneOf('friend', 'cousin', 'student');
    step(total, '/', people, `Each ${who} gets # ${things}.`);
    return `${name} ${oneOf('shares', 'divides')} ${total} ${things} equally among ${people} ${who}s. How many ${things} does each ${who} get?`;
  },
  ({ name, friend, int, oneOf, step }) => {
    const [more, fewer] = [int(12, 30), int(2, 11)];
    const [did, verb, units] = oneOf(
      ['read', 'read', 'pages'],
      ['swam', 'swim', 'laps'],
      ['scored', 'score', 'points'],
    );
    step(more, '-', fewer, `${name} ${did} # more ${units}.`);
    return `${name} ${did} ${more} ${units} and ${friend} ${did} ${fewer} ${units}. How many more ${units} did ${name} ${verb} than ${friend}?`;
  },
  ({ int, oneOf, step }) => {
    const [first, second] = [int(4, 20), int(3, 20)];
    const [place, a, b, all] = oneOf(
      ['A farm', 'goats', 'sheep', 'animals'],
      ['A garden', 'roses', 'tulips', 'flowers'],
      ['A choir', 'girls', 'boys', 'children'],
    );
    step(first, '+', second, `There are # ${all}.`);
    return `${place} has ${first} ${a} and ${second} ${b}. How many ${all} is that ${oneOf('in all', 'in total')}?`;
  },
  ({ name, int, oneOf, step }) => {
    const [price, count, item] = [int(2, 12), int(2, 9), oneOf('ticket', 'notebook', 'mug', 'plant')];
    step(count, '*', price, `The ${item}s cost # dollars.`);
    return `One ${item} costs $${price}. ${name} buys ${count} ${item}s. How many dollars does ${name} ${oneOf('pay', 'spend')}?`;
  },
] satisfies Template[];
