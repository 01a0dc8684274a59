import { meanCost, tokensOf, type Cost } from './cost';
import type { Entrant } from './events';
import { scoresByProblem } from './scores';
import { accuracyOf, pairedDifference, sum, type Estimate, type PairedDifference } from './statistics';
import { rolloutsOf, type RunView } from './view';

export interface Standing {
  entrant: Entrant;
  title: string;
  /** A fraction when problems ran more than once. */
  solved: number;
  accuracy: Estimate;
  /** The mean for one problem, with no reuse. */
  cost: Cost;
}

export interface Control extends Standing {
  /** The winner minus this control. */
  difference: PairedDifference;
}

/** The held-out result: the only scores of a run that luck in the search has not inflated. */
export interface Result {
  size: number;
  winner: Standing;
  cot: Control;
  vote: Control;
  /** The search started from the user's workflow, so #0 is not the CoT control. */
  ownStart: boolean;
  /** A workflow was proposed or entered after test problems had been run. */
  testSeen: boolean;
}

export const SIGNIFICANCE = 0.05;

export function resultOf(view: RunView): Result | null {
  const { chosen, tested: size } = view;
  if (!chosen || size === 0) return null;
  const rollouts = (entrant: Entrant) =>
    rolloutsOf(view, 'test', entrant).filter(({ problem }) => problem < size);
  const scores = (entrant: Entrant) => scoresByProblem(rollouts(entrant), size);
  const standing = (entrant: Entrant, title: string): Standing => ({
    entrant,
    title,
    solved: sum(scores(entrant)),
    accuracy: accuracyOf(scores(entrant)),
    cost: meanCost(rollouts(entrant).map(({ cost }) => cost)),
  });
  const control = (entrant: Entrant, title: string): Control => ({
    ...standing(entrant, title),
    difference: pairedDifference(scores(chosen.winner), scores(entrant)),
  });
  return {
    size,
    winner: standing(chosen.winner, `Workflow #${chosen.winner}`),
    cot: control('cot', 'Step-by-step prompting (CoT)'),
    vote: control('vote', `Counted vote of ${chosen.voteSamples}`),
    ownStart: view.rounds[0]?.byHand === true,
    testSeen: view.reopenings.some(({ testSeen, after }) => testSeen && view.rounds.length > after + 1),
  };
}

export const TEST_SEEN =
  'The search went on after its test split had been seen, so this result may flatter the winner.';

/** The result in plain sentences, which claim a gain only where the paired test shows one. */
export function verdictOf(result: Result): string {
  return result.testSeen ? `${findingOf(result)} ${TEST_SEEN}` : findingOf(result);
}

function findingOf({ size, winner, cot, vote, ownStart, testSeen }: Result): string {
  const solved = (standing: Standing) => Number(standing.solved.toFixed(1));
  const problems = `${size} ${testSeen ? 'test' : 'unseen'} problem${size === 1 ? '' : 's'}`;
  const voting = `A ${vote.title.toLowerCase()} solved ${solved(vote)}`;
  if (winner.entrant === 0 && !ownStart) {
    return `No gain shown: no edit beat the starting workflow, which is step-by-step prompting. On ${problems} it solved ${solved(winner)}. ${voting}.`;
  }
  const ratio = (tokensOf(winner.cost) / Math.max(1, tokensOf(cot.cost))).toFixed(1);
  const lead = `On ${problems} #${winner.entrant} solved ${solved(winner)}, using ${ratio} times the tokens of step-by-step prompting, which solved ${solved(cot)}.`;
  const unbeaten = winner.entrant === 0 ? 'No edit beat your own starting workflow. ' : '';
  return `${unbeaten}${lead} ${judge(cot.difference)} ${voting}${againstVote(vote.difference)}.`;
}

function judge({ mean, p }: PairedDifference): string {
  if (mean > 0)
    return p < SIGNIFICANCE ? 'That gain is unlikely to be chance.' : 'This could still be chance.';
  return p < SIGNIFICANCE ? 'That loss is unlikely to be chance.' : 'No gain shown.';
}

function againstVote({ mean, p }: PairedDifference): string {
  if (p >= SIGNIFICANCE) return ', which this test cannot tell apart from the winner';
  return mean > 0 ? ', clearly behind the winner' : ', clearly ahead of the winner';
}
