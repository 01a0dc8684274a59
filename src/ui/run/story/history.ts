import type { EventOf, RunEvent } from '../../../core/log/events';
import { applyEvent, emptyView, type RunView } from '../../../core/log/view';

const MILESTONES = [
  'proposed',
  'evaluated',
  'combined',
  'search-ended',
  'shortlisted',
  'chosen',
  'reopened',
  'renewed',
] as const;
export type Milestone = EventOf<(typeof MILESTONES)[number]>;

/** A place to stop in a replay: the run just after `event`. */
export interface Stop {
  event: Milestone;
  view: RunView;
}

function isMilestone(event: RunEvent): event is Milestone {
  return MILESTONES.some((type) => type === event.type);
}

/** What a screen needs of a log to show it and replay it. */
export type Replayable = Pick<History, 'view' | 'stops'>;

/** A run's log so far, folded, with the views that it has passed through. The events themselves are not kept. */
export class History {
  view = emptyView;
  /** Replaced when it grows, never changed. */
  stops: readonly Stop[] = [];
  length = 0;

  /** Adds those of `events` that are new; they follow the run's first `first`. False when that would leave a gap. */
  add(first: number, events: readonly RunEvent[]): boolean {
    if (first > this.length) return false;
    for (const event of events.slice(this.length - first)) {
      this.length++;
      this.view = applyEvent(this.view, event);
      if (isMilestone(event)) this.stops = [...this.stops, { event, view: this.view }];
    }
    return true;
  }
}

/** The view at one stop, with a `share` of the rollouts that finished on the way to the next. */
export function viewBetween(from: RunView, to: RunView, share: number): RunView {
  const rollouts = { ...from.rollouts };
  for (const [key, list] of Object.entries(to.rollouts)) {
    const before = from.rollouts[key]?.length ?? 0;
    const length = before + Math.floor(share * (list.length - before));
    if (length > before) rollouts[key] = { ...list, length };
  }
  return { ...from, rollouts };
}
