import { z } from 'zod';
import type { Progress } from '../../core/progress';
import { download } from './download';
import { checkRoom } from './room';

const CACHE_NAME = 'webllm/model';
const CONFIG_CACHE = 'webllm/config';
const LIBRARY_CACHE = 'webllm/wasm';
const MANIFEST = 'tensor-cache.json';
export const manifestSchema = z.object({
  records: z.array(z.object({ dataPath: z.string(), nbytes: z.number() })),
});

type Shard = z.infer<typeof manifestSchema>['records'][number];

/** Where WebLLM's prebuilt models are, and so their keys in its cache. */
export function weightsUrl(modelId: string): string {
  return `https://huggingface.co/mlc-ai/${modelId}/resolve/main/`;
}

/** Reads WebLLM's cache without loading WebLLM. Never rejects. */
export async function hasWeights(baseUrl: string): Promise<boolean> {
  try {
    const { records } = manifestSchema.parse(await (await kept(baseUrl + MANIFEST))?.json());
    return (await missingOf(records, baseUrl)).length === 0;
  } catch {
    return false;
  }
}

/** WebLLM fetches the tokenizer after the settings and the library, and a pack copies them before the weights. */
export async function hasAllFiles(baseUrl: string): Promise<boolean> {
  if (!(await hasWeights(baseUrl))) return false;
  const tokenizers = await Promise.all(['json', 'model'].map((kind) => kept(`${baseUrl}tokenizer.${kind}`)));
  return tokenizers.some(Boolean);
}

/** Every model of which the cache holds some weights. Never rejects. */
export async function keptWeights(): Promise<{ name: string; bytes: number; keptBytes: number }[]> {
  try {
    if (!(await caches.has(CACHE_NAME))) return [];
    const requests = await (await caches.open(CACHE_NAME)).keys();
    const names = requests.flatMap(({ url }) => {
      const name = url.split('/').at(-4) ?? '';
      return url === weightsUrl(name) + MANIFEST ? name : [];
    });
    const sizes = names.map(async (name) => {
      const { records } = manifestSchema.parse(await (await kept(weightsUrl(name) + MANIFEST))?.json());
      const bytes = bytesOf(records);
      return { name, bytes, keptBytes: bytes - bytesOf(await missingOf(records, weightsUrl(name))) };
    });
    return await Promise.all(sizes);
  } catch {
    return [];
  }
}

export async function forgetWeights(baseUrl: string): Promise<void> {
  for (const cacheName of [CACHE_NAME, CONFIG_CACHE]) {
    const cache = await caches.open(cacheName);
    const its = (await cache.keys()).filter(({ url }) => url.startsWith(baseUrl));
    await Promise.all(its.map((request) => cache.delete(request)));
  }
  // Models share libraries, and only WebLLM knows which.
  if ((await keptWeights()).length === 0) await caches.delete(LIBRARY_CACHE);
}

/**
 * Fills WebLLM's cache ahead of it, and goes on from the last whole shard. WebLLM's own download checks no
 * quota, keeps a shard of any length, and is silent throughout a shard, so a slow line would look like a hang.
 */
export async function keepWeights(
  name: string,
  baseUrl: string,
  onProgress: (progress: Progress) => void,
): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  const shards = await shardsOf(name, baseUrl + MANIFEST, cache);
  const missing = await missingOf(shards, baseUrl);
  if (missing.length === 0) return;
  await checkRoom(name, bytesOf(missing));

  const totalBytes = bytesOf(shards);
  let keptBytes = totalBytes - bytesOf(missing);
  const onBytes = (bytes: number): void => {
    const loadedBytes = Math.min(keptBytes + bytes, totalBytes);
    onProgress({ label: `Downloading ${name}`, loadedBytes, totalBytes, fraction: loadedBytes / totalBytes });
  };
  for (const { dataPath, nbytes } of missing) {
    const url = baseUrl + dataPath;
    await download({ name, url, leastBytes: nbytes, onBytes }, (body) => cache.put(url, new Response(body)));
    keptBytes += nbytes;
  }
}

async function shardsOf(name: string, url: string, cache: Cache): Promise<Shard[]> {
  const known = manifestSchema.safeParse(await (await kept(url))?.json().catch(() => null));
  if (known.success) return known.data.records;
  return download({ name, url }, async (body) => {
    const json: unknown = await new Response(body).json();
    const manifest = manifestSchema.safeParse(json);
    if (!manifest.success) throw new Error('its list of files is unreadable');
    await cache.put(url, Response.json(json));
    return manifest.data.records;
  });
}

function kept(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: CACHE_NAME });
}

async function missingOf(shards: Shard[], baseUrl: string): Promise<Shard[]> {
  const found = await Promise.all(shards.map(({ dataPath }) => kept(baseUrl + dataPath)));
  return shards.filter((_, i) => !found[i]);
}

function bytesOf(shards: Shard[]): number {
  return shards.reduce((sum, { nbytes }) => sum + nbytes, 0);
}
