import { Fault, isFault, messageOf } from '../../core/fault';
import { createWatchdog } from '../../threads/watchdog';
import { diskFull, isDiskFull } from './room';

export const STALL_LIMIT_SECONDS = 60;
const REPORT_EVERY_BYTES = 500_000;

export interface Download {
  /** The model, in the user's words. */
  name: string;
  url: string;
  signal?: AbortSignal;
  /** Fewer bytes than this mean a broken copy. */
  leastBytes?: number;
  onBytes?(loadedBytes: number, totalBytes: number | undefined): void;
}

export type Save<T> = (body: ReadableStream<Uint8Array>, totalBytes: number | undefined) => Promise<T>;

/** Streams a file into `save`, whose stream fails if the download does. Rejects with a `Fault` or the abort reason. */
export async function download<T>(file: Download, save: Save<T>): Promise<T> {
  // Holds our own reason for giving up, which the Cache API would replace with a vague one.
  const transfer = new AbortController();
  const watchdog = createWatchdog(STALL_LIMIT_SECONDS, () =>
    transfer.abort(new Error('nothing came for a minute')),
  );
  const signal = AbortSignal.any([transfer.signal, file.signal ?? transfer.signal]);
  watchdog.feed();
  try {
    // The browser's HTTP cache would hold a second copy of what is about to be kept.
    const response = await fetch(file.url, { signal, cache: 'no-store' });
    if (!response.ok || !response.body) throw refusal(file, response.status);
    const totalBytes = Number(response.headers.get('content-length')) || undefined;
    let loadedBytes = 0;
    let reportedBytes = -Infinity;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, out) {
        watchdog.feed();
        out.enqueue(chunk);
        loadedBytes += chunk.length;
        if (loadedBytes - reportedBytes < REPORT_EVERY_BYTES) return;
        reportedBytes = loadedBytes;
        file.onBytes?.(loadedBytes, totalBytes);
      },
      flush() {
        // Committing a large file to disk can be slow, and is not a stall.
        watchdog.rest();
        if (loadedBytes < (file.leastBytes ?? 0)) transfer.abort(new Error('a file came incomplete'));
        transfer.signal.throwIfAborted();
        file.onBytes?.(loadedBytes, totalBytes);
      },
    });
    return await save(response.body.pipeThrough(counter), totalBytes);
  } catch (error) {
    file.signal?.throwIfAborted();
    if (isFault(error)) throw error;
    if (isDiskFull(error)) throw diskFull(file.name);
    throw unreachable(file, transfer.signal.aborted ? transfer.signal.reason : error);
  } finally {
    watchdog.rest();
    // Stops the transfer when `save` gave up before reading it all.
    transfer.abort();
  }
}

function refusal({ name, url }: Download, status: number): Fault {
  const next =
    status === 429 || status >= 500
      ? 'The server is busy or down: try again in a few minutes.'
      : 'The file is not there, or needs a login: check the address, or choose another model.';
  return new Fault(`${name} could not be downloaded: ${url} answered with status ${status}. ${next}`);
}

function unreachable({ name, url }: Download, cause: unknown): Fault {
  return new Fault(
    `${name} could not be downloaded from ${new URL(url).host} (${messageOf(cause)}). ` +
      'Check the connection and try again. If that site is blocked here, choose a GGUF file from your disk instead.',
  );
}
