import { shuffled, type Random } from '../random';
import type { RunContext } from '../run/context';
import { rolloutsOf } from '../run/view';
import { describeOutcome, scoreOf } from '../workflow/outcome';
import type { Candidate } from './archive';

export interface Failure {
  problem: string;
  output: string;
  /** Completes "The workflow …". */
  what: string;
  expected: string;
}

const SAMPLES = 3;

/** Three different search problems that the parent got wrong. */
export async function sampleFailures(
  context: RunContext,
  parent: Candidate,
  random: Random,
): Promise<Failure[]> {
  const failed = rolloutsOf(context.log.view, 'search', parent.id)
    .filter(({ outcome }) => scoreOf(outcome) < 1)
    .sort((a, b) => a.problem - b.problem || a.pass - b.pass)
    .filter(({ problem }, i, all) => problem !== all[i - 1]?.problem);
  const failures = shuffled(failed, random)
    .slice(0, SAMPLES)
    .map(async (rollout) => {
      const trace = await context.log.traceOf(rollout);
      return trace?.rollout ? [{ ...trace.rollout, what: describeOutcome(rollout.outcome) }] : [];
    });
  return (await Promise.all(failures)).flat();
}
