import type { Entrant, EventOf } from '../log/events';
import type { RunContext } from '../rollout/context';
import { rollOutAll } from '../rollout/rollout';
import type { Problem } from '../task';
import { countedVote, startingWorkflow } from '../workflow/ready-made';
import type { Workflow } from '../workflow/workflow';
import { testWithNoModel } from './no-model';
import { samplesWereSame } from './same-samples';
import { inUse } from '../settings/division';
import { voteSizeAt } from './test-cost';

/** A vote over identical samples would be no control at all. */
const VOTE_TEMPERATURE = 0.7;

/** Runs the frozen winner and any controls on the first `testSize` test problems. */
export async function testHeldOut(
  context: RunContext,
  chosen: EventOf<'chosen'>,
  test: readonly Problem[],
): Promise<void> {
  const { settings, log, task } = context;
  const start = startingWorkflow(task);
  const testing = { ...context, validation: inUse(context.validation, task) };
  const voting = {
    ...testing,
    settings: { ...settings, sampleTemperature: settings.sampleTemperature || VOTE_TEMPERATURE },
  };
  const enter =
    (entrant: Entrant, workflowAt: (place: number) => Workflow, within = testing) =>
    (problem: Problem, place: number) =>
      rollOutAll(
        within,
        { part: 'test', entrant, workflow: workflowAt(place), passes: settings.testPasses },
        [problem],
        place,
      );
  const candidate = (id: number) => enter(id, () => log.view.candidates[id]?.proposal?.workflow ?? start);
  const vote = (place: number) => countedVote(task, voteSizeAt(chosen.voteSamples, place));
  const entrants = [
    ...[...new Set([chosen.winner, chosen.instead ?? [], chosen.start ? 0 : []].flat())].map(candidate),
    ...(chosen.voteSamples > 0 ? [enter('cot', () => start), enter('vote', vote, voting)] : []),
  ];
  const problems = test.slice(0, settings.testSize);
  if (chosen.noModel) await testWithNoModel(context, chosen.noModel, problems);
  // Problem by problem, so that they all advance together.
  await Promise.all(problems.flatMap((problem, place) => entrants.map((run) => run(problem, place))));
  const same = chosen.voteSamples > 0 && (await samplesWereSame(log, problems.length));
  context.signal.throwIfAborted();
  log.add({ type: 'tested', size: problems.length, ...(same && { sameSamples: true as const }) });
}
