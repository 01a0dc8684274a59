import { z } from 'zod';

const CACHE_NAME = 'webllm/model';
const manifestSchema = z.object({ records: z.array(z.object({ dataPath: z.string(), nbytes: z.number() })) });

/** Where WebLLM looks for the files of one of its prebuilt models. */
export function weightsUrl(modelId: string): string {
  return `https://huggingface.co/mlc-ai/${modelId}/resolve/main/`;
}

/**
 * How much of a model is still to be downloaded, read from WebLLM's cache without loading WebLLM.
 * Null when the cache does not hold the list of the model's files.
 */
export async function missingWeightBytes(modelId: string): Promise<number | null> {
  const kept = (file: string): Promise<Response | undefined> =>
    caches.match(weightsUrl(modelId) + file, { cacheName: CACHE_NAME });
  try {
    const { records } = manifestSchema.parse(await (await kept('tensor-cache.json'))?.json());
    const missing = await Promise.all(
      records.map(async (shard) => ((await kept(shard.dataPath)) ? 0 : shard.nbytes)),
    );
    return missing.reduce((sum, bytes) => sum + bytes, 0);
  } catch {
    return null;
  }
}
