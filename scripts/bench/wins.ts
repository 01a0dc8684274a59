import { archiveOf, ranked } from '../../src/core/log/archive';
import { scoresByProblem } from '../../src/core/log/scores';
import { rolloutsOf, type RunView } from '../../src/core/log/view';
import { resultOf, type Result, type Standing } from '../../src/core/results/result';
import { tokensOf, totalOf } from '../../src/core/settings/cost';
import { pairedDifference, sum, type PairedDifference } from '../../src/core/statistics';
import { percent, points, whole, type Benchmark, type Options } from './benchmark';
import { searchWith, type Searched } from './search-with';

function resultIn(view: RunView): Result {
  const result = resultOf(view);
  if (!result) throw new Error('A run ended without a result.');
  return result;
}

const standing = ({ solved, accuracy, cost }: Standing, size: number): string =>
  `${solved}/${size} (${percent(accuracy.low)} to ${percent(accuracy.high)}) at ${whole(tokensOf(cost))} tokens a problem`;

export const lead = ({ mean, low, high, p }: PairedDifference): string =>
  `the winner is ${points(mean)} points (${points(low)} to ${points(high)}), p = ${p.toPrecision(2)}`;

const searchTokensOf = (view: RunView): number => tokensOf(totalOf(view.spentOnSearch));

export const testScoresOf = (view: RunView): number[] =>
  scoresByProblem(rolloutsOf(view, 'test', view.chosen?.winner ?? 0), view.tested);

/** The search's best workflow that asks no classifier, on the same test and with the same pool. */
async function withoutClassifier(options: Options, { run, view }: Searched): Promise<string[]> {
  const best = ranked(archiveOf(view)).find(({ workflow }) => !workflow.code.includes('classify('));
  if (!best || best.id === view.chosen?.winner) return [];
  const { validationSize, confirmSize, testSize, nearness, combining } = run.settings;
  const { code, operators } = best.workflow;
  const alone = await searchWith(options, {
    ...{ validationSize, confirmSize, testSize, nearness, combining },
    startFrom: { code, operators: operators.map(({ name, code }) => ({ name, code })) },
    testOnly: true,
    repliesFrom: run.id,
  });
  const difference = pairedDifference(testScoresOf(view), testScoresOf(alone.view));
  return [
    `Without the classifier, ${best.change}: ${standing(resultIn(alone.view).winner, testSize)}; ${lead(difference)}`,
  ];
}

/** For a run with `controls: false`, which saves the vote's calls. */
async function againstCot(options: Options, { run, view }: Searched): Promise<string> {
  const { testSize } = run.settings;
  const cot = await searchWith(options, {
    method: 'cot',
    testOnly: true,
    testSize,
    combining: true,
    repliesFrom: run.id,
  });
  return `CoT: ${standing(resultIn(cot.view).winner, testSize)}; ${lead(pairedDifference(testScoresOf(view), testScoresOf(cot.view)))}`;
}

export async function againstControls(options: Options, searched: Searched, change = ''): Promise<string[]> {
  const { winner, controls, size } = resultIn(searched.view);
  return [
    `The winner, ${change}: ${standing(winner, size)}`,
    ...controls.map((control) => `${control.title}: ${standing(control, size)}; ${lead(control.difference)}`),
    ...(controls[0] ? [] : [await againstCot(options, searched)]),
  ];
}

/** The default search, against its controls. */
export const wins: Benchmark = async (options) => {
  const searched = await searchWith(options, options.size ? { testSize: options.size } : {});
  const { view, run } = searched;
  const { winner } = resultIn(view);
  const spent = searchTokensOf(view);
  const inFull = (tokens: number[]) => `${((sum(tokens) * run.settings.validationSize) / spent).toFixed(1)}×`;
  const candidates = archiveOf(view).map(({ cost }) => tokensOf(cost));
  const onlyCombined = view.combinations.filter(
    ({ change }) =>
      !/^Ask [^,]*$/.test(change) && !view.candidates.some(({ proposal }) => proposal?.change === change),
  );
  return [
    ...(await againstControls(options, searched, view.candidates[Number(winner.entrant)]?.proposal?.change)),
    `The search took ${whole(spent)} tokens. One full pass for each of its ${candidates.length} candidates would take ${inFull(candidates)} that, and with the ${onlyCombined.length} other combinations ${inFull([...candidates, ...onlyCombined.map(({ tokens }) => tokens)])}`,
    ...(view.chosen?.noModel ? await withoutClassifier(options, searched) : []),
  ];
};

/** The default search, against random edits over the same operators and blocks, with as many tokens. */
export const heldOut: Benchmark = async (options) => {
  const { view, run } = await searchWith(options, options.size ? { testSize: options.size } : {});
  const { winner, size } = resultIn(view);
  const search = async (rounds: number) =>
    (
      await searchWith(options, {
        proposer: 'random',
        combining: true,
        rounds,
        testSize: size,
        controls: false,
        repliesFrom: run.id,
      })
    ).view;
  let random = await search(run.settings.rounds);
  // Its earlier rounds are stored, so a longer search pays only for the later ones.
  for (
    let rounds = run.settings.rounds;
    searchTokensOf(random) < searchTokensOf(view) && random.searchEnded === 'rounds';
  ) {
    rounds = Math.ceil((rounds * searchTokensOf(view)) / searchTokensOf(random));
    random = await search(rounds);
  }
  return [
    `The winner: ${standing(winner, size)}, from a search of ${whole(searchTokensOf(view))} tokens`,
    `The random proposer's: ${standing(resultIn(random).winner, size)}, from one of ${whole(searchTokensOf(random))}; ${lead(pairedDifference(testScoresOf(view), testScoresOf(random)))}`,
  ];
};
