import { messageOf } from '../../core/fault';

const POLL_MS = 1500;

/** Something that the worker holds, read again now and then for as long as it is changing. */
export class Polled<Value> {
  /** Null until first read. */
  value = $state.raw<Value | null>(null);
  error = $state.raw<string | null>(null);
  readonly #read: () => Promise<Value>;
  readonly #isChanging: (value: Value) => boolean;
  #reading = Promise.resolve();

  constructor(read: () => Promise<Value>, isChanging: (value: Value) => boolean) {
    this.#read = read;
    this.#isChanging = isChanging;
  }

  /** Returns a function that stops following. */
  follow(): () => void {
    void this.refresh();
    const timer = setInterval(() => {
      if (this.value && this.#isChanging(this.value)) void this.refresh();
    }, POLL_MS);
    return () => clearInterval(timer);
  }

  /** Never rejects. One reading follows another, so that an old answer cannot replace a newer one. */
  refresh(): Promise<void> {
    this.#reading = this.#reading.then(async () => {
      try {
        this.value = await this.#read();
        this.error = null;
      } catch (error) {
        this.error = messageOf(error);
      }
    });
    return this.#reading;
  }
}
