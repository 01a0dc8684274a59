import type { Endpoint } from 'comlink';

// A worker that is killed sends no event, but it does let go of its Web Locks. A frozen one keeps them.
// A page on plain HTTP has no locks, and neither has Python's frame: there, only a watchdog notices a death.

/** For a worker's entry point: holds a lock for as long as the worker lives, and names it to the owner. */
export function holdLifeline(): void {
  const lifeline = `a2flow-lab/alive${location.pathname}/${Math.random()}`;
  navigator.locks
    ?.request(lifeline, () => new Promise(() => postMessage({ lifeline })))
    // A browser that blocks site data refuses locks too.
    .catch(() => undefined);
}

/** Calls `onDeath` when a worker that holds a lifeline has ended, by `terminate` too. Call it as the worker is made. */
export function watchLifeline(worker: Pick<Endpoint, 'addEventListener'>, onDeath: () => void): void {
  worker.addEventListener('message', (event) => {
    const lifeline: unknown = (event as MessageEvent).data?.lifeline;
    if (typeof lifeline === 'string') void navigator.locks.request(lifeline, async () => onDeath());
  });
}
