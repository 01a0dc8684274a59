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
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src data:";

const DOCUMENT = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>${frameScript}</script>`;

async function bytesAt(url: string, signal: AbortSignal): Promise<ArrayBuffer> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`status ${response.status} for ${url.split('/').at(-1)}`);
  return response.arrayBuffer();
}

async function download(signal: AbortSignal): Promise<{ worker: string; files: PyodideFiles }> {
  const named = Object.entries({ loader, runtime, wasm, stdlib, lock } satisfies Record<
    keyof PyodideFiles,
    string
  >);
  const [script, files] = await Promise.all([
    bytesAt(worker, signal),
    Promise.all(named.map(async ([name, url]) => [name, await bytesAt(url, signal)])),
  ]);
  void keepInUse(['python'], document.baseURI);
  return { worker: new TextDecoder().decode(script), files: Object.fromEntries(files) };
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
