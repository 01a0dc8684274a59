import { describe, expect, it } from 'vitest';
import type { Host } from '../../src/core/sandbox';
import { inProcessSandbox } from './in-process';
import { openNeighbour, overLimit, returned, runBody, UNHARMED, type Call } from './programs';

const sandbox = inProcessSandbox();
const run = (body: string, call?: Call) => runBody(sandbox, body, call);
const crashed = (message: RegExp) => ({ kind: 'crashed', message: expect.stringMatching(message) });

describe('beside an open run, which keeps its result and repeats no request', () => {
  it.each([
    ['an endless loop', `for (;;) {}`, overLimit('time')],
    ['a loop that catches the interrupt', `for (;;) try { for (;;) {} } catch {}`, overLimit('time')],
    [
      'an interrupt caught as a rejection',
      `await (async () => { for (;;) {} })().catch(() => {})`,
      overLimit('time'),
    ],
    ['a flood of jobs', `for (;;) await null;`, overLimit('time')],
    ['a slow regular expression', `/(a+)+$/.test('a'.repeat(50) + 'b')`, overLimit('time')],
    ['a loop in toJSON', `return { toJSON() { for (;;) {} } }`, overLimit('time')],
    ['large allocations', `const a = []; for (;;) a.push(new ArrayBuffer(1e6));`, overLimit('memory')],
    [
      'small allocations in a job',
      `await host(1); let a; for (;;) a = { a, b: [1, 2, 3] };`,
      overLimit('memory'),
    ],
    ['a failed allocation that is caught', `try { new ArrayBuffer(1e8) } catch {}`, overLimit('memory')],
    ['a string that doubles', `let s = 'x'; for (;;) s += s;`, overLimit('memory')],
    ['endless recursion', `const f = () => f() + 1; f();`, crashed(/stack overflow/)],
    [
      'deeply nested JSON',
      `let a = []; for (let i = 0; i < 1e5; i++) a = [a]; JSON.stringify(a);`,
      crashed(/stack overflow/),
    ],
    ['deeply nested source', `eval('('.repeat(1e5))`, crashed(/stack overflow/)],
    ['a huge request', `await host('x'.repeat(2e6)).catch(() => {})`, crashed(/request is longer/)],
    ['a huge result', `return 'x'.repeat(2e6)`, crashed(/result is longer/)],
  ])('stops %s', async (_, body, ending) => {
    const neighbour = await openNeighbour(sandbox);
    expect(await run(body)).toEqual(ending);
    expect(await neighbour.finish()).toEqual(UNHARMED);
  });

  it('does not blame a run for the memory that its neighbour holds', async () => {
    const holdMuch = `globalThis.held = new ArrayBuffer(40e6)`;
    const neighbour = await openNeighbour(sandbox, holdMuch);
    expect(await run(`await host(1); ${holdMuch}; return host(2);`)).toEqual(returned(2));
    expect(await neighbour.finish()).toEqual(UNHARMED);
  });
});

describe('limits', () => {
  it('counts time over the whole run, and stops at the same point every time', async () => {
    const countRequests = async () => {
      let requests = 0;
      const host: Host = async () => ++requests;
      expect(await run(`for (;;) { for (let i = 0; i < 3e5; i++); await host(0); }`, { host })).toEqual(
        overLimit('time'),
      );
      return requests;
    };
    const first = await countRequests();
    expect(first).toBeGreaterThan(5);
    expect(await countRequests()).toBe(first);
  });

  it('lets no more than 1,000 requests reach the host', async () => {
    let requests = 0;
    const host: Host = async () => ++requests;
    expect(await run(`for (;;) await host(0);`, { host })).toEqual(crashed(/more than 1000 requests/));
    expect(requests).toBe(1000);
  });

  it('allows ordinary recursion and a million loop turns', async () => {
    const body = `const f = (n) => (n ? f(n - 1) + 1 : 0); let i = 0; while (i < 1e6) i++; return f(300) + i;`;
    expect(await run(body)).toEqual(returned(1_000_300));
  });

  it('holds more open runs than fit in the heap', async () => {
    const neighbours = await Promise.all(
      Array.from({ length: 300 }, () => openNeighbour(sandbox, `globalThis.held = new ArrayBuffer(3e5)`)),
    );
    expect(await Promise.all(neighbours.map(({ finish }) => finish()))).toEqual(Array(300).fill(UNHARMED));
  });

  it('survives more lost instances than a browser allows memories', async () => {
    for (let i = 0; i < 70; i++) expect(await run(`new ArrayBuffer(1e8)`)).toEqual(overLimit('memory'));
    expect(await run(`return 1`)).toEqual(returned(1));
  });
});
