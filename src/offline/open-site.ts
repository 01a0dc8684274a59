import { z } from 'zod';
import { FILE_LIST, PARTS, SiteCache, type Part } from './site-cache';

const listSchema = z.array(
  z.object({ url: z.string(), revision: z.string().nullable(), part: z.enum(PARTS), bytes: z.number() }),
);

/** Null where nothing can be kept: on plain HTTP, or with neither a service worker nor a network to give the list. */
export async function openSite(pageUrl: string): Promise<SiteCache | null> {
  if (!('caches' in globalThis)) return null;
  try {
    const response = await fetch(new URL(FILE_LIST, pageUrl), { cache: 'no-cache' });
    return new SiteCache(pageUrl, listSchema.parse(await response.json()));
  } catch {
    return null;
  }
}

/**
 * For a runtime that is being used. On a first visit it may have loaded before the service worker could see it go
 * by. Never rejects: without a copy, it only needs the network next time.
 */
export async function keepInUse(parts: readonly Part[], pageUrl: string): Promise<void> {
  await (await openSite(pageUrl))?.keep(parts).catch(() => undefined);
}

export function partsOfEngine(kind: 'webllm' | 'wllama'): Part[] {
  return kind === 'wllama' && needsCompatibilityBuild() ? [kind, 'wllama-compat'] : [kind];
}

/** wllama's own test, which it does not export: JSPI and 64-bit memory. */
function needsCompatibilityBuild(): boolean {
  try {
    Reflect.construct(WebAssembly.Memory, [{ address: 'i64', initial: 1n }]);
    return !('Suspending' in WebAssembly);
  } catch {
    return true;
  }
}
