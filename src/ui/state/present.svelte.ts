/** Present mode: large type, and a clicker's keys. */
export const present = $state({ on: false });

const PAGE_KEYS: Record<string, number> = { PageDown: 1, PageUp: -1 };
const ARROW_KEYS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** 1 or -1 for a clicker's press in Present mode, which is then taken from the browser. Otherwise 0. */
export function clickOf(event: KeyboardEvent): number {
  const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
  if (!present.on || defaultPrevented || altKey || ctrlKey || metaKey) return 0;
  const within = (selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  if (within('dialog, textarea, select, [contenteditable]')) return 0;
  // Up and Down still move among radio buttons.
  const click =
    PAGE_KEYS[key] ?? (within('input:not([type=radio], [type=checkbox])') ? 0 : (ARROW_KEYS[key] ?? 0));
  if (click !== 0) event.preventDefault();
  return click;
}

/** Less than this beyond the edge is only the page's margin. */
const MARGIN_PX = 80;

/** A clicker has no wheel, so it first pages through what does not fit. False when there is no more that way. */
export function scrollOn(direction: number): boolean {
  const beyond = direction > 0 ? document.documentElement.scrollHeight - innerHeight - scrollY : scrollY;
  if (beyond <= MARGIN_PX) return false;
  scrollBy(0, direction * 0.8 * innerHeight);
  return true;
}
