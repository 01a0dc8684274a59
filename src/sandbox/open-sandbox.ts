import { wrap } from 'comlink';
import type { Sandbox } from '../core/sandbox';
import type { Vm } from './steps';
import { Supervisor } from './supervisor';
import type { VmThread } from './watched-vm';

/** The worker starts with the first run. */
export function openSandbox(): Sandbox & { close(): void } {
  return new Supervisor(spawnWorker);
}

function spawnWorker(): VmThread {
  const worker = new Worker(new URL('../../workers/sandbox.ts', import.meta.url), { type: 'module' });
  return {
    vm: wrap<Vm>(worker),
    failed: new Promise((_, reject) => {
      worker.addEventListener('error', (event) => {
        // Unhandled, it would surface as an error of the worker that owns this one.
        event.preventDefault();
        reject(new Error(event.message || 'its worker did not load'));
      });
    }),
    terminate: () => worker.terminate(),
  };
}
