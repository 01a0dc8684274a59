import type { Entrant } from '../log/events';
import { scoresByProblem } from '../log/scores';
import { lastRoundIn, rolloutsOf, type RunView } from '../log/view';
import { meanCost, type Cost } from '../settings/cost';
import { accuracyOf, pairedDifference, sum, type Estimate, type PairedDifference } from '../statistics';
import { scoreOf } from '../workflow/outcome';
import { differenceByBetting } from './betting';
import { caveatsOf } from './caveats';
import { voteTitle } from './test-cost';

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
  /** The user's own prompt or workflow, where another won. */
  start?: Control;
  /** Which of those #0 is, where it was tested either way. */
  startedFrom?: 'prompt' | 'workflow';
  /** A run has both controls or neither. */
  cot?: Control;
  vote?: Control;
  /** Beside those two, in a classification. */
  noModel?: Control;
  /** The search's own winner, where the user has picked another. */
  searchChoice?: Control;
  controls: Control[];
  /** It started from the user's workflow or a ready-made one, so #0 is not the CoT control. */
  ownStart: boolean;
  /** Some round came after #0. */
  searched: boolean;
  /** The control `cot` is ReAct. */
  game: boolean;
  /** Some answer earned a part of a point, as under F1, so `solved` is a sum of scores. */
  partial: boolean;
  /** A workflow was proposed or entered after test problems had been run. */
  testSeen: boolean;
  /** The user has picked a winner more than once. */
  repicked: boolean;
  /** Its size was chosen after a look at a smaller one, so the differences come from the betting test. */
  extended: boolean;
  /** What the model's server did that bears on the scores, in sentences. */
  caveats: string[];
}

export const NO_MODEL_TITLES = {
  linear: 'Linear classifier, with no model',
  nearest: 'Nearest example, with no model',
};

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
  const differenceOf = view.testExtended ? differenceByBetting : pairedDifference;
  const control = (entrant: Entrant, title: string): Control => ({
    ...standing(entrant, title),
    difference: differenceOf(scores(chosen.winner), scores(entrant)),
  });
  const [start] = view.candidates;
  const controls = {
    ...(chosen.start && chosen.winner !== 0 && { start: control(0, `Your ${chosen.start}`) }),
    ...(chosen.instead !== undefined &&
      !(chosen.start && chosen.instead === 0) && {
        searchChoice: control(chosen.instead, `Workflow #${chosen.instead}`),
      }),
    ...(chosen.voteSamples > 0 && {
      cot: control('cot', chosen.game ? 'ReAct' : 'Step-by-step prompting (CoT)'),
      vote: control('vote', voteTitle(chosen.voteSamples)),
      ...(chosen.noModel && { noModel: control('noModel', NO_MODEL_TITLES[chosen.noModel]) }),
    }),
  };
  return {
    size,
    caveats: caveatsOf(view),
    winner: standing(chosen.winner, view.candidates[chosen.winner]?.title ?? `Workflow #${chosen.winner}`),
    ...controls,
    ...(chosen.start && { startedFrom: chosen.start }),
    controls: Object.values(controls),
    ownStart: start?.byHand === true || start?.title !== undefined,
    searched: view.candidates.length > 1,
    game: chosen.game === true,
    partial: [chosen.winner, 'cot' as const, 'vote' as const]
      .flatMap(rollouts)
      .some(({ outcome }) => !Number.isInteger(scoreOf(outcome))),
    repicked: view.picks > 1,
    extended: view.testExtended,
    testSeen: view.reopenings.some(({ testSeen, after }) => testSeen && lastRoundIn(view) > after),
  };
}
