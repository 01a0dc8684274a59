import type { loadPyodide, PyodideAPI, PyodideConfig } from 'pyodide';
import type { PyodideFiles } from './protocol';

/** Never requested: Pyodide only needs something to put before its files' names. */
const INDEX_URL = 'https://pyodide.invalid/';

// frame.ts puts their imports before the worker's script.
declare const pyodideLoader: { loadPyodide: typeof loadPyodide };
declare const pyodideRuntime: { default: PyodideConfig['createPyodideModule'] };

/** Starts Pyodide in a worker that can fetch nothing. */
export async function pyodideFromFiles(files: PyodideFiles, options?: PyodideConfig): Promise<PyodideAPI> {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (url) => new Response(String(url).endsWith('.wasm') ? files.wasm : files.stdlib);
  try {
    return await new Promise((resolve, reject) => {
      // Left to itself, Pyodide logs a failure here and then waits for ever.
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instantiated = WebAssembly.instantiate(files.wasm, imports);
        instantiated.catch(reject);
        return instantiated;
      };
      pyodideLoader
        .loadPyodide({
          ...options,
          indexURL: INDEX_URL,
          packageBaseUrl: INDEX_URL,
          lockFileContents: new TextDecoder().decode(files.lock),
          createPyodideModule: pyodideRuntime.default,
        })
        .then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
