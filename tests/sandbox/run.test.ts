import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import type { Host, Json } from '../../src/core/sandbox';
import { inProcessSandbox } from './in-process';
import { returned, runBody, type Call } from './programs';

const sandbox = inProcessSandbox();
const run = (body: string, call?: Call) => runBody(sandbox, body, call);
const crashed = (message: RegExp) => ({ kind: 'crashed', message: expect.stringMatching(message) });

describe('a program', () => {
  it('gets its input and replies unchanged, and imports its own modules', async () => {
    const input = { text: 'nul \0, lone \ud800, 🙂, "quoted"\n', list: [1.5, null, true] };
    const modules = { main: `export { default } from 'echo';`, echo: `export default (x, host) => host(x);` };
    expect(await run('', { input, modules })).toEqual(returned(input));
  });

  it('gives null when it returns nothing, and may log', async () => {
    expect(await run(`console.log('a'); console.error('b');`)).toEqual(returned(null));
  });

  it('reaches nothing outside itself', async () => {
    const names = [
      'fetch',
      'process',
      'require',
      'indexedDB',
      'postMessage',
      'setTimeout',
      'performance',
      'std',
    ];
    expect(await run(`return input.filter((name) => name in globalThis)`, { input: names })).toEqual(
      returned([]),
    );
    for (const name of ['node:fs', 'std', 'constructor']) {
      expect(await run(`await import('${name}')`)).toEqual(crashed(/no module named/));
    }
  });

  it('leaves nothing behind for the next', async () => {
    await run(`globalThis.left = 1; Array.prototype.left = 1;`);
    expect(await run(`return [typeof left, typeof [].left]`)).toEqual(returned(['undefined', 'undefined']));
  });

  it('cannot garble its report by replacing built-ins', async () => {
    const body = `JSON.stringify = JSON.parse = Array.prototype.push = Promise = () => '}'; return host([1]);`;
    expect(await run(body)).toEqual(returned([1]));
  });

  it('draws random numbers that depend on the seed alone', async () => {
    const draw = (seed: number) => run(`return [Math.random(), Math.random()]`, { seed });
    expect(await draw(7)).toEqual(await draw(7));
    expect(await draw(7)).not.toEqual(await draw(8));
    const mean = `let sum = 0; for (let i = 0; i < 1e4; i++) sum += Math.random(); return Math.round(sum / 1e3);`;
    expect(await run(mean)).toEqual(returned(5));
  });

  it('sees a fixed date', async () => {
    const body = `return [Date.now(), +new Date(), +new (new Date().constructor)(), Date.parse(Date()), +new Date(5)]`;
    const now = Date.UTC(2025, 0, 1);
    expect(await run(body)).toEqual(returned([now, now, now, now, 5]));
  });
});

describe('ordering', () => {
  it('delivers replies in the order asked, and drains all jobs between two', async () => {
    const body = `
      const log = [];
      await Promise.all([30, 15, 0].map(async (ms) => {
        await host(ms);
        log.push('got ' + ms);
        for (let i = 0; i < 600; i++) await null;
        log.push('done ' + ms);
      }));
      return log;`;
    expect(await run(body, { host: (ms) => sleep(Number(ms), null) })).toEqual(
      returned(['got 30', 'done 30', 'got 15', 'done 15', 'got 0', 'done 0']),
    );
  });

  it('asks the host everything before any reply has come', async () => {
    const log: string[] = [];
    const host: Host = async (request) => {
      log.push(`asked ${request}`);
      await sleep(1);
      log.push('replied');
      return null;
    };
    await run(`const a = host('a'); await null; await Promise.all([a, host('b')]);`, { host });
    expect(log).toEqual(['asked a', 'asked b', 'replied', 'replied']);
  });

  it('ends when main settles, with requests still open and jobs still coming', async () => {
    const asked: Json[] = [];
    const host: Host = (request) => new Promise(() => asked.push(request));
    const body = `host('unawaited'); (async () => { for (;;) await null; })(); return 1;`;
    expect(await run(body, { host })).toEqual(returned(1));
    expect(asked).toEqual(['unawaited']);
  });

  it('rejects with the error of the host, which the guest cannot catch', async () => {
    const error = new Error('The key was refused.');
    const host = () => Promise.reject(error);
    await expect(run(`try { await Promise.all([host(1), host(2)]) } catch {}`, { host })).rejects.toBe(error);
  });

  it('gives the same ending however early a request that is never needed fails', async () => {
    const host: Host = (request) => (request === 1 ? sleep(10, 'one') : Promise.reject(new Error('late')));
    expect(await run(`return Promise.race([host(1), host(2)])`, { host })).toEqual(returned('one'));
  });

  it('rejects on abort, before it starts or while it waits', async () => {
    const reason = new Error('Paused.');
    await expect(run(`return 1`, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
    const pause = new AbortController();
    const host: Host = () => new Promise(() => pause.abort(reason));
    await expect(run(`await host(1)`, { host, signal: pause.signal })).rejects.toBe(reason);
  });
});

describe('a crash', () => {
  it('names the error, module and line', async () => {
    const modules = { 'ops/Check': `export function check(x) {\n  return x.missing.deeper;\n}` };
    expect(await run(`(await import('ops/Check')).check({})`, { modules })).toEqual(
      crashed(/^TypeError: .*deeper.* \(ops\/Check, line 2\)$/),
    );
  });

  it.each([
    ['a syntax error', `\n\nlet = = 1;`, /^SyntaxError: .* \(main, line 3\)$/],
    ['an undefined name', `await host(1);\nnope();`, /^ReferenceError: .*nope.* \(main, line 2\)$/],
    ['a thrown string', `throw 'no luck'`, /^Threw no luck$/],
    ['a thrown null', `throw null`, /^Threw null$/],
    [
      'a value that throws when read',
      `throw new Proxy({}, { getPrototypeOf() { throw 1 } })`,
      /cannot be shown/,
    ],
    ['a very long message', `throw new Error('x'.repeat(1e6))`, /^Error: x{400,500} \(main/],
    ['a circular result', `const a = {}; a.a = a; return a;`, /circular/],
    [
      'a promise that never settles',
      `await host(1); await new Promise(() => {});`,
      /nothing will ever settle/,
    ],
  ])('explains %s', async (_, body, message) => {
    expect(await run(body)).toEqual(crashed(message));
  });

  it('explains a missing default export', async () => {
    expect(await run('', { modules: { main: `export const a = 1;` } })).toEqual(crashed(/default export/));
  });
});
