import type { RunEvent } from '../../core/run/events';
import { applyEvent, emptyView, type RunView } from '../../core/run/view';

/** The first `length` events of a run, folded. */
export interface Log {
  length: number;
  view: RunView;
}

export const emptyLog: Log = { length: 0, view: emptyView };

/** Adds those of `events` that are new; they follow the run's first `first`. Null when that would leave a gap. */
export function stitch(log: Log, first: number, events: readonly RunEvent[]): Log | null {
  if (first > log.length) return null;
  const fresh = events.slice(log.length - first);
  return { length: log.length + fresh.length, view: fresh.reduce(applyEvent, log.view) };
}
