import { setTimeout as sleep } from 'node:timers/promises';
import { until, type Tab } from './tab';

export const KINDS = ['reload', 'search', 'sandbox', 'model', 'python'] as const;
export type Kind = (typeof KINDS)[number];

/** These end the thread that holds the calls in flight. No other may cost a call. */
export const LOSES_CALLS: readonly Kind[] = ['reload', 'search'];

const LOG_LAG_MS = 1000;

/** False if no such worker is up. */
async function killWorker({ page }: Tab, script: string): Promise<boolean> {
  const worker = page.workers().findLast((one) => one.url().includes(`/assets/${script}-`));
  const isUp = await worker
    ?.evaluate(async () => {
      const { held = [] } = await navigator.locks.query();
      return held.some(({ name }) => name?.includes(location.pathname));
    })
    .catch(() => false);
  if (!worker || !isUp) return false;
  const closed = new Promise((resolve) => worker.once('close', resolve));
  await worker.evaluate(() => void setTimeout(() => close()));
  await closed;
  return true;
}

/** Gives the function that interrupts this tab's run. It resolves with false if there was nothing to kill. */
export function interrupter(tab: Tab): (kind: Kind) => Promise<boolean> {
  let scoredAtLastKill = 0;
  const scored = async (): Promise<number> =>
    (await tab.events()).filter(({ type }) => type === 'rolled-out').length;

  async function killPython(): Promise<boolean> {
    // Its frame has no locks to tell by, and only a new score shows that it is up.
    await until('Python to score a rollout', async () => (await scored()) > scoredAtLastKill);
    await tab.page
      .frames()
      .at(-1)
      ?.evaluate(() => (Reflect.get(window, 'worker') as Worker).terminate());
    await sleep(LOG_LAG_MS);
    scoredAtLastKill = await scored();
    return true;
  }

  return async (kind) => {
    if (kind === 'python') return killPython();
    if (kind !== 'reload') return killWorker(tab, kind === 'model' ? 'wllama' : kind);
    await tab.page.reload();
    return true;
  };
}
