import type { LabService, News } from '../api';
import { keptKeys } from './keys';
import { startSearchWorker, WorkerDied, type CallWorker } from './search-worker';

export interface Connection {
  service: LabService;
  /** Returns a function that ends the subscription. */
  subscribe(listener: (news: News) => void): () => void;
  /** The ids of the runs and experiments that this tab is running, or will set going when a connection is back. */
  driving(): string[];
}

type Driven = Extract<News, { kind: 'driving' }>;
type Method = keyof LabService;

/** In a row, with nothing stored in between. */
const MAX_RESTARTS = 3;

/** These only wait, so they outlast any number of workers. */
const WAITS: readonly Method[] = ['settled', 'experimentSettled'];
/** These do no harm if done twice, so they get a second try. Any other call rejects when its worker dies. */
const REPEATABLE: readonly Method[] = [
  'plan',
  'resume',
  'redirect',
  'checkConsent',
  'halt',
  'runs',
  'read',
  'readHead',
  'readPage',
  'trace',
  'bytesOf',
  'exportRun',
  'parcel',
  'again',
  'compare',
  'fetchTask',
  'play',
  'score',
  'datasets',
  'answerKey',
  'operatorSets',
  'storedData',
  'startExperiment',
  'pauseExperiment',
  'readExperiment',
  'experiments',
];

/**
 * The page's search worker. It is started by the first call, which keeps it out of the first load. One that dies is
 * replaced, and what it was running is set going again.
 */
export function connect(startWorker = startSearchWorker): Connection {
  const listeners = new Set<(news: News) => void>();
  const driven = new Map<string, Driven>();
  /** Left by a dead worker, and not yet taken on by a new one. */
  const orphans = new Map<string, Driven>();
  let worker: CallWorker | undefined;
  let deaths = 0;
  let adopting: Promise<unknown> = Promise.resolve();

  const current = (): CallWorker => (worker ??= startWorker(tell, onEnd));

  function tell(news: News): void {
    if (news.kind === 'driving' && news.on) driven.set(news.id, news);
    else if (news.kind === 'driving') driven.delete(news.id);
    else if (news.kind === 'run' && news.events.length > 0) deaths = 0;
    listeners.forEach((listener) => listener(news));
  }

  function onEnd(why: Error): void {
    worker = undefined;
    const left = [...driven.values()];
    for (const one of left) if (one.what !== 'queued-run') orphans.set(one.id, one);
    if (++deaths > MAX_RESTARTS || !(why instanceof WorkerDied)) orphans.clear();
    adopting = Promise.all([...orphans.values()].map(adopt));
    for (const one of left) tell({ ...one, on: false });
    tell({ kind: 'loading', progress: null });
  }

  /** One that cannot be set going, because another tab has taken it over, is left as it stands. */
  async function adopt({ what, id }: Driven): Promise<void> {
    const died = await current()(what === 'run' ? 'resume' : 'startExperiment', [id, keptKeys()]).then(
      () => false,
      (error: unknown) => error instanceof WorkerDied,
    );
    if (!died) orphans.delete(id);
  }

  async function call(method: Method, args: unknown[]): Promise<unknown> {
    for (let tries = 1; ; tries++) {
      // Until then, a run that is about to go on would look cut off.
      while (orphans.size > 0) await adopting;
      try {
        return await current()(method, args);
      } catch (error) {
        const again = WAITS.includes(method)
          ? deaths <= MAX_RESTARTS + 1
          : REPEATABLE.includes(method) && tries === 1;
        if (!again || !(error instanceof WorkerDied)) throw error;
      }
    }
  }

  return {
    service: new Proxy({} as LabService, {
      get:
        (_, method: Method) =>
        (...args: unknown[]) =>
          call(method, args),
    }),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    driving: () => [...driven.keys()],
  };
}
