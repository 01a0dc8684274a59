import lock from 'pyodide/pyodide-lock.json?url';
import runtime from 'pyodide/pyodide.asm.mjs?url';
import wasm from 'pyodide/pyodide.asm.wasm?url';
import loader from 'pyodide/pyodide.mjs?url';
import stdlib from 'pyodide/python_stdlib.zip?url';
import worker from '../../../workers/python.ts?worker&url';
import { keepInUse } from '../../offline/open-site';
import frameScript from './frame-script.js?raw';
import type { PyodideFiles } from './protocol';

/** On top of the page's policy, which the frame inherits. It leaves no way to the network. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src data:";

const DOCUMENT = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>${frameScript}</script>`;

async function bytesAt(url: string, signal: AbortSignal): Promise<ArrayBuffer> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`status ${response.status} for ${url.split('/').at(-1)}`);
  return response.arrayBuffer();
}

/**
 * In an opaque origin WebKit imports no blob:, and only a static import of data: counts as a worker's source.
 * That makes the worker's address about 1.8 MB long.
 */
async function importOf(name: string, url: string, signal: AbortSignal): Promise<string> {
  const reader = new FileReader();
  // Unnamed, the script would put its whole address into each line of a stack trace.
  const script = [await bytesAt(url, signal), `\n//# sourceURL=${name}`];
  reader.readAsDataURL(new Blob(script, { type: 'text/javascript' }));
  await new Promise((resolve) => (reader.onloadend = resolve));
  return `import * as ${name} from ${JSON.stringify(reader.result)};`;
}

async function download(signal: AbortSignal): Promise<{ worker: string; files: PyodideFiles }> {
  const named = Object.entries({ wasm, stdlib, lock } satisfies Record<keyof PyodideFiles, string>);
  const [files, ...lines] = await Promise.all([
    Promise.all(named.map(async ([name, url]) => [name, await bytesAt(url, signal)])),
    importOf('pyodideLoader', loader, signal),
    importOf('pyodideRuntime', runtime, signal),
    bytesAt(worker, signal).then((script) => new TextDecoder().decode(script)),
  ]);
  void keepInUse(['python'], document.baseURI);
  return { worker: [...lines, '//# sourceURL=python'].join('\n'), files: Object.fromEntries(files) };
}

/** Kept, so that replacing a frame needs no network. */
let downloaded: Awaited<ReturnType<typeof download>> | undefined;

/**
 * Starts Python's worker in a frame with an opaque origin and no network, and resolves once it serves on `port`.
 * A plain worker would share the page's storage. Aborting removes the frame, which ends the worker.
 */
export async function openFrame(port: MessagePort, signal: AbortSignal): Promise<void> {
  downloaded ??= await download(signal);
  signal.throwIfAborted();
  const frame = document.createElement('iframe');
  frame.hidden = true;
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = DOCUMENT;
  signal.addEventListener('abort', () => frame.remove());
  const { port1: status, port2 } = new MessageChannel();
  frame.addEventListener('load', () => frame.contentWindow?.postMessage(downloaded, '*', [port, port2]), {
    once: true,
  });
  document.body.append(frame);
  const { data: isServing } = await new Promise<MessageEvent>((resolve) => (status.onmessage = resolve));
  status.close();
  if (!isServing) throw new Error('its worker did not start');
}
