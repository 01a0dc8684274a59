import type { Template } from './template';

export const LEVEL_4 = [
  ({ name, int, oneOf, step }) => {
    const [count, price, percent, delivery] = [
      int(3, 8),
      int(15, 60, 5),
      oneOf(10, 20, 25, 30, 40),
      int(6, 19),
    ];
    const items = oneOf('chairs', 'lamps', 'rugs', 'shelves');
    const full = step(count, '*', price, `At full price the ${items} cost # dollars.`);
    const discount = step(full, '*', percent / 100, `The discount is # dollars.`);
    const reduced = step(full, '-', discount, `After the discount they cost # dollars.`);
    step(reduced, '+', delivery, `With delivery ${name} pays # dollars.`);
    return `${name} orders ${count} ${items} that normally cost $${price} each. The shop takes ${percent}% off the ${items}, then adds $${delivery} for delivery, which takes ${int(2, 9)} days. How many dollars does ${name} pay?`;
  },
  ({ name, friend, third, int, oneOf, step }) => {
    const [first, fewer, units] = [int(14, 60), int(3, 19), oneOf('cans', 'bottles', 'signatures')];
    const second = step(first, '*', 2, `${friend} collects # ${units}.`);
    const last = step(second, '-', fewer, `${third} collects # ${units}.`);
    const two = step(first, '+', second, `${name} and ${friend} collect # ${units}.`);
    step(two, '+', last, `All three collect # ${units}.`);
    return `Three friends collect ${units} for a school project. ${third} collects ${fewer} fewer than ${friend}, and ${friend} collects twice as many as ${name}. If ${name} collects ${first}, how many ${units} do the three collect altogether?`;
  },
  ({ name, int, oneOf, step }) => {
    const [wage, normal, extra, bonus] = [int(12, 28), int(30, 40, 5), int(3, 12), int(4, 12)];
    const worked = normal + extra;
    const overtime = step(worked, '-', normal, `${name} works # hours of overtime.`);
    const basic = step(worked, '*', wage, `At the basic rate all the hours pay # dollars.`);
    const added = step(overtime, '*', bonus, `The overtime adds # dollars.`);
    step(basic, '+', added, `${name} earns # dollars.`);
    return `${name} is paid $${wage} an hour as a ${oneOf('cook', 'driver', 'mechanic', 'nurse')}. Every hour beyond ${normal} in a week pays $${bonus} more than that. How many dollars does ${name} earn in a week of ${worked} hours?`;
  },
  ({ name, bakes, int, oneOf, step }) => {
    const [dozens, kept, box, price] = [int(3, 12), int(4, 20), oneOf(4, 5, 6, 8), int(5, 14)];
    const baked = step(dozens, '*', 12, `${name} bakes # ${bakes}.`);
    const forSale = step(baked, '-', kept, `That leaves # to sell.`);
    const boxes = step(forSale, '/', box, `They fill # boxes.`);
    step(boxes, '*', price, `The boxes bring in # dollars.`);
    return `${name} bakes ${dozens} dozen ${bakes} for a ${oneOf('fair', 'market', 'fundraiser')} and sets ${kept} aside for the volunteers. The rest are sold in boxes of ${box} at $${price} a box. How many dollars do the sales bring in?`;
  },
  ({ int, oneOf, step }) => {
    const [students, teachers, seats] = [int(120, 600, 12), int(4, 20), oneOf(8, 10, 12, 15)];
    const [share, parts] = oneOf<[string, number]>(['a third', 3], ['a quarter', 4], ['a sixth', 6]);
    const staying = step(students, '/', parts, `The students who stay behind number #.`);
    const going = step(students, '-', staying, `So # students go.`);
    const people = step(going, '+', teachers, `With the teachers that is # people.`);
    step(people, '/', seats, `They need # minibuses.`);
    return `A school of ${students} students plans a trip to the ${oneOf('coast', 'theatre', 'observatory')}, but ${share} of the students stay behind. The others go with ${teachers} teachers. If a minibus takes ${seats} passengers, how many minibuses are needed?`;
  },
  ({ name, int, oneOf, step }) => {
    const [had, weekly, spent, item] = [
      int(20, 95, 5),
      int(15, 40),
      int(4, 12),
      oneOf('bicycle', 'guitar', 'camera'),
    ];
    const gift = int(10, 50, 10);
    const price = had + gift + (weekly - spent) * int(4, 16);
    const start = step(had, '+', gift, `With the gift ${name} has # dollars.`);
    const needed = step(price, '-', start, `${name} still needs # dollars.`);
    const saved = step(weekly, '-', spent, `Each week ${name} saves # dollars.`);
    step(needed, '/', saved, `That takes # weeks.`);
    return `${name} wants a ${item} that costs $${price}. ${name} has saved $${had} and has just been given another $${gift}. Each week ${name} earns $${weekly} by walking dogs and spends $${spent} of it. In how many weeks will ${name} have enough for the ${item}?`;
  },
  ({ name, friend, int, step }) => {
    const [age, times, ago, ahead] = [int(7, 19), int(2, 5), int(2, 6), int(3, 12)];
    const young = step(age, '-', ago, `Back then ${name} was # years old.`);
    const old = step(young, '*', times, `${friend} was # years old.`);
    const now = step(old, '+', ago, `Today ${friend} is # years old.`);
    step(now, '+', ahead, `${friend} will be # years old.`);
    return `${name} is ${age} years old. Exactly ${ago} years ago, ${friend} was ${times} times as old as ${name} was then. How old will ${friend} be ${ahead} years from now?`;
  },
] satisfies Template[];
