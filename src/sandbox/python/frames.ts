import type { PythonFrames } from './protocol';

/** For the page. What a frame needs is loaded by the first `open`. */
export function pythonFrames(): PythonFrames {
  let current: AbortController | undefined;
  return {
    async open(port) {
      current?.abort();
      const { signal } = (current = new AbortController());
      const { openFrame } = await import('./frame');
      await openFrame(port, signal);
    },
    close: async () => current?.abort(),
  };
}
