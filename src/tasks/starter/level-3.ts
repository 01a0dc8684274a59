import type { Template } from './template';

export const LEVEL_3 = [
  ({ name, int, oneOf, step }) => {
    const [count, price, extra, paid] = [int(3, 8), int(3, 12), int(6, 25), oneOf(50, 100)];
    const [items, other] = oneOf(
      ['brushes', 'a tin of paint'],
      ['candles', 'a vase'],
      ['comics', 'a poster'],
    );
    const cost = step(count, '*', price, `The ${items} cost # dollars.`);
    const bill = step(cost, '+', extra, `The whole purchase costs # dollars.`);
    step(paid, '-', bill, `The change is # dollars.`);
    return `${name} buys ${count} ${items} at $${price} each and ${other} for $${extra}, and pays with $${paid}. How many dollars of change does ${name} get?`;
  },
  ({ name, int, oneOf, step }) => {
    const [daily, days, later] = [int(8, 25), int(3, 7), int(10, 30, 5)];
    const pages = daily * days + later * int(2, 9);
    const read = step(daily, '*', days, `So far ${name} has read # pages.`);
    const left = step(pages, '-', read, `That leaves # pages.`);
    step(left, '/', later, `The rest takes # days.`);
    return `A ${oneOf('novel', 'biography', 'textbook')} has ${pages} pages. ${name} has read ${daily} pages a day for ${days} days. At ${later} pages a day from now on, how many more days will ${name} need to finish it?`;
  },
  ({ int, oneOf, step }) => {
    const [adults, adultPrice, children, childPrice] = [int(2, 9), int(9, 18), int(3, 14), int(3, 8)];
    const forAdults = step(adults, '*', adultPrice, `The adults pay # dollars.`);
    const forChildren = step(children, '*', childPrice, `The children pay # dollars.`);
    step(forAdults, '+', forChildren, `The group pays # dollars.`);
    return `Entry to the ${oneOf('zoo', 'museum', 'aquarium', 'ice rink')} costs $${adultPrice} for an adult and $${childPrice} for a child. How many dollars does a group of ${adults} adults and ${children} children pay?`;
  },
  ({ name, friend, third, things, int, step }) => {
    const [has, times, fewer] = [int(6, 24), int(2, 5), int(3, 15)];
    const second = step(has, '*', times, `${friend} has # ${things}.`);
    const last = step(second, '-', fewer, `${third} has # ${things}.`);
    step(has, '+', last, `${name} and ${third} have # ${things}.`);
    return `${name} has ${has} ${things}. ${friend} has ${times} times as many as ${name}, and ${third} has ${fewer} fewer than ${friend}. How many ${things} do ${name} and ${third} have together?`;
  },
  ({ name, fruits, int, oneOf, step }) => {
    const [crates, each, bad, bag] = [int(3, 9), int(12, 30), int(3, 16), int(3, 8)];
    const total = step(crates, '*', each, `The crates hold # ${fruits}.`);
    const good = step(total, '-', bad, `There are # good ${fruits}.`);
    step(good, '/', bag, `They fill # bags.`);
    return `${name}'s shop receives ${crates} crates of ${each} ${fruits}. ${name} throws out ${bad} ${fruits} that are ${oneOf('bruised', 'rotten')} and packs the rest in bags of ${bag}. How many bags does that make?`;
  },
  ({ name, int, oneOf, step }) => {
    const [wage, saturday, sunday, spent] = [int(9, 22), int(3, 8), int(2, 6), int(12, 60)];
    const hours = step(saturday, '+', sunday, `${name} works # hours.`);
    const pay = step(hours, '*', wage, `${name} earns # dollars.`);
    step(pay, '-', spent, `${name} has # dollars left.`);
    return `${name} earns $${wage} an hour at a ${oneOf('cafe', 'garden centre', 'bookshop')}, and works ${saturday} hours on Saturday and ${sunday} on Sunday. After spending $${spent} of that pay on ${oneOf('shoes', 'a gift', 'groceries')}, how many dollars does ${name} have left?`;
  },
  ({ name, int, oneOf, step }) => {
    const [speed, hours, trip] = [int(40, 90, 5), int(2, 5), int(300, 700, 20)];
    const driven = step(speed, '*', hours, `Before the stop ${name} drives # km.`);
    const left = step(trip, '-', driven, `That leaves # km.`);
    step(left, '/', 2, `Each of them drives half of that, which is # km.`);
    return `On a trip of ${trip} km, ${name} drives for ${hours} hours at ${speed} km an hour and then stops for ${oneOf('lunch', 'fuel')}. Two friends share the rest of the driving equally. How many km does each of the two friends drive?`;
  },
] satisfies Template[];
