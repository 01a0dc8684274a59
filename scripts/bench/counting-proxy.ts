import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Message } from '../../src/core/model/model';

export interface Counted {
  /** The last message of the request. */
  asked: string;
  tokens: number;
}

export interface CountingProxy {
  baseUrl: string;
  /** The calls since this was last asked. */
  take(): Counted[];
  close(): void;
}

const ANY_PAGE = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*, authorization' };

/** Stands before an OpenAI-compatible server, so that every system's tokens are counted in one place. It passes on no key. */
export async function countingProxy(baseUrl: string): Promise<CountingProxy> {
  const counted: Counted[] = [];
  const upstream = new URL(baseUrl);
  const server = createServer(async (request, response) => {
    if (request.method === 'OPTIONS') return void response.writeHead(204, ANY_PAGE).end();
    const headers = { 'content-type': 'application/json' };
    try {
      const body = (await text(request)) || undefined;
      const answer = await fetch(upstream.origin + request.url, { method: request.method, headers, body });
      const reply = await answer.text();
      if (body && answer.ok) {
        const { messages } = JSON.parse(body) as { messages?: Message[] };
        const { usage } = JSON.parse(reply) as { usage?: { total_tokens: number } };
        if (usage) counted.push({ asked: String(messages?.at(-1)?.content), tokens: usage.total_tokens });
      }
      response.writeHead(answer.status, { ...ANY_PAGE, ...headers }).end(reply);
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}${upstream.pathname}`,
    take: () => counted.splice(0),
    close: () => void server.close().closeAllConnections(),
  };
}
