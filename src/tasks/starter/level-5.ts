import type { Template } from './template';

export const LEVEL_5 = [
  ({ name, int, oneOf, step }) => {
    const [bought, cost, broken, markUp, fee] = [
      int(30, 90, 5),
      int(2, 7),
      int(2, 9),
      int(3, 8),
      int(15, 45, 5),
    ];
    const [items, price] = [oneOf('mugs', 'vases', 'plates', 'flowerpots'), cost + markUp];
    const sold = step(bought, '-', broken, `${name} sells # ${items}.`);
    const takings = step(sold, '*', price, `They bring in # dollars.`);
    const stock = step(bought, '*', cost, `Buying them cost # dollars.`);
    const costs = step(stock, '+', fee, `With the stall the costs are # dollars.`);
    step(takings, '-', costs, `The profit is # dollars.`);
    return `${name} buys ${bought} ${items} at $${cost} each and rents a market stall for $${fee}. On the way there, ${broken} of them break. ${name} sells all the others at $${price} each. What is the profit in dollars?`;
  },
  ({ name, int, oneOf, step }) => {
    const [weekday, days, weekend, weeks] = [int(20, 50, 5), int(3, 5), int(45, 120, 15), int(4, 12)];
    const [activity, doing] = oneOf(
      ['practises the piano', 'practising'],
      ['trains at the pool', 'training'],
      ['studies Spanish', 'studying'],
    );
    const onWeekdays = step(weekday, '*', days, `The weekdays add up to # minutes.`);
    const atWeekends = step(weekend, '*', 2, `The weekend adds up to # minutes.`);
    const weekly = step(onWeekdays, '+', atWeekends, `One week is # minutes.`);
    const minutes = step(weekly, '*', weeks, `All the weeks come to # minutes.`);
    step(minutes, '/', 60, `That is # hours.`);
    return `Every week ${name} ${activity} for ${weekday} minutes a day on ${days} weekdays, and for ${weekend} minutes on both Saturday and Sunday. How many hours does ${name} spend ${doing} in ${weeks} weeks?`;
  },
  ({ name, friend, third, int, oneOf, step }) => {
    const [count, price, side, percent] = [int(2, 6), int(9, 22), int(6, 24), oneOf(10, 15, 20, 25)];
    const dishes = oneOf('pizzas', 'curries', 'platters');
    const mains = step(count, '*', price, `The ${dishes} cost # dollars.`);
    const bill = step(mains, '+', side, `With the drinks the bill is # dollars.`);
    const tip = step(bill, '*', percent / 100, `The tip is # dollars.`);
    const total = step(bill, '+', tip, `The total is # dollars.`);
    step(total, '/', 3, `Each of the three pays # dollars.`);
    return `${name}, ${friend} and ${third} order ${count} ${dishes} at $${price} each, and drinks that come to $${side}. They add a ${percent}% tip to the bill and split the total equally. How many dollars does ${friend} pay?`;
  },
  ({ name, friend, things, int, oneOf, step }) => {
    const [had, packs, each] = [int(40, 200, 4), int(2, 7), int(6, 15)];
    const [share, parts] = oneOf<[string, number]>(['a third', 3], ['a quarter', 4], ['a fifth', 5]);
    const given = step(had, '/', parts, `${name} gives away # ${things}.`);
    const rest = step(had, '-', given, `That leaves # ${things}.`);
    const kept = step(rest, '/', 2, `After selling half, ${name} has # ${things}.`);
    const bought = step(packs, '*', each, `The packs hold # ${things}.`);
    step(kept, '+', bought, `${name} ends up with # ${things}.`);
    return `${name} has collected ${had} ${things} over ${int(2, 6)} years. ${name} gives ${share} of them to ${friend}, sells half of what is left, and later buys ${packs} packs of ${each}. How many ${things} does ${name} have in the end?`;
  },
  ({ int, oneOf, step }) => {
    const [start, inflow, leak, minutes] = [int(50, 300, 25), int(12, 40), int(2, 9), int(10, 30, 5)];
    const [size, tank] = [
      start + (inflow - leak) * minutes + inflow * int(5, 30),
      oneOf('tank', 'pond', 'cistern'),
    ];
    const net = step(inflow, '-', leak, `While it leaks, the ${tank} gains # litres a minute.`);
    const gained = step(net, '*', minutes, `Before the repair it gains # litres.`);
    const level = step(start, '+', gained, `It then holds # litres.`);
    const missing = step(size, '-', level, `It needs another # litres.`);
    step(missing, '/', inflow, `That takes # minutes.`);
    return `A ${tank} can hold ${size} litres and now has ${start} litres in it. A hose adds ${inflow} litres a minute, while a crack lets out ${leak} litres a minute. After ${minutes} minutes the crack is sealed. How many more minutes does the hose need to fill the ${tank}?`;
  },
  ({ name, int, oneOf, step }) => {
    const [visits, single, monthly, reduced, months] = [
      int(6, 14),
      int(8, 15),
      int(15, 40, 5),
      int(2, 5),
      int(3, 12),
    ];
    const without = step(visits, '*', single, `Without membership a month costs # dollars.`);
    const entries = step(visits, '*', reduced, `A member's visits cost # dollars a month.`);
    const member = step(entries, '+', monthly, `With the fee a member pays # dollars a month.`);
    const saving = step(without, '-', member, `Membership saves # dollars a month.`);
    step(saving, '*', months, `In all it saves # dollars.`);
    return `A ${oneOf('climbing gym', 'swimming pool', 'cinema')} charges $${single} a visit. Members pay $${monthly} a month and only $${reduced} a visit. ${name} goes ${visits} times a month. How many dollars would membership save ${name} over ${months} months?`;
  },
  ({ name, fruits, int, step }) => {
    const [rows, trees, each, percent, crate] = [
      int(3, 9),
      int(4, 12),
      int(20, 80, 10),
      int(10, 40, 10),
      int(12, 36, 6),
    ];
    const orchard = step(rows, '*', trees, `The orchard has # trees.`);
    const crop = step(orchard, '*', each, `They bear # ${fruits}.`);
    const lost = step(crop, '*', percent / 100, `The storm ruins # ${fruits}.`);
    const good = step(crop, '-', lost, `That leaves # ${fruits}.`);
    step(good, '/', crate, `They fill # crates.`);
    return `${name}'s orchard has ${rows} rows of ${trees} trees, and each tree bears ${each} ${fruits}. A storm ruins ${percent}% of the crop. ${name} packs the remaining ${fruits} in crates of ${crate}. How many crates does ${name} fill?`;
  },
] satisfies Template[];
