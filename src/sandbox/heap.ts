import releaseSync from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSWASMModule } from 'quickjs-emscripten-core';
import { LIMITS } from './limits';

const PAGES = LIMITS.heapBytes / 65_536;

/**
 * A memory that cannot grow, since QuickJS's own limit does not hold in WASM.
 * A browser allows only about 120 memories at once, so each new instance takes over this one.
 */
export class Heap {
  /** An allocation has failed. The guest may have caught the error, but the instance can no longer be trusted. */
  exhausted = false;
  private readonly memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
  private used = false;

  constructor(private readonly wasmModule: WebAssembly.Module) {
    this.memory.grow = () => {
      this.exhausted = true;
      throw new RangeError('The sandbox heap is full.');
    };
  }

  /** The previous instance must never be called again. */
  newInstance(): Promise<QuickJSWASMModule> {
    if (this.used) new Uint8Array(this.memory.buffer).fill(0);
    this.used = true;
    this.exhausted = false;
    return newQuickJSWASMModuleFromVariant(
      newVariant(releaseSync, { wasmMemory: this.memory, wasmModule: this.wasmModule }),
    );
  }
}
