import type { Template } from './template';

export const LEVEL_2 = [
  ({ name, friend, things, int, oneOf, step }) => {
    const [had, more, given] = [int(5, 20), int(2, 12), int(2, 9)];
    const total = step(had, '+', more, `With the new ones ${name} has # ${things}.`);
    step(total, '-', given, `After the gift ${name} has # ${things}.`);
    return `${name} has ${had} ${things} and ${oneOf('buys', 'finds', 'wins')} ${more} more. Then ${name} gives ${given} to ${friend}. How many ${things} does ${name} have now?`;
  },
  ({ name, bakes, int, oneOf, step }) => {
    const [trays, each, gone] = [int(2, 6), int(4, 10), int(2, 9)];
    const baked = step(trays, '*', each, `${name} bakes # ${bakes}.`);
    step(baked, '-', gone, `That leaves # ${bakes}.`);
    return `${name} bakes ${trays} trays with ${each} ${bakes} on each tray. ${oneOf('The family eats', 'Guests eat', 'A neighbour takes')} ${gone} of the ${bakes}. How many ${bakes} are left?`;
  },
  ({ name, int, oneOf, step }) => {
    const [count, price, extra] = [int(2, 6), int(2, 9), int(3, 15)];
    const [item, other] = oneOf(['pen', 'book'], ['taco', 'salad'], ['balloon', 'cake']);
    const cost = step(count, '*', price, `The ${item}s cost # dollars.`);
    step(cost, '+', extra, `With the ${other}, ${name} spends # dollars.`);
    return `${name} buys ${count} ${item}s for $${price} each and one ${other} for $${extra}. How many dollars does ${name} spend ${oneOf('in all', 'in total')}?`;
  },
  ({ name, friend, things, int, oneOf, step }) => {
    const [has, more] = [int(3, 20), int(2, 9)];
    const other = step(has, '+', more, `${friend} has # ${things}.`);
    step(has, '+', other, `Together they have # ${things}.`);
    return `${name} has ${has} ${things}. ${friend} has ${more} more ${things} than ${name}. How many ${things} do they have ${oneOf('together', 'between them')}?`;
  },
  ({ name, friend, fruits, int, oneOf, step }) => {
    const [first, second, each, holder] = [
      int(4, 20),
      int(4, 20),
      int(2, 6),
      oneOf('bags', 'boxes', 'baskets'),
    ];
    const total = step(first, '+', second, `They pick # ${fruits}.`);
    step(total, '/', each, `They fill # ${holder}.`);
    return `${name} picks ${first} ${fruits} and ${friend} picks ${second}. They pack them all in ${holder} of ${each}. How many ${holder} do they fill?`;
  },
  ({ int, oneOf, step }) => {
    const [aboard, off, on, vehicle] = [int(12, 30), int(2, 9), int(2, 12), oneOf('bus', 'tram', 'train')];
    const stayed = step(aboard, '-', off, `After some get off there are # passengers.`);
    step(stayed, '+', on, `After the others get on there are # passengers.`);
    return `A ${vehicle} has ${aboard} passengers. At the next stop ${off} get off and ${on} get on. How many passengers are on the ${vehicle} now?`;
  },
  ({ name, int, oneOf, step }) => {
    const [had, weekly, weeks] = [int(5, 30, 5), int(2, 10), int(2, 6)];
    const saved = step(weekly, '*', weeks, `${name} saves # dollars.`);
    step(had, '+', saved, `${name} then has # dollars.`);
    return `${name} has $${had} in a ${oneOf('jar', 'piggy bank', 'tin')} and adds $${weekly} every week. How many dollars are in it after ${weeks} weeks?`;
  },
] satisfies Template[];
