import { startingWorkflow } from './baselines';
import { checkGivenOperators } from '../operators/given';
import type { RunContext } from '../run/context';
import type { Proposal, RunEvent } from '../run/events';
import { operatorsOpenTo } from '../search/open-operators';
import { ownWorkflow } from '../hands-on/own-workflow';

/**
 * The events that a run has before any model is called: round 0 and, if they were given, its operators.
 * Throws a `Flaw` or a message for the user when what the settings give cannot be used.
 */
export async function openingEvents(context: RunContext): Promise<RunEvent[]> {
  const { operators, startFrom } = context.settings;
  const given = operators && (await checkGivenOperators(context, operators));
  if (given?.operators.length === 0) {
    const errors = given.unfit.map(({ operator, error }) => `${operator}: ${error}`).join(' ');
    throw new Error(
      `None of these operators suits this run. ${errors} Choose another set, or extract a new one.`,
    );
  }
  const usual = startingWorkflow(context.task);
  const base = { ...usual, operators: operatorsOpenTo(usual, given ?? { operators: null }) };
  const reason = 'The starting workflow.';
  const proposal: Proposal = startFrom
    ? { workflow: await ownWorkflow(context, startFrom, base), change: 'Your own workflow', reason }
    : { workflow: usual, change: 'Solve in one step', reason };
  const origin = startFrom && { byHand: true as const };
  return [
    { type: 'proposed', round: 0, parent: null, pool: [], refusals: [], proposal, ...origin, calls: [] },
    ...(given ? [{ type: 'extracted' as const, ...given }] : []),
  ];
}
