import { Fault, messageOf } from '../core/fault';
import { LIMITS } from './limits';
import type { Step, Vm } from './steps';
import { OVERDUE, watch } from './watchdog';

export interface VmThread {
  vm: Vm;
  /** Rejects if the thread's code cannot be loaded. Never resolves. */
  failed?: Promise<never>;
  terminate(): void;
}

/** A VM in a thread that starts on first use, and again after the watchdog has killed it. One call at a time. */
export class WatchedVm {
  private thread?: VmThread;
  /** Calls into a terminated thread never settle, so `terminate` ends the wait itself. */
  private abandonCall?: (reason: Error) => void;

  constructor(
    private readonly spawn: () => VmThread,
    private readonly watchdogMs: number,
  ) {}

  async step(call: (vm: Vm) => Promise<Step>): Promise<Step> {
    try {
      const { vm } = this.thread ?? (await this.startThread());
      const step = await this.wait(call(vm), this.watchdogMs);
      if (step !== OVERDUE) return step;
      this.terminate();
      return { kind: 'broke', cause: 'hang' };
    } catch (error) {
      this.terminate();
      throw new Fault(
        `The JavaScript sandbox could not run (${messageOf(error)}). Check your connection, reload the page and resume.`,
      );
    }
  }

  /** Never rejects: a thread that cannot drop a guest is replaced. */
  async drop(id: number): Promise<void> {
    if (!this.thread) return;
    const dropped = await this.wait(this.thread.vm.drop(id), this.watchdogMs).catch(() => OVERDUE);
    if (dropped === OVERDUE) this.terminate();
  }

  terminate(): void {
    this.thread?.terminate();
    this.thread = undefined;
    this.abandonCall?.(new Error('it was stopped'));
  }

  private async startThread(): Promise<VmThread> {
    const thread = (this.thread = this.spawn());
    const loaded = thread.failed ? Promise.race([thread.vm.load(), thread.failed]) : thread.vm.load();
    if ((await this.wait(loaded, LIMITS.startUpMs)) === OVERDUE) throw new Error('it took too long to load');
    return thread;
  }

  private wait<T>(call: Promise<T>, limitMs: number): Promise<T | typeof OVERDUE> {
    const abandonable = new Promise<T>((resolve, reject) => {
      this.abandonCall = reject;
      call.then(resolve, reject);
    });
    return watch(abandonable, limitMs);
  }
}
