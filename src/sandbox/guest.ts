import {
  Scope,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSRuntime,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import type { Ending, Json } from '../core/sandbox';
import { LIMITS } from './limits';
import { PRELUDE } from './prelude';
import type { Job, Report } from './steps';

/** QuickJS's JS_EVAL_FLAG_ASYNC: the script may `await`, and evaluates to a promise of `{ value }`. */
const ASYNC_SCRIPT = 1 << 7;
const COMPILE_ONLY = 1 << 5;

export interface GuestStep {
  reportJson: string;
  ended: boolean;
}

/** The guest was interrupted in one of the prelude's entry points, or has broken it. */
class Derailed extends Error {}

/** One run, in a QuickJS runtime of its own. If a method throws, the whole WASM instance is unfit for use. */
export class Guest {
  private readonly scope = new Scope();
  private readonly runtime: QuickJSRuntime;
  private readonly context: QuickJSContext;
  private readonly entryPoints: QuickJSHandle;
  private interrupts = 0;

  constructor(
    quickJs: QuickJSWASMModule,
    private readonly job: Job,
    private readonly heapExhausted: () => boolean,
  ) {
    this.runtime = this.scope.manage(quickJs.newRuntime({ maxStackSizeBytes: LIMITS.stackBytes }));
    this.context = this.scope.manage(this.runtime.newContext());
    this.runtime.setInterruptHandler(() => {
      this.interrupts += 1;
      return this.mustStop();
    });
    this.runtime.setModuleLoader((name) => {
      const source =
        job.kind === 'program' && Object.hasOwn(job.modules, name) ? job.modules[name] : undefined;
      return source ?? { error: new ReferenceError(`There is no module named "${name}".`) };
    });
    const seed = job.kind === 'program' ? job.seed : 1;
    const prelude = this.context.evalCode(`(${PRELUDE})(${seed})`, '<prelude>', { type: 'global' });
    this.entryPoints = this.scope.manage(prelude.unwrap());
  }

  start(): GuestStep {
    const { job } = this;
    return this.step(() =>
      job.kind === 'program' ? this.call('runMain', job.inputJson) : this.startScript(job.code),
    );
  }

  deliver(replyJson: string): GuestStep {
    return this.step(() => this.call('deliver', replyJson));
  }

  dispose(): void {
    this.scope.dispose();
  }

  private mustStop(): boolean {
    return this.interrupts > LIMITS.interrupts || this.heapExhausted();
  }

  private step(enter: () => void): GuestStep {
    try {
      enter();
      this.drainJobs();
      const reportJson = this.call('report');
      const ended = this.call('state') === 'ended';
      // An interrupt can reach the guest as a rejection, so what it reports after one does not count.
      if (!this.mustStop()) return { reportJson, ended };
    } catch (error) {
      if (!(error instanceof Derailed)) throw error;
    }
    const ending: Ending<Json> = this.mustStop()
      ? { kind: 'over-limit', limit: 'time' }
      : { kind: 'crashed', message: 'The program broke a built-in object that the sandbox relies on.' };
    return { reportJson: JSON.stringify({ requests: [], ending } satisfies Report), ended: true };
  }

  private drainJobs(): void {
    while (this.runtime.hasPendingJob() && !this.mustStop() && this.call('state') !== 'ended') {
      const batch = this.runtime.executePendingJobs(LIMITS.jobsPerInterrupt);
      this.interrupts += batch.error ? 1 : batch.value / LIMITS.jobsPerInterrupt;
      batch.dispose();
    }
  }

  private startScript(code: string): void {
    this.call('capture');
    const script = code.replace(
      /^([ \t]*)export\s+(?:default\s+)?(?=async|function|const|let|var|class)/gm,
      '$1',
    );
    // As a function body it may `return`. The wrapper shares the first line, so line numbers hold.
    const source = this.compiles(script) ? script : `(async () => {${script}\n})()`;
    const result = this.context.evalCode(source, 'script', ASYNC_SCRIPT);
    if (result.error) this.call('fail', result.error);
    else this.call('awaitScript', result.value);
  }

  private compiles(script: string): boolean {
    const result = this.context.evalCode(script, 'script', ASYNC_SCRIPT | COMPILE_ONLY);
    result.dispose();
    return !result.error;
  }

  /** Takes ownership of a handle. Gives the entry point's text, if it returns any. */
  private call(entryPoint: string, argument: string | QuickJSHandle = this.context.undefined): string {
    const { context } = this;
    return Scope.withScope((scope) => {
      const handle = scope.manage(typeof argument === 'string' ? context.newString(argument) : argument);
      const result = scope.manage(context.callMethod(this.entryPoints, entryPoint, [handle]));
      if (result.error) throw new Derailed();
      return context.typeof(result.value) === 'string' ? context.getString(result.value) : '';
    });
  }
}
