import { CacheManager, Wllama, type LoadedContextInfo } from '@wllama/wllama';
import compatCode from '@wllama/wllama-compat/wasm/wllama.js?raw';
import compatWasmUrl from '@wllama/wllama-compat/wasm/wllama.wasm?url';
import wasmUrl from '@wllama/wllama/esm/wasm/wllama.wasm?url';
import { Fault } from '../../../core/fault';
import { gpuForGguf } from '../device';
import type { Engine, EngineListener, Work } from '../engine';
import { wllamaGenerator } from './wllama-generate';
import { WllamaLog } from './wllama-log';

export interface WllamaSetup {
  name: string;
  file: Blob;
  contextTokens: number | undefined;
  concurrency: number;
}

interface Runtime {
  wllama: Wllama;
  log: WllamaLog;
}

const DEFAULT_CONTEXT_TOKENS = 4096;
const MAX_SLOTS = 4;
const MAX_THREADS = 8;
/** A sign of life comes only between batches, and one CPU thread reads just a few tokens a second. */
const BATCH_TOKENS = { cpu: 32, gpu: 512 };
const SAVED_PROMPTS_BYTES = 500e6;
const MAX_TOKENS_PER_WORKER = 100_000;

/** The lab keeps the weights itself. wllama's own cache would throw on a page that has no file system, as on plain HTTP. */
const NO_CACHE = new CacheManager([
  {
    isSupported: () => true,
    read: async () => null,
    write: async () => undefined,
    getSize: async () => -1,
    list: async () => [],
    delete: async () => undefined,
  },
]);

export async function loadWllama(setup: WllamaSetup, listener: EngineListener): Promise<Engine> {
  const gpuName = canCallGpu() ? await gpuForGguf() : null;
  // A model that does not fit the GPU may still fit in main memory.
  const onGpu = gpuName === null ? null : await load(setup, 'gpu', listener).catch(() => null);
  const { wllama, log } = onGpu ?? (await load(setup, 'cpu', listener));
  log.watchDevice(listener.onLost);
  const info = wllama.getLoadedContextInfo();
  const threads = wllama.getNumThreads();
  const work: Work = { promptTokensRead: 0 };
  return {
    facts: {
      runsOn: log.usesGpu ? `WebGPU (${gpuName})` : `CPU, ${threads} ${threads === 1 ? 'thread' : 'threads'}`,
      // llama.cpp gives no call more than the model was trained on.
      contextTokens: Math.min(info.n_ctx, info.n_ctx_train),
      slots: slotsFor(setup),
      switchedOff: [],
      queues: false,
      recycleAfterTokens: Math.min(MAX_TOKENS_PER_WORKER, SAVED_PROMPTS_BYTES / cacheBytesPerToken(info)),
    },
    work,
    generate: wllamaGenerator(wllama, log, listener.onAlive, work),
  };
}

async function load(setup: WllamaSetup, on: 'cpu' | 'gpu', { onAlive }: EngineListener): Promise<Runtime> {
  const log = new WllamaLog(onAlive);
  const wllama = new Wllama({ default: wasmUrl }, { logger: log, cacheManager: NO_CACHE });
  // Left alone, it would fetch the build for older browsers from a CDN.
  wllama.setCompat({ wasm: compatWasmUrl, worker: { code: compatCode } });
  try {
    // No seed here: it would override every request's, and make all the samples of a vote the same.
    await wllama.loadModel([setup.file], {
      n_ctx: setup.contextTokens ?? DEFAULT_CONTEXT_TOKENS,
      n_parallel: slotsFor(setup),
      // Otherwise each new call empties every idle slot, and with it the prompt that the next call could reuse.
      cache_idle_slots: false,
      n_batch: BATCH_TOKENS[on],
      n_ubatch: BATCH_TOKENS[on],
      n_threads: Math.min(MAX_THREADS, Math.ceil(navigator.hardwareConcurrency / 2)),
      n_gpu_layers: on === 'cpu' ? 0 : undefined,
      // Only a template that knows about thinking reads the first; the second leaves any thinking in the text.
      reasoning: false,
      reasoning_format: 'none',
    });
    // A damaged file "loads" too.
    if (wllama.getLoadedContextInfo().n_ctx > 0) return { wllama, log };
    const cause = log.takeError();
    throw new Fault(
      `llama.cpp could not load ${setup.name}${cause ? ` (${cause})` : ''}. ` +
        'The file may be damaged, one part of a split model, or too large for a browser. Choose another or a smaller one.',
    );
  } catch (error) {
    await wllama.exit();
    throw error;
  }
}

/** Without JSPI, wllama reaches the GPU only through its compatibility build, which it never uses on Firefox. */
function canCallGpu(): boolean {
  return 'Suspending' in WebAssembly || !navigator.userAgent.includes('Firefox/');
}

function slotsFor({ concurrency }: WllamaSetup): number {
  return Math.max(1, Math.min(MAX_SLOTS, concurrency));
}

/** llama.cpp saves the keys and values of every past prompt, at 16 bits each, and never frees them in a browser. */
function cacheBytesPerToken({ metadata, n_embd, n_layer }: LoadedContextInfo): number {
  const attention = (key: string): number =>
    Number(metadata[`${metadata['general.architecture']}.attention.${key}`]);
  const headSize = attention('key_length') || n_embd / attention('head_count');
  return 2 * 2 * n_layer * (headSize * attention('head_count_kv') || n_embd);
}
