import { describe, expect, it } from 'vitest';
import { inProcessSandbox } from './in-process';
import { NEVER, overLimit, returned } from './programs';

const sandbox = inProcessSandbox();
const run = (code: string) => sandbox.runScript(code, NEVER);

describe('a script', () => {
  it.each([
    [`console.log('total:', 3 * 4); print(5); 99`, 'total: 12\n5'],
    [`console.log({ a: [1n] }, new Set([2]), null)`, '{"a":["1"]} [2] null'],
    [`const a = 6; a * 7 // a comment`, '42'],
    [`0`, '0'],
    [`2n ** 64n`, '18446744073709551616'],
    [`const a = 6;\nreturn a * 7; // a comment`, '42'],
    [`const a = await Promise.resolve(6); a * 7`, '42'],
    [`async function go() { await null; console.log(42); } go();`, '42'],
    [`total = 40; total + 2`, '42'],
    [`const answer = 6 * 7;`, '42'],
    [`function solve() { return 42; }`, '42'],
    [`function solve() { return 42; } module.exports = solve;`, '42'],
    [`export default function main() { console.log(42); }`, '42'],
    [`function main() { console.log(42); } main();`, '42'],
    [`const print = 2, module = 40; print + module`, '42'],
    [`let unused = 1;`, ''],
    [``, ''],
  ])('%s gives %j', async (code, output) => {
    expect(await run(code)).toEqual(returned(output));
  });

  it('keeps the end of a long output, where the answer is', async () => {
    const ending = await run(`for (let i = 0; i <= 5000; i++) console.log(i);`);
    expect(ending).toEqual(returned(expect.stringMatching(/^….{1994}\n5000$/s)));
  });

  it.each([
    [`let a = 1;\nb.c`, /^ReferenceError: .*\(script, line 2\)$/],
    [`let a = 1;\nreturn b.c`, /^ReferenceError: .*\(script, line 2\)$/],
    [`\ndef solve():\n  return 4`, /^SyntaxError: .*\(script, line 2\)$/],
    [`host(1)`, /host.* is not defined/],
    [`new Promise(() => {})`, /nothing will ever settle/],
  ])('%j crashes with the cause', async (code, message) => {
    expect(await run(code)).toEqual({ kind: 'crashed', message: expect.stringMatching(message) });
  });

  it('that loops for ever is over its limit, and the next one passes', async () => {
    expect(await run(`while (true) {}`)).toEqual(overLimit('time'));
    expect(await run(`1 + 1`)).toEqual(returned('2'));
  });

  it('can run while the program that asked for it waits', async () => {
    const program = { id: 'p', modules: { main: `export default (code, host) => host(code)` } };
    const ending = await sandbox.run(
      program,
      { input: '6 * 7', seed: 1, host: (code) => run(String(code)) },
      NEVER,
    );
    expect(ending).toEqual(returned(returned('42')));
  });
});
