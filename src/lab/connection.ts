import { proxy, wrap } from 'comlink';
import type { LabService, News } from './service-api';

export interface Connection {
  service: LabService;
  /** Returns a function that ends the subscription. */
  subscribe(listener: (news: News) => void): () => void;
}

/** Starts the search worker. The page has one. */
export function connect(): Connection {
  const worker = new Worker(new URL('../../workers/search.ts', import.meta.url), { type: 'module' });
  const service = wrap<LabService>(worker) as unknown as LabService;
  const listeners = new Set<(news: News) => void>();
  void service.connect(
    document.baseURI,
    proxy((news: News) => listeners.forEach((listener) => listener(news))),
  );
  return {
    service,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
