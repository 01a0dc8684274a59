import type { RunEvent } from '../core/run/events';

export const PAGE_EVENTS = 500;

/**
 * A log on its way to the page. A message is unpacked in one task, which for a long log takes seconds; a blob travels
 * as a handle, so the page can read one at a time.
 */
export function pagesOf(events: readonly RunEvent[]): Blob[] {
  return Array.from(
    { length: Math.ceil(events.length / PAGE_EVENTS) },
    (_, i) => new Blob([JSON.stringify(events.slice(i * PAGE_EVENTS, (i + 1) * PAGE_EVENTS))]),
  );
}

export async function eventsIn(page: Blob): Promise<RunEvent[]> {
  return JSON.parse(await page.text()) as RunEvent[];
}
