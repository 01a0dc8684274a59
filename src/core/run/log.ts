import { keyOf, recursInEachLeg, type EventName } from './event-key';
import type { EventOf, RunEvent } from './events';
import type { Trace } from './trace';
import { applyEvent, emptyView, type RunView } from './view';

type Rest<Name extends EventName> = Omit<EventOf<Name['type']>, keyof Name> & { trace?: Trace };

/** Where a log is kept. */
export interface LogStore {
  append(event: RunEvent, trace?: Trace): void;
  /** Sees everything appended so far. */
  trace(key: string): Promise<Trace | undefined>;
}

/** A run's append-only log. Each event is logged once, so resuming is running again and finding the work done. */
export class RunLog {
  view: RunView;
  readonly #events: Map<string, RunEvent>;
  readonly #store: LogStore;

  constructor(past: readonly RunEvent[], store: LogStore) {
    this.view = past.reduce(applyEvent, emptyView);
    this.#events = new Map(past.map((event) => [keyOf(event), event]));
    this.#store = store;
  }

  find<Name extends EventName>(name: Name): EventOf<Name['type']> | undefined {
    return this.#events.get(keyOf(this.#inThisLeg(name))) as EventOf<Name['type']> | undefined;
  }

  traceOf(name: EventName): Promise<Trace | undefined> {
    return this.#store.trace(keyOf(name));
  }

  /** Does nothing if an event of that name is there. */
  add(given: RunEvent, trace?: Trace): void {
    const event = this.#inThisLeg(given);
    if (this.find(event)) return;
    this.#events.set(keyOf(event), event);
    this.view = applyEvent(this.view, event);
    this.#store.append(event, trace);
  }

  /** The event of that name: from the log if it is there, else from `work`. Work that outlives `signal` is not logged. */
  async once<const Name extends EventName>(
    name: Name,
    signal: AbortSignal,
    work: () => Promise<Rest<Name>>,
  ): Promise<EventOf<Name['type']>> {
    const logged = this.find(name);
    if (logged) return logged;
    signal.throwIfAborted();
    const { trace, ...rest } = await work();
    signal.throwIfAborted();
    const event = { ...this.#inThisLeg(name), ...rest } as unknown as EventOf<Name['type']>;
    this.add(event, trace);
    return event;
  }

  #inThisLeg<Name extends EventName>(name: Name): Name {
    const leg = this.view.reopenings.length;
    return leg > 0 && recursInEachLeg(name) ? { ...name, leg } : name;
  }
}
