import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 1000;

/** @typedef {import('../remote-lab.js').Summary} Summary */

/**
 * Starts or resumes a run, and reports each change of progress until it is neither running nor waiting for its server.
 * Aborting `pause` pauses the run, and this still resolves with its summary.
 * @param {ReturnType<typeof import('../remote-lab.js').remoteLab>} lab
 * @param {{ settings: unknown } | { start(): Promise<Summary> } | import('../remote-lab.js').Resumption} job
 * @param {{ pause: AbortSignal, onProgress: (line: string) => void }} watch
 * @returns {Promise<Summary>}
 */
export async function followRun(lab, job, { pause, onProgress }) {
  // `search` names its run only at the end. A run that was killed earlier may still be listed as running.
  const earlier = new Set((await lab.runs()).map(({ id }) => id));
  const ended =
    'id' in job
      ? lab.resume(job.id, job.secrets, job.changes)
      : 'start' in job
        ? job.start()
        : lab.search(job.settings);
  let shown = '';
  let outage = false;
  for (;;) {
    // After an outage the page resumes the run by itself, and only the list says when it has ended.
    const summary = await (outage ? sleep(POLL_MS) : Promise.race([ended, sleep(POLL_MS)]));
    if (summary && !summary.reconnecting) return summary;
    if (summary) outage = true;
    const run = (await lab.runs()).find(({ id }) => ('id' in job ? id === job.id : !earlier.has(id)));
    if (!run) continue;
    const going = run.status === 'running' || run.reconnecting;
    if (outage && !going) return run;
    if (!shown) onProgress(`Run ${run.id}`);
    const line = (run.reconnecting && run.reason) || run.progress || run.status;
    if (line !== shown) onProgress((shown = line));
    if (pause.aborted && going) await lab.pause(run.id);
  }
}

/** @param {Summary} summary */
export function describeRun({ id, status, reason, operators, candidates, best, test, spent, reused }) {
  /** @param {number | undefined} score */
  const percent = (score) => (score === undefined ? 'not run' : `${(100 * score).toFixed(1)}%`);
  return [
    `Run ${id}: ${status}${reason ? `. ${reason}` : ''}`,
    `Operators: ${operators.join(', ') || 'none'}`,
    `Candidates: ${candidates}`,
    `Spent: ${spent.calls} calls, ${spent.tokens} tokens`,
    ...(reused ? [`Of those, from stored replies: ${reused.calls} calls, ${reused.tokens} tokens`] : []),
    ...(test?.recommendation ? [`${test.recommendation}. ${test.verdict}`] : []),
    ...(best
      ? [`Best: validation ${percent(best.validation)}, test ${percent(best.test)}`, '', best.code, '']
      : []),
  ].join('\n');
}
