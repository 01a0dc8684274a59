import { z } from 'zod';
import type { Progress } from '../../core/progress';
import { download } from './download';
import { checkRoom } from './room';

const CACHE_NAME = 'webllm/model';
const MANIFEST = 'tensor-cache.json';
const manifestSchema = z.object({ records: z.array(z.object({ dataPath: z.string(), nbytes: z.number() })) });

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
