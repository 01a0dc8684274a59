interface Waiter {
  tokens: number;
  admit(): void;
}

/** Gives the slot back. Call it once. */
export type Leave = () => void;

/** Lets calls in, in order, while there is a free slot and their tokens fit the shared window together. */
export class Admission {
  private readonly waiting: Waiter[] = [];
  private running = 0;
  private heldTokens = 0;

  constructor(
    private readonly slots: number,
    private readonly windowTokens: number,
  ) {}

  /** A call that wants more than the window runs alone: only the engine can tell whether it really fits. */
  enter(tokens: number, signal: AbortSignal): Promise<Leave> {
    return this.queue(Math.min(tokens, this.windowTokens), this.waiting.length, signal);
  }

  /** For a second try: ahead of every waiting call, and with the engine to itself. */
  enterAlone(signal: AbortSignal): Promise<Leave> {
    return this.queue(this.windowTokens, 0, signal);
  }

  private queue(tokens: number, place: number, signal: AbortSignal): Promise<Leave> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const giveUp = (): void => {
        this.waiting.splice(this.waiting.indexOf(waiter), 1);
        reject(signal.reason);
        this.admitNext();
      };
      const waiter: Waiter = {
        tokens,
        admit: () => {
          signal.removeEventListener('abort', giveUp);
          resolve(() => this.leave(tokens));
        },
      };
      signal.addEventListener('abort', giveUp, { once: true });
      this.waiting.splice(place, 0, waiter);
      this.admitNext();
    });
  }

  private leave(tokens: number): void {
    this.running--;
    this.heldTokens -= tokens;
    this.admitNext();
  }

  private admitNext(): void {
    for (let next = this.waiting[0]; next && this.fits(next); next = this.waiting[0]) {
      this.waiting.shift();
      this.running++;
      this.heldTokens += next.tokens;
      next.admit();
    }
  }

  private fits({ tokens }: Waiter): boolean {
    return this.running < this.slots && this.heldTokens + tokens <= this.windowTokens;
  }
}
