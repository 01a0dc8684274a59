import { FALLBACK_WEIGHT, weightOf } from '../settings/cost';
import type { PairedDifference } from '../statistics';
import { NO_MODEL_TITLES, type Control, type Result, type Standing } from './result';
import { voteTitle } from './test-cost';

export const TEST_SEEN =
  'The search went on after its test split had been seen, so this result may flatter the winner.';

/** The result in plain sentences, which claim a gain only where the paired test shows one. */
export function verdictOf(result: Result): string {
  return [
    ...againstStart(result),
    findingOf(result),
    ...againstNoModel(result),
    ...againstSearchChoice(result),
    ...result.caveats,
    ...(result.testSeen ? [TEST_SEEN] : []),
    ...(result.repicked ? ['Several winners have been tried on this test, so it may flatter the last.'] : []),
  ].join(' ');
}

function againstStart({ winner, start, size, partial }: Result): string[] {
  if (!start) return [];
  const [mine, theirs] = [winner, start].map(({ solved }) => Number(solved.toFixed(1)));
  const lead = `#${winner.entrant} ${partial ? 'scored' : 'solved'} ${mine} of ${size}, and ${start.title.toLowerCase()} ${theirs}.`;
  return [lead, savingOn(winner, start) ?? judge(start.difference)];
}

function findingOf(result: Result): string {
  const { size, winner, cot, vote, ownStart, searched, game, partial, testSeen } = result;
  const solved = (standing: Standing) => {
    const count = Number(standing.solved.toFixed(1));
    return partial ? `scored ${count} points` : `solved ${count}`;
  };
  const problems = `${size} ${testSeen ? 'test' : 'unseen'} problem${size === 1 ? '' : 's'}`;
  const name = winner.title.replace(/^Workflow /, '');
  const start =
    result.startedFrom === 'prompt'
      ? 'your prompt'
      : name === '#0' && ownStart
        ? 'your own starting workflow'
        : 'the starting workflow';
  const unbeaten = winner.entrant === 0 && searched ? `No edit beat ${start}. ` : '';
  const lead = `${unbeaten}On ${problems} ${name} ${solved(winner)}`;
  if (!cot || !vote) {
    const { mean, low, high } = winner.accuracy;
    const percent = (share: number) => `${Math.round(100 * share)}%`;
    return `${lead}: ${percent(mean)}, with a 95% interval of ${percent(low)} to ${percent(high)}. No control ran beside it, so this alone shows no gain or loss.`;
  }
  const plain = game ? 'ReAct' : 'step-by-step prompting';
  const voting =
    vote.title === voteTitle(1)
      ? 'No vote is as cheap.'
      : `A ${vote.title.toLowerCase()} ${solved(vote)}${againstVote(vote.difference)}.`;
  if (winner.entrant === 0 && !ownStart) {
    return `No gain shown: no edit beat the starting workflow, which is ${plain}. On ${problems} it ${solved(winner)}.${vote.title === voteTitle(1) ? '' : ` ${voting}`}`;
  }
  const weighted = winner.cost.fallback ? ` A token of the fallback model counts as ${FALLBACK_WEIGHT}.` : '';
  const saving = savingOn(winner, cot);
  const using = weightOf(winner.cost) === 0 ? 'none of' : `${formatRatio(ratioOf(winner, cot))} times`;
  return `${lead}, using ${using} the tokens of ${plain}, which ${solved(cot)}. ${saving ?? judge(cot.difference)} ${voting}${weighted}`;
}

function judge({ mean, claim }: PairedDifference): string {
  if (claim === 'open') return mean > 0 ? 'This could still be chance.' : 'No gain shown.';
  return `That ${claim === 'better' ? 'gain' : 'loss'} is unlikely to be chance.`;
}

function againstVote({ claim }: PairedDifference): string {
  if (claim === 'open') return ', which this test cannot tell apart from the winner';
  return claim === 'better' ? ', clearly behind the winner' : ', clearly ahead of the winner';
}

function againstNoModel({ noModel, winner, controls }: Result): string[] {
  if (!noModel) return [];
  const name =
    noModel.title === NO_MODEL_TITLES.linear ? 'a linear classifier' : 'the label of the nearest example';
  const advice =
    noModel.solved > 0 && [winner, ...controls].every(({ solved }) => solved <= noModel.solved)
      ? ' On this evidence the task needs no language model.'
      : '';
  return [
    `With no model at all, ${name} solved ${noModel.solved}${againstVote(noModel.difference)}.${advice}`,
  ];
}

/** A workflow is as accurate as another if the test rules out a loss of this much. */
const MARGIN = 0.05;
const SHARES: [most: number, words: string][] = [
  [0, 'none'],
  [0.1, 'a tenth'],
  [0.2, 'a fifth'],
  [0.25, 'a quarter'],
  [1 / 3, 'a third'],
  [0.5, 'half'],
  [2 / 3, 'two thirds'],
];

function ratioOf(one: Standing, other: Standing): number {
  return weightOf(one.cost) / Math.max(1, weightOf(other.cost));
}

const formatRatio = (ratio: number): string => (ratio < 0.1 ? ratio.toPrecision(1) : ratio.toFixed(1));

/** It is clearly cheaper, and the test rules out a real loss. */
export function isAsGoodForLess(winner: Standing, rival: Control): boolean {
  return rival.difference.low >= -MARGIN && savingOn(winner, rival) !== undefined;
}

/** For a winner that is clearly cheaper, and neither clearly better nor clearly worse. A share is rounded up. */
function savingOn(winner: Standing, rival: Control): string | undefined {
  const share = SHARES.find(([most]) => ratioOf(winner, rival) <= most)?.[1];
  const { claim, low, high } = rival.difference;
  if (!share || claim !== 'open') return undefined;
  const [from, to] = [low, high].map((end) => `${end < 0 ? '−' : '+'}${Math.abs(100 * end).toFixed(1)}`);
  const interval = `the 95% interval of the difference is ${from} to ${to} points`;
  return low >= -MARGIN
    ? `It is as accurate, for ${share} of the tokens: ${interval}.`
    : `It takes ${share} of the tokens, but may be less accurate: ${interval}.`;
}

function againstSearchChoice({ winner, searchChoice: rival }: Result): string[] {
  if (!rival) return [];
  const lead = `You picked it over #${rival.entrant}, which solved ${Number(rival.solved.toFixed(1))}`;
  const saving = savingOn(winner, rival);
  return [saving ? `${lead}. ${saving}` : `${lead}${againstVote(rival.difference)}.`];
}
