import type { Ending, Host, Json, Sandbox } from '../../src/core/sandbox';

export const NEVER = new AbortController().signal;

export interface Call {
  input?: Json;
  seed?: number;
  host?: Host;
  modules?: Record<string, string>;
  signal?: AbortSignal;
}

/** Runs `body` as the body of `main(input, host)`. The host echoes unless another is given. */
export function runBody(sandbox: Sandbox, body: string, call: Call = {}): Promise<Ending<Json>> {
  const { input = null, seed = 1, host = async (request) => request, modules, signal = NEVER } = call;
  const main = `export default async function main(input, host) { ${body} }`;
  return sandbox.run({ id: body, modules: { main, ...modules } }, { input, seed, host }, signal);
}

export const returned = (value: Json) => ({ kind: 'returned', value });
export const overLimit = (limit: 'time' | 'memory') => ({ kind: 'over-limit', limit });

/** A run that has had one reply and stays open until `finish`, which gives its ending and all that it asked. */
export async function openNeighbour(sandbox: Sandbox, setUp = '') {
  const asked: Json[] = [];
  let release!: (reply: Json) => void;
  let waiting!: () => void;
  const isWaiting = new Promise<void>((resolve) => (waiting = resolve));
  const host: Host = async (request) => {
    asked.push(request);
    if (request === 'first') return 20;
    waiting();
    return new Promise((resolve) => (release = resolve));
  };
  const ending = runBody(sandbox, `${setUp}; return (await host('first')) + (await host('second'));`, {
    host,
  });
  await isWaiting;
  return {
    async finish() {
      release(22);
      return { ending: await ending, asked };
    },
  };
}

export const UNHARMED = { ending: returned(42), asked: ['first', 'second'] };
