import { keyOf } from '../core/run/event-key';
import type { RunEvent } from '../core/run/events';
import { RunLog } from '../core/run/log';
import type { Run } from '../core/run/run';
import { summaryOf, type Summary } from '../core/run/summary';
import type { Trace } from '../core/run/trace';
import type { Database } from '../storage/database';
import { addToRun } from '../storage/run-store';
import type { RunClock } from './run-clock';
import type { News } from './service-api';

export interface Outlets {
  database: Database;
  tell(news: News): void;
}

/**
 * Stores a running run as it grows, and tells the page what is stored. It writes whenever the last write has ended,
 * so batches grow with the pace, and it needs no timer, which a hidden tab would hold up.
 */
export class RunWriter {
  readonly log: RunLog;
  /** Aborts, with the `Fault`, when a write fails. Nothing is written after that. */
  readonly broken: AbortSignal;
  readonly #breaker = new AbortController();
  readonly #outlets: Outlets;
  readonly #clock: RunClock;
  #run: Run;
  #stored: number;
  #events: RunEvent[] = [];
  #traces: [string, Trace][] = [];
  #writes = Promise.resolve();
  #queued = false;
  #closed = false;

  constructor(
    outlets: Outlets,
    run: Run,
    past: readonly RunEvent[],
    clock: RunClock,
    onEvent?: (event: RunEvent) => void,
  ) {
    this.#clock = clock;
    this.#outlets = outlets;
    this.#run = run;
    this.#stored = past.length;
    this.broken = this.#breaker.signal;
    this.log = new RunLog(past, {
      append: (event, trace) => {
        if (this.#closed) return;
        this.#events.push(event);
        if (trace) this.#traces.push([keyOf(event), trace]);
        this.#queueWrite();
        onEvent?.(event);
      },
      trace: async (key) => {
        await this.#writes;
        this.broken.throwIfAborted();
        return outlets.database.get('traces', [run.id, key]);
      },
    });
  }

  get run(): Run {
    return { ...this.#run, activeMs: this.#clock.read() };
  }

  async update(changes: Partial<Run>): Promise<void> {
    this.#run = { ...this.#run, ...changes };
    this.#queueWrite();
    await this.#writes;
  }

  async close(ending: Pick<Run, 'status' | 'reason'>): Promise<Summary> {
    this.#closed = true;
    await this.update(ending);
    if (this.broken.aborted) {
      this.#run = { ...this.#run, status: 'paused', reason: (this.broken.reason as Error).message };
      this.#outlets.tell({ kind: 'run', run: this.run, first: this.#stored, events: [] });
    }
    return summaryOf(this.run, this.log.view);
  }

  #queueWrite(): void {
    if (this.#queued) return;
    this.#queued = true;
    this.#writes = this.#writes
      .then(() => this.#write())
      .catch((error: unknown) => this.#breaker.abort(error));
  }

  async #write(): Promise<void> {
    this.#queued = false;
    if (this.broken.aborted) return;
    const { run } = this;
    const [first, events, traces] = [this.#stored, this.#events.splice(0), this.#traces.splice(0)];
    await addToRun(this.#outlets.database, {
      run,
      summary: summaryOf(run, this.log.view),
      first,
      events,
      traces,
    });
    this.#stored += events.length;
    this.#outlets.tell({ kind: 'run', run, first, events });
  }
}
