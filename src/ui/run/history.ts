import type { EventOf, RunEvent } from '../../core/run/events';
import { applyEvent, emptyView, type RunView } from '../../core/run/view';

const MILESTONES = ['proposed', 'evaluated', 'search-ended', 'shortlisted', 'chosen', 'reopened'] as const;
export type Milestone = EventOf<(typeof MILESTONES)[number]>;

/** A place to stop in a replay: just after `event`, when the log was `length` long. */
export interface Stop {
  length: number;
  event: Milestone;
}

/** A scrub folds from the last checkpoint. Each holds its own lists of rollouts, so a long log has them further apart. */
const CHECKPOINT_EVENTS = 250;
const MOST_CHECKPOINTS = 64;

function isMilestone(event: RunEvent): event is Milestone {
  return MILESTONES.some((type) => type === event.type);
}

/** What a screen needs of a log to show it and replay it. */
export type Replayable = Pick<History, 'view' | 'stops' | 'viewAt'>;

/** A run's log so far, which can be folded to any earlier length. */
export class History {
  view = emptyView;
  /** Replaced when it grows, never changed. */
  stops: readonly Stop[] = [];
  readonly #events: RunEvent[] = [];
  #checkpoints: RunView[] = [emptyView];
  #spacing = CHECKPOINT_EVENTS;

  get length(): number {
    return this.#events.length;
  }

  /** Adds those of `events` that are new; they follow the run's first `first`. False when that would leave a gap. */
  add(first: number, events: readonly RunEvent[]): boolean {
    if (first > this.length) return false;
    for (const event of events.slice(this.length - first)) {
      const length = this.#events.push(event);
      this.view = applyEvent(this.view, event);
      if (length % this.#spacing === 0) this.#checkpoint();
      if (isMilestone(event)) this.stops = [...this.stops, { length, event }];
    }
    return true;
  }

  viewAt(length: number): RunView {
    const checkpoint = Math.floor(length / this.#spacing);
    const since = this.#events.slice(checkpoint * this.#spacing, length);
    return since.reduce(applyEvent, this.#checkpoints[checkpoint] ?? this.view);
  }

  #checkpoint(): void {
    if (this.#checkpoints.push(this.view) <= MOST_CHECKPOINTS) return;
    this.#checkpoints = this.#checkpoints.filter((_, i) => i % 2 === 0);
    this.#spacing *= 2;
  }
}
