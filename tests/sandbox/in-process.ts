import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Sandbox } from '../../src/core/sandbox';
import { Supervisor } from '../../src/sandbox/supervisor';
import { QuickJsVm } from '../../src/sandbox/vm';

export const WASM_PATH = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');

let compiled: Promise<WebAssembly.Module> | undefined;

/** The real supervisor and VM on this thread. No watchdog can stop code here that QuickJS cannot interrupt. */
export function inProcessSandbox(): Sandbox {
  const compile = () => (compiled ??= readFile(WASM_PATH).then((bytes) => WebAssembly.compile(bytes)));
  return new Supervisor(() => ({ vm: new QuickJsVm(compile), terminate() {} }));
}
