import type { Replayable, Stop } from '../history';

/** Playing shows the rollouts between two stops in this many instalments. */
const FRAMES_A_STOP = 4;
/** A few redraws a second at most: a model may share the GPU. */
const FRAME_MS = 450;

/** A place in the search's past, or its present. */
export class Replay {
  playing = $state.raw(false);
  /** Null follows the run. */
  #frame = $state.raw<number | null>(null);
  #timer: ReturnType<typeof setInterval> | undefined;
  readonly #source: Replayable;

  /** The length of the log at this frame. A number, so that new events do not redraw the past. */
  readonly #length = $derived.by(() => {
    if (this.#frame === null) return null;
    const [from = 0, to = from + 1] = this.#source.stops.slice(this.position).map(({ length }) => length);
    return from + Math.floor(((to - from - 1) * (this.#frame % FRAMES_A_STOP)) / FRAMES_A_STOP);
  });
  readonly view = $derived.by(() =>
    this.#length === null ? this.#source.view : this.#source.viewAt(this.#length),
  );

  constructor(source: Replayable) {
    this.#source = source;
  }

  get isPast(): boolean {
    return this.#frame !== null;
  }

  get last(): number {
    return this.#source.stops.length - 1;
  }

  /** The latest stop that has been reached, from 0 to `last`. */
  get position(): number {
    return this.#frame === null ? this.last : Math.floor(this.#frame / FRAMES_A_STOP);
  }

  get stop(): Stop | undefined {
    return this.#source.stops[this.position];
  }

  /** Going to the last stop follows the run again. */
  goTo(position: number): void {
    this.pause();
    this.#frame = position >= this.last ? null : Math.max(0, position) * FRAMES_A_STOP;
  }

  /** From the present, it starts again from the beginning. */
  play(): void {
    this.pause();
    this.#frame ??= 0;
    this.playing = true;
    this.#timer = setInterval(() => {
      this.#frame = (this.#frame ?? 0) + 1;
      if (this.position >= this.last) this.goTo(this.last);
    }, FRAME_MS);
  }

  pause(): void {
    clearInterval(this.#timer);
    this.playing = false;
  }
}
