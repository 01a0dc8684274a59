import { inTime, type Tab } from './tab';

export const KINDS = ['reload', 'search', 'sandbox', 'model', 'python'] as const;
export type Kind = (typeof KINDS)[number];

/** These end the thread that holds the calls in flight. No other may cost a call. */
export const LOSES_CALLS: readonly Kind[] = ['reload', 'search'];

/** False if no such worker is up. */
async function killWorker({ page }: Tab, script: string): Promise<boolean> {
  const worker = page.workers().findLast((one) => one.url().includes(`/assets/${script}-`));
  if (!worker) return false;
  const isUp = worker
    .evaluate(async () => {
      const { held = [] } = await navigator.locks.query();
      return held.some(({ name }) => name?.includes(location.pathname));
    })
    .catch(() => false);
  if (!(await inTime(`the ${script} worker to answer`, isUp))) return false;
  const closed = new Promise((resolve) => worker.once('close', resolve));
  const told = worker.evaluate(() => void setTimeout(() => close()));
  await inTime(`the ${script} worker to close`, Promise.all([told, closed]));
  return true;
}

async function killPython({ page }: Tab): Promise<boolean> {
  // Its frame has no locks to tell by, so it is given something to score, which shows that it is up.
  await page.evaluate(() =>
    window.lab.score('humaneval', [{ split: 'validation', index: 0, output: 'def f():\n    pass' }]),
  );
  await (page.frames()[1] ?? page).evaluate(() => (Reflect.get(window, 'worker') as Worker).terminate());
  return true;
}

/** False if there was nothing to kill. */
export async function interrupt(tab: Tab, kind: Kind): Promise<boolean> {
  if (kind === 'python') return inTime('Python to be killed', killPython(tab));
  if (kind !== 'reload') return killWorker(tab, kind === 'model' ? 'wllama' : kind);
  await inTime('the reload', tab.page.reload());
  return true;
}
