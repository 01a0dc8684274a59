import { expose, proxy, wrap } from 'comlink';
import { pythonFrames } from '../sandbox/python/frames';
import type { LabService, News } from './service-api';

export interface Connection {
  service: LabService;
  /** Returns a function that ends the subscription. */
  subscribe(listener: (news: News) => void): () => void;
}

const NO_WORKER = 'A part of the lab could not be loaded. Check your connection, then reload the page.';

function startWorker(listener: (news: News) => void): LabService {
  const worker = new Worker(new URL('../../workers/search.ts', import.meta.url), { type: 'module' });
  expose(pythonFrames(), worker);
  const service = wrap<LabService>(worker) as unknown as LabService;
  void service.connect(document.baseURI, proxy(listener));
  // A call to a worker that never started would wait for ever.
  const failed = new Promise<never>((_, reject) => {
    worker.addEventListener('error', (event) => {
      if (!(event instanceof ErrorEvent)) reject(new Error(NO_WORKER));
    });
  });
  failed.catch(() => undefined);
  return forwardingTo((method, args) =>
    Promise.race([failed, Reflect.apply(service[method], undefined, args)]),
  );
}

function forwardingTo(call: (method: keyof LabService, args: unknown[]) => unknown): LabService {
  return new Proxy({} as LabService, {
    get:
      (_, method: keyof LabService) =>
      (...args: unknown[]) =>
        call(method, args),
  });
}

/** The page's one search worker. It is started by the first call, which keeps it out of the first load. */
export function connect(): Connection {
  const listeners = new Set<(news: News) => void>();
  let service: LabService | undefined;
  return {
    service: forwardingTo((method, args) => {
      service ??= startWorker((news) => listeners.forEach((listener) => listener(news)));
      return Reflect.apply(service[method], undefined, args);
    }),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
