import { expose } from 'comlink';
import { pyodideFromFiles } from '../src/sandbox/python/from-files';
import { Interpreter } from '../src/sandbox/python/interpreter';
import type { PyodideFiles } from '../src/sandbox/python/protocol';

// This runs from a data: URL, so its bundle must be one file: no dynamic import of our own code.
addEventListener(
  'message',
  ({ data: files, ports: [port] }: MessageEvent<PyodideFiles>) => {
    expose(new Interpreter((options) => pyodideFromFiles(files, options)), port);
    postMessage('serving');
  },
  { once: true },
);
