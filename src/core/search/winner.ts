import { archiveOf, byMerit, ranked } from '../log/archive';
import type { EventOf } from '../log/events';
import { meanScore, scoresByProblem } from '../log/scores';
import { rolloutsOf, type RunView } from '../log/view';
import { bestWithNoModel } from '../results/no-model';
import { voteSamplesFor } from '../results/test-cost';
import type { RunContext, Surroundings } from '../rollout/context';
import { rollOutAll } from '../rollout/rollout';
import { meanCost, type Cost } from '../settings/cost';
import { finalistCount, hasControls, startsFromOwn, type RunSettings } from '../settings/settings';
import { mean } from '../statistics';
import type { TaskBrief } from '../task';
import type { Finalist, Strategy } from './strategy';

/** Beside a workflow that was never scored, and so has no known cost. */
const UNPRICED_VOTE = 3;

type Preferring = Pick<Strategy, 'prefer'>;

function inOrder(view: RunView, { prefer }: Preferring, finalists: Finalist[]): Finalist[] {
  const start = finalists.find(({ id }) => id === 0) ?? view.candidates[0]?.evaluation;
  return prefer?.(finalists, start?.score ?? 0) ?? finalists.toSorted(byMerit);
}

/** The fully scored, by their search problems alone. */
function contendersIn(view: RunView, strategy: Preferring): Finalist[] {
  const all = ranked(archiveOf(view)).map(({ id, score, cost, scores }) => ({
    id,
    score,
    cost,
    scores: [...scores.values()],
  }));
  return inOrder(view, strategy, all);
}

/** Scores the best few again, on validation problems that the search has not used. */
export async function confirmFinalists(context: RunContext, strategy: Preferring = {}): Promise<void> {
  const { log, settings, validation } = context;
  const finalists = contendersIn(log.view, strategy).slice(0, finalistCount(settings));
  if (finalists.length < 2) return;
  log.add({ type: 'shortlisted', finalists: finalists.map(({ id }) => id) });
  await Promise.all(
    finalists.map(({ id }) => {
      const workflow = log.view.candidates[id]?.proposal?.workflow;
      return (
        workflow &&
        rollOutAll(
          context,
          { part: 'confirm', entrant: id, workflow, passes: settings.passes },
          validation.confirm,
        )
      );
    }),
  );
}

/** One rollout of CoT: as it was priced, or else as #0, which it then is. */
export function costOfCot(view: RunView): Cost | undefined {
  const priced = rolloutsOf(view, 'search', 'cot');
  return priced.length > 0 ? meanCost(priced.map(({ cost }) => cost)) : view.candidates[0]?.evaluation?.cost;
}

/** The size of the vote that is tested beside a candidate. It is 0 in a run with no controls. */
export function voteSamplesBeside(
  view: RunView,
  candidate: number,
  settings: RunSettings,
  { maxCalls, maxSteps = 1 }: TaskBrief,
): number {
  if (!hasControls(settings)) return 0;
  const [cost, cot] = [view.candidates[candidate]?.evaluation?.cost, costOfCot(view)];
  const priced = rolloutsOf(view, 'search', 'cot');
  const accuracy = meanScore(priced[0] ? priced : rolloutsOf(view, 'search', 0));
  return cost && cot
    ? Math.min(voteSamplesFor(cost, cot, accuracy), 2 * Math.ceil(maxCalls / maxSteps / 2) - 1)
    : UNPRICED_VOTE;
}

/** The first finalist over search and confirmation problems together. If confirmation was cut short, the first by the search. */
export async function chooseWinner(
  view: RunView,
  surroundings: Pick<Surroundings, 'settings' | 'task' | 'validation' | 'embed'>,
  strategy: Preferring = {},
): Promise<EventOf<'chosen'>> {
  const { settings, task, validation } = surroundings;
  const contenders = contendersIn(view, strategy);
  const finalists = contenders.filter(({ id }) => view.finalists.includes(id));
  const confirmations = ({ id }: Finalist) => rolloutsOf(view, 'confirm', id);
  const confirmed = finalists.every(
    (one) => confirmations(one).length === validation.confirm.length * settings.passes,
  );
  const rescored = finalists.map((one) => {
    const scores = [...one.scores, ...scoresByProblem(confirmations(one), validation.confirm.length)];
    return { ...one, scores, score: mean(scores) };
  });
  const winner = ((confirmed ? inOrder(view, strategy, rescored)[0] : undefined) ?? contenders[0])?.id ?? 0;
  return {
    type: 'chosen',
    winner,
    voteSamples: voteSamplesBeside(view, winner, settings, task),
    ...(startsFromOwn(settings) &&
      hasControls(settings) && { start: settings.prompt ? ('prompt' as const) : ('workflow' as const) }),
    ...(task.maxSteps !== undefined && { game: true }),
    ...(task.labels && hasControls(settings) && { noModel: await bestWithNoModel(surroundings) }),
  };
}
