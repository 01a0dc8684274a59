import type { WllamaLogger } from '@wllama/wllama';

/** Reads from llama.cpp's log what wllama's API does not tell, and keeps its chatter off the console. */
export class WllamaLog implements WllamaLogger {
  /** Some weights are on the GPU. Asking for it is no proof: llama.cpp falls back to the CPU without a word. */
  usesGpu = false;
  private firstError: string | undefined;

  constructor(private readonly onLine: () => void) {}

  debug = (line: unknown): void => {
    if (typeof line === 'string' && /offloaded [1-9]\d*\/\d+ layers to GPU/.test(line)) this.usesGpu = true;
    this.onLine();
  };
  log = this.debug;
  warn = this.debug;

  error = (line: unknown): void => {
    if (typeof line === 'string' && !line.startsWith('Stack trace')) this.firstError ??= line.trim();
  };

  /** The first error since this was last called. Those after it are its consequences. */
  takeError(): string | undefined {
    const error = this.firstError;
    this.firstError = undefined;
    return error;
  }
}
