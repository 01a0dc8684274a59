import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Message, ModelRequest, Reply } from '../../src/core/model/model';
import { purposeOnTheWire, replyOf, type Script } from './scripted-model';

interface Body {
  messages: Message[];
  temperature: number;
  max_tokens: number;
  seed: number;
  response_format?: { json_schema?: { schema: ModelRequest['schema'] } };
}

/** Ways for one reply to fail. A dropped one breaks off half-way, since a browser retries an empty one by itself. */
export const MISHAPS = ['429', '503', 'dropped', 'error under 200'] as const;
export type Mishap = (typeof MISHAPS)[number];

export interface ScriptedServer {
  /** For `Settings.model`. */
  model: { kind: 'openai-compatible'; baseUrl: string; name: string };
  /** Every request that was answered, and the Authorization header of each one received. */
  answered: ModelRequest[];
  authorizations: (string | undefined)[];
  /** Set these at any time. `status` other than 200 fails every request; after `holdAfter` answers, the rest hang. */
  latencyMs: number;
  status: number;
  holdAfter: number;
  /** Awaited before each reply, which fails if this says how. */
  intercept?(request: ModelRequest): Mishap | undefined | Promise<Mishap | undefined>;
  close(): Promise<void>;
}

/** An OpenAI-compatible server on loopback. A script that throws gives a 400 with its message. */
export async function scriptedServer(
  script: Script | ((request: ModelRequest) => Reply),
): Promise<ScriptedServer> {
  const http = createServer(async (incoming, response) => {
    const head = (status: number) =>
      response.writeHead(status, {
        'Access-Control-Allow-Origin': '*',
        'Access-Control-Allow-Headers': incoming.headers['access-control-request-headers'] ?? '*',
        'Access-Control-Max-Age': '600',
        'Content-Type': 'application/json',
      });
    const send = (status: number, body?: unknown) => head(status).end(JSON.stringify(body));
    if (incoming.method !== 'POST') return send(204);
    const body = (await json(incoming).catch(() => null)) as Body | null;
    if (!body) return;
    server.authorizations.push(incoming.headers.authorization);
    if (server.latencyMs > 0) await sleep(server.latencyMs);
    if (server.status !== 200) return send(server.status, { error: { message: 'The script refuses this.' } });

    const { messages, temperature, max_tokens: maxTokens, seed } = body;
    const schema = body.response_format?.json_schema?.schema;
    const sent = { messages, temperature, maxTokens, seed, ...(schema && { schema }) };
    const request = { ...sent, purpose: purposeOnTheWire(sent) };
    const mishap = await server.intercept?.(request);
    if (mishap === 'dropped') return head(200).write('{"choices":[', () => response.destroy());
    if (mishap) return send(Number(mishap) || 200, { error: { message: 'The upstream failed.' } });
    if (server.answered.length >= server.holdAfter || response.destroyed) return;
    try {
      const given = script(request);
      const { text, finish, promptTokens, generatedTokens, logprobs } =
        typeof given === 'string' ? replyOf(request, given) : given;
      server.answered.push(request);
      return send(200, {
        model: 'scripted-2026-01-01',
        choices: [
          {
            index: 0,
            message: { role: 'assistant', content: text },
            logprobs: logprobs && {
              content: logprobs.map(({ top, ...token }) => ({ ...token, top_logprobs: top })),
            },
            finish_reason: finish === 'stop' ? 'stop' : 'length',
          },
        ],
        usage: { prompt_tokens: promptTokens, completion_tokens: generatedTokens },
      });
    } catch (error) {
      return send(400, { error: { message: (error as Error).message } });
    }
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const baseUrl = `http://127.0.0.1:${(http.address() as AddressInfo).port}/v1`;
  const server: ScriptedServer = {
    model: { kind: 'openai-compatible', baseUrl, name: 'scripted' },
    answered: [],
    authorizations: [],
    latencyMs: 0,
    status: 200,
    holdAfter: Infinity,
    async close() {
      http.closeAllConnections();
      await once(http.close(), 'close');
    },
  };
  return server;
}
