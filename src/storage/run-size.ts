import { keysOf, type Database } from './database';
import { readHeader } from './run-store';

const SAMPLE = 200;
/** A stored reply with its key, beside its text. */
const BYTES_PER_CALL = 150;
const BYTES_PER_TOKEN = 3;

/** An estimate from a sample, since reading every trace of a long run takes seconds. The browser may compress it. */
export async function bytesOfRun(database: Database, id: string): Promise<number> {
  const { spent } = (await readHeader(database, id)).summary;
  let bytes = spent.calls * BYTES_PER_CALL + spent.generatedTokens * BYTES_PER_TOKEN;
  for (const store of ['events', 'traces'] as const) {
    const keys = await database.getAllKeys(store, keysOf(id));
    const stride = Math.ceil(keys.length / SAMPLE);
    const sample = await Promise.all(
      keys.filter((_, i) => i % stride === 0).map((key) => database.get(store, key as never)),
    );
    if (sample.length > 0) bytes += (JSON.stringify(sample).length * keys.length) / sample.length;
  }
  return Math.round(bytes);
}
