export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/**
 * ES modules by name, which import each other by those names and can import nothing else.
 * The default export of `main` is called as `main(input, host)`, where `host(request)` returns a promise.
 */
export interface Program {
  /** Equal for equal modules. */
  id: string;
  modules: Record<string, string>;
}

/** Answers one `host(request)` of the guest. If it rejects, the run ends and rejects with the same error. */
export type Host = (request: Json) => Promise<Json>;

export type Ending<Value> =
  | { kind: 'returned'; value: Value }
  | { kind: 'crashed'; message: string }
  | { kind: 'over-limit'; limit: 'time' | 'memory' };

/** Runs untrusted code. Bad code is an `Ending`; only a broken sandbox (a `Fault`), a host or an abort rejects. */
export interface Sandbox {
  /**
   * Runs a program in a runtime of its own, with `Math.random` seeded and `Date` fixed.
   *
   * Nothing depends on timing. `host` is called once per request, in the order asked, as soon as the guest has no
   * job left to run. Replies reach the guest in that same order, one at a time, and the guest runs until it has
   * no job left before it gets the next. The run ends when `main` settles, whatever requests are still open.
   */
  run(
    program: Program,
    call: { input: Json; seed: number; host: Host },
    signal: AbortSignal,
  ): Promise<Ending<Json>>;

  /** Runs a script that a model wrote, in its own runtime with no host. Gives what it printed, else its last value. */
  runScript(code: string, signal: AbortSignal): Promise<Ending<string>>;

  /**
   * Runs a Python module and gives what its `main(input)` returns. Every run starts from the same state of the
   * interpreter, with `random` seeded. Python is loaded by the first run.
   */
  runPython(source: string, input: Json, signal: AbortSignal): Promise<Ending<Json>>;
}
