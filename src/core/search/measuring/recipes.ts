import { paretoFront, soberChoice, type Contender } from '../../front';
import type { ArmKind } from '../../log/events';
import type { Recipe } from './recipe';
import { scoredOn, type Table } from './table';

const VOTES = [3, 5];
const STOPS = [
  { lead: 2, most: 4 },
  { lead: 2, most: 5 },
  { lead: 3, most: 5 },
  { lead: 2, most: 7 },
  { lead: 3, most: 7 },
];
const WEIGHTS = [0.15, 0.3, 0.6, 1];
/** The shares of the problems that a cascade hands on. */
const SHARES_HANDED_ON = [0.25, 0.5, 0.75];
const MOST_PROPOSED = 4;

/** With the confidences that split an arm's problems in those shares. None if the engine gave no confidence. */
function thresholdsOf({ draws }: Table['arms'][number]): number[] {
  const known = draws.flatMap(([first]) => first?.confidence ?? []).sort((a, b) => a - b);
  const cuts = SHARES_HANDED_ON.flatMap((share) => known[Math.floor(share * known.length)] ?? []);
  return [...new Set(cuts.map((cut) => Number(cut.toFixed(3))))].filter((cut) => cut > (known[0] ?? 0));
}

/** Every way of combining the arms for which the table has enough draws. */
export function recipesFor({ arms }: Table): Recipe[] {
  const places = [...arms.keys()];
  const ofKind = (...kinds: ArmKind[]) =>
    places.filter((arm) => kinds.some((kind) => kind === arms[arm]?.kind));
  const drawsOf = (arm: number) => arms[arm]?.draws[0]?.length ?? 0;
  const alone = (arm: number): Recipe => ({ kind: 'arm', arm });
  const own = ofKind('prose', 'program', 'label');
  const pairs = own.flatMap((first) => own.flatMap((second) => (first === second ? [] : [[first, second]])));
  const turns = [...own.map((arm) => [arm]), ...pairs];
  /** With `spent` draws of one arm gone already. */
  const counts = (spent?: number): Recipe[] => {
    const left = (arm: number) => drawsOf(arm) - Number(arm === spent);
    const suffice = (taking: number[], most: number) =>
      taking.every((arm, i) => left(arm) >= Math.ceil((most - i) / taking.length));
    return [
      ...own.flatMap((arm) =>
        VOTES.filter((samples) => samples <= left(arm)).map((samples): Recipe => ({
          kind: 'vote',
          arm,
          samples,
        })),
      ),
      ...turns.flatMap((taking) =>
        STOPS.filter(({ most }) => suffice(taking, most)).map((stop): Recipe => ({
          kind: 'agree',
          arms: taking,
          ...stop,
        })),
      ),
    ];
  };
  const blends = ofKind('classifier').flatMap((first) =>
    ofKind('label').flatMap((second) =>
      WEIGHTS.map((weight): Recipe => ({ kind: 'blend', weight, first, second })),
    ),
  );
  const whenUnsure = [...ofKind('classifier'), ...own].flatMap((arm) => {
    const others = [...own, ...ofKind('fallback')].filter((other) => other !== arm).map(alone);
    const seconds = [...others, ...(own.includes(arm) ? counts(arm) : blends)];
    return thresholdsOf(arms[arm] ?? { kind: 'prose', draws: [] }).flatMap((confidence) =>
      seconds.map((second): Recipe => ({ kind: 'cascade', confidence, first: alone(arm), second })),
    );
  });
  const whenTheyDiffer = turns
    .filter((taking) => taking.length > 1 || drawsOf(taking[0] ?? 0) > 1)
    .flatMap((taking) =>
      ofKind('fallback').map((arm): Recipe => ({
        kind: 'cascade',
        confidence: 1,
        first: { kind: 'agree', arms: taking, lead: 2, most: 2 },
        second: alone(arm),
      })),
    );
  return [...places.map(alone), ...counts(), ...blends, ...whenUnsure, ...whenTheyDiffer];
}

export type Way = Contender & { recipe: Recipe };

export function waysOn(table: Table, wanted: (recipe: Recipe) => boolean = () => true): Way[] {
  return recipesFor(table)
    .filter(wanted)
    .map((recipe) => ({ recipe, ...scoredOn(table, recipe) }));
}

/** The sober choice, the best, and a few points between them and the cheapest, for a user who wants to pay less. */
export function worthProposing(ways: readonly Way[], floor: number): Way[] {
  const front = paretoFront(ways).filter((way, i, all) => way.mean !== all[i - 1]?.mean);
  const spread = [2 / 3, 1 / 3].map((share) => front[Math.floor(share * front.length)]);
  const wanted = new Set([soberChoice(front, floor), front.at(-1), ...spread]);
  return [...wanted].flatMap((way) => (way && way.recipe.kind !== 'arm' ? way : [])).slice(0, MOST_PROPOSED);
}
