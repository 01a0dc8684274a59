import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const BASE = '/class/lab/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** The least that a static host does: any host name, no isolation, no ranges, and few media types. */
export async function plainServer(root: string) {
  const http = createServer(async (request, response) => {
    const { pathname } = new URL(request.url!, 'http://any');
    const path = pathname.slice(BASE.length) || 'index.html';
    const bytes = pathname.startsWith(BASE) && (await readFile(join(site.root, path)).catch(() => null));
    site.asked.push(path);
    if (!bytes) return void response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    // Or the browser's own cache could pass for the service worker's.
    response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(bytes);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const site = {
    /** Set it to publish another build. */
    root,
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}${BASE}`,
    asked: [] as string[],
    async close() {
      const closed = new Promise((resolve) => http.close(resolve));
      http.closeAllConnections();
      await closed;
    },
  };
  return site;
}
