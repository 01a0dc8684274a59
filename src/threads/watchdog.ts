export interface Watchdog {
  /** Starts the wait afresh. */
  feed(): void;
  rest(): void;
}

/**
 * Calls `onHang` once it has gone unfed for `limitSeconds`. It counts its own ticks instead of reading a clock:
 * a frozen tab or a sleeping laptop stops the ticks along with the work, so hours of either count as a second.
 */
export function createWatchdog(limitSeconds: number, onHang: () => void): Watchdog {
  let timer: ReturnType<typeof setInterval> | undefined;
  let ticks = 0;

  function rest(): void {
    clearInterval(timer);
    timer = undefined;
  }

  function tick(): void {
    if (++ticks < limitSeconds) return;
    rest();
    onHang();
  }

  return {
    rest,
    feed() {
      ticks = 0;
      timer ??= setInterval(tick, 1000);
    },
  };
}
