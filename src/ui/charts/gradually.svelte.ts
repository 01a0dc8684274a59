interface Drawn {
  readonly count: number;
}

/** How many of a list's items to draw. It catches up over a few frames, so that no one frame builds hundreds. */
export function gradually(total: () => number, itemsAFrame = 20): Drawn {
  let count = $state.raw(itemsAFrame);
  const most = $derived(total());
  $effect(() => {
    // A list that has shrunk has to grow gradually again.
    if (count > most + itemsAFrame) count = most + itemsAFrame;
    const frame = count < most ? requestAnimationFrame(() => (count += itemsAFrame)) : 0;
    return () => cancelAnimationFrame(frame);
  });
  return {
    get count() {
      return count;
    },
  };
}

/** For the parts of a long page: one more in each frame. */
export function inTurn(parts: number): Drawn {
  return gradually(() => parts, 1);
}
