import type { RunLog } from '../log/log';

const LEAST_PROBLEMS = 4;
const FIRST_PASS = { type: 'rolled-out', part: 'test', entrant: 'vote', pass: 0 } as const;

/** Whether the vote got one reply over and over on every problem, as from a model that ignores temperature and seed. */
export async function samplesWereSame(log: RunLog, problems: number): Promise<boolean> {
  let sampled = 0;
  for (let problem = 0; problem < problems; problem++) {
    const trace = await log.traceOf({ ...FIRST_PASS, problem });
    const replies =
      trace?.steps.flatMap((step) => (step.kind === 'call' && step.by !== 'judge' ? step.reply.text : [])) ??
      [];
    if (new Set(replies).size > 1) return false;
    if (replies.length > 1) sampled++;
  }
  return sampled >= LEAST_PROBLEMS;
}
