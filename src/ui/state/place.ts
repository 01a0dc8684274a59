// Where the user is within a screen. It stands after the address's "?", so that a link or a reload returns to it.
import { queryOf } from './route';

export function placeOf(name: string): string | null {
  return new URLSearchParams(queryOf(location.hash)).get(name);
}

export function numberPlaceOf(name: string): number | null {
  const text = placeOf(name) ?? '';
  return /^\d{1,9}$/.test(text) ? Number(text) : null;
}

/** Adds no step to the history, and is not a navigation. Null takes a name out. `path` replaces the part before the "?". */
export function keepPlace(place: Record<string, string | number | null>, path?: string): void {
  const params = new URLSearchParams(queryOf(location.hash));
  const changes = Object.entries(place).filter(
    ([name, value]) => params.get(name) !== (value?.toString() ?? null),
  );
  if (changes.length === 0) return;
  for (const [name, value] of changes) {
    if (value === null) params.delete(name);
    else params.set(name, String(value));
  }
  const before = path ?? (location.hash.replace(/\?.*/s, '') || '#/');
  try {
    history.replaceState(history.state, '', params.size > 0 ? `${before}?${params}` : before);
  } catch {
    // Safari refuses after a hundred in ten seconds, which a dragged slider can reach.
  }
}
