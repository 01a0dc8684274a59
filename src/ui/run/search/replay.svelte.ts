import { viewBetween, type Replayable, type Stop } from '../story/history';

/** Playing shows the rollouts between two stops in this many instalments. */
const FRAMES_A_STOP = 4;
/** A few redraws a second at most: a model may share the GPU. */
const FRAME_MS = 450;

/** A place in the search's past, or its present. */
export class Replay {
  playing = $state.raw(false);
  /** Until then it shows the present, without anyone having asked for that. */
  moved = $state.raw(false);
  /** Null follows the run. */
  #frame = $state.raw<number | null>(null);
  #timer: ReturnType<typeof setInterval> | undefined;
  readonly #source: Replayable;

  // Stops never change, so new events do not redraw the past.
  readonly #from = $derived.by(() => this.stop?.view);
  readonly #to = $derived.by(() => this.#source.stops[this.position + 1]?.view);
  readonly view = $derived.by(() =>
    this.#frame === null || !this.#from
      ? this.#source.view
      : viewBetween(this.#from, this.#to ?? this.#from, (this.#frame % FRAMES_A_STOP) / FRAMES_A_STOP),
  );

  constructor(source: Replayable, moment: number | null = null) {
    this.#source = source;
    if (moment !== null) this.goTo(moment);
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
    this.moved = true;
    this.#frame = position >= this.last ? null : Math.max(0, position) * FRAMES_A_STOP;
  }

  /** From the present, it starts again from the beginning. */
  play(): void {
    this.pause();
    this.#frame ??= 0;
    this.playing = this.moved = true;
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
