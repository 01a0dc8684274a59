import { paretoFront, soberChoice } from '../../src/core/front';
import { randomFor, shuffled } from '../../src/core/random';
import { scoredOn } from '../../src/core/search/measuring/table';
import { mean } from '../../src/core/statistics';
import { percent, points, whole, type Benchmark } from './benchmark';
import { measuredOn, randomOn, type Replayed } from './replayed-search';
import { partOf, storedTables, type Stored } from './tables';

const SHARE_TO_SEARCH = 2 / 3;

interface Trial {
  rule: string;
  score: number;
  cost: number;
  searchTokens: number;
}

function trialsOn(table: Stored, seed: number): Trial[] {
  const random = randomFor('draws', seed);
  const order = shuffled([...table.rows.keys()], random);
  const search = partOf(table, order.splice(0, SHARE_TO_SEARCH * order.length));
  const measured = measuredOn(search);
  const searches: Record<string, Replayed> = {
    'the measured search': measured,
    'the same, within a whole standard error': measuredOn(search, (ways, start) =>
      soberChoice(ways, start, 1),
    ),
    'the same, taking the best score': measuredOn(search, (ways) => paretoFront(ways).at(-1)),
    'the same, taking the best single arm': measuredOn(search, (ways) =>
      paretoFront(ways.filter(({ recipe }) => recipe.kind === 'arm')).at(-1),
    ),
    'random edits': randomOn(search, measured.tokens, random),
  };
  return Object.entries(searches).map(([rule, { winner, tokens }]) => {
    const { mean: score, cost } = scoredOn(partOf(table, order), winner);
    return { rule, score, cost, searchTokens: tokens };
  });
}

/** The interval is that of the mean over seeds. They all split the same problems, so it says nothing of other problems. */
function leadOf(gaps: readonly number[]): string {
  const gap = mean(gaps);
  const half = 1.96 * Math.sqrt(mean(gaps.map((each) => (each - gap) ** 2)) / Math.max(1, gaps.length - 1));
  return `${points(gap)} points (${points(gap - half)} to ${points(gap + half)})`;
}

/** With no model: each search runs on two thirds of a stored table's problems, and its winner is scored on the rest. */
export const draws: Benchmark = async ({ size = 100 }) =>
  (await storedTables()).flatMap((table) => {
    const bySeed = Array.from({ length: size }, (_, seed) => trialsOn(table, seed));
    const lines = (bySeed[0] ?? []).map(({ rule }, place) => {
      const of = (field: Exclude<keyof Trial, 'rule'>) =>
        mean(bySeed.map((trials) => trials[place]?.[field] ?? 0));
      const lead = leadOf(bySeed.map((trials) => (trials[0]?.score ?? 0) - (trials[place]?.score ?? 0)));
      return `  ${rule}: ${percent(of('score'))} for ${whole(of('cost'))} tokens a problem, from a search of ${whole(of('searchTokens'))}${place ? `; the measured search is ${lead}` : ''}`;
    });
    return [
      `${table.task}, ${table.model}: ${size} splits of ${table.rows.length} validation problems`,
      ...lines,
    ];
  });
