import { extractOperators } from '../operators/extraction';
import type { RunContext } from '../run/context';
import { evaluate } from '../search/evaluation';
import { search } from '../search/loop';
import { chooseWinner, confirmFinalists } from '../search/winner';
import type { Problem } from '../task';
import { startingWorkflow } from './baselines';
import { testHeldOut } from './held-out';

async function explore(context: RunContext): Promise<void> {
  const { log } = context;
  if (!log.view.searchEnded) {
    await Promise.all([evaluate(context, 0, startingWorkflow(context.task)), extractOperators(context)]);
    log.add({ type: 'search-ended', why: await search(context) });
  }
  await confirmFinalists(context);
}

/** A whole run, from wherever its log ends. When `finishNow` aborts, the leader at that moment is tested. */
export async function a2flow(
  context: RunContext,
  test: readonly Problem[],
  finishNow: AbortSignal,
): Promise<void> {
  const { log, signal } = context;
  const proposal = {
    workflow: startingWorkflow(context.task),
    change: 'Solve in one step',
    reason: 'The starting workflow.',
  };
  log.add({ type: 'proposed', round: 0, parent: null, pool: [], refusals: [], proposal, calls: [] });

  if (!log.view.chosen) {
    try {
      await explore({ ...context, signal: AbortSignal.any([signal, finishNow]) });
    } catch (error) {
      if (signal.aborted || !finishNow.aborted) throw error;
      log.add({ type: 'search-ended', why: 'user' });
    }
  }
  const chosen = log.view.chosen ?? chooseWinner(context);
  log.add(chosen);
  await testHeldOut(context, chosen, test);
}
