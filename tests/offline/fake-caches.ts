import { vi } from 'vitest';

/** As much of the Cache API as the lab and WebLLM's loader use. Returns each cache's contents by name. */
export function stubCaches() {
  const all = new Map<string, Map<string, Blob>>();
  const urlOf = (key) => String(key.url ?? key);
  const match = async (key, { cacheName }) => {
    const blob = all.get(cacheName)?.get(urlOf(key));
    return blob && new Response(blob);
  };
  vi.stubGlobal('caches', {
    match,
    has: async (name) => all.has(name),
    keys: async () => [...all.keys()],
    delete: async (name) => all.delete(name),
    async open(cacheName) {
      const entries = all.get(cacheName) ?? new Map();
      all.set(cacheName, entries);
      return {
        match: (key) => match(key, { cacheName }),
        put: async (key, response) => void entries.set(urlOf(key), await response.blob()),
        keys: async () => [...entries.keys()].map((url) => ({ url })),
        delete: async (key) => entries.delete(urlOf(key)),
      };
    },
  });
  return all;
}
