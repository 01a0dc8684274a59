import { Fault } from '../core/fault';
import type { Ending, Host, Json, Program, Sandbox } from '../core/sandbox';
import { LIMITS } from './limits';
import type { Breakage, Job, Report, Step } from './steps';
import { unlessAborted } from './unless-aborted';
import { WatchedVm, type VmThread } from './watched-vm';

/** All that it takes to rebuild a guest, since a guest depends on nothing else. */
interface Rollout {
  id: number;
  job: Job;
  replies: string[];
  signal: AbortSignal;
}

const ENDING_AFTER: Record<Breakage, Ending<never>> = {
  hang: { kind: 'over-limit', limit: 'time' },
  memory: { kind: 'over-limit', limit: 'memory' },
  stack: { kind: 'crashed', message: 'InternalError: stack overflow (calls or data are nested too deeply)' },
  trap: { kind: 'crashed', message: 'The program crashed the JavaScript engine.' },
};

/** Sends the VM one step at a time, and keeps each run's replies so that losing the VM loses nothing. */
export class Supervisor implements Omit<Sandbox, 'runPython'> {
  private readonly vm: WatchedVm;
  private readonly closing = new AbortController();
  private queue: Promise<unknown> = Promise.resolve();
  private nextId = 0;

  constructor(spawn: () => VmThread, watchdogMs: number = LIMITS.watchdogMs) {
    this.vm = new WatchedVm(spawn, watchdogMs);
  }

  run(
    { modules }: Program,
    { input, seed, host }: { input: Json; seed: number; host: Host },
    signal: AbortSignal,
  ): Promise<Ending<Json>> {
    return this.supervise({ kind: 'program', modules, inputJson: JSON.stringify(input), seed }, host, signal);
  }

  async runScript(code: string, signal: AbortSignal): Promise<Ending<string>> {
    const ending = await this.supervise({ kind: 'script', code }, async () => null, signal);
    return ending.kind === 'returned' ? { kind: 'returned', value: String(ending.value) } : ending;
  }

  /** Ends the thread for good. Open and later runs reject. */
  close(): void {
    this.closing.abort(new Fault('The JavaScript sandbox was closed. Resume the run to carry on.'));
    this.vm.terminate();
  }

  private async supervise(job: Job, host: Host, callerSignal: AbortSignal): Promise<Ending<Json>> {
    const signal = AbortSignal.any([callerSignal, this.closing.signal]);
    const rollout: Rollout = { id: this.nextId++, job, replies: [], signal };
    const open: Promise<Json>[] = [];
    try {
      for (;;) {
        const step = this.inTurn(() => this.advance(rollout));
        const { requests, ending } = await unlessAborted(step, signal);
        open.push(...requests.map((request) => ask(host, request)));
        if (ending) return ending;
        const reply = await unlessAborted(open.shift() ?? Promise.resolve(null), signal);
        rollout.replies.push(JSON.stringify(reply ?? null));
      }
    } catch (error) {
      void this.inTurn(() => this.vm.drop(rollout.id));
      throw error;
    }
  }

  /** Starts the rollout, or gives it its newest reply. */
  private async advance(rollout: Rollout): Promise<Report> {
    rollout.signal.throwIfAborted();
    const reply = rollout.replies.at(-1);
    let step: Step = { kind: 'forgotten' };
    if (reply !== undefined) step = await this.vm.step((vm) => vm.deliver(rollout.id, reply));
    if (step.kind === 'forgotten') step = await this.replay(rollout);
    // A breakage empties the VM, so this second try runs alone: if it fails too, no neighbour is to blame.
    if (step.kind === 'broke') step = await this.replay(rollout);
    if (step.kind === 'ran') return JSON.parse(step.reportJson) as Report;
    return { requests: [], ending: ENDING_AFTER[step.kind === 'broke' ? step.cause : 'trap'] };
  }

  /** Gives the last step only: the host has already seen the requests of the earlier ones. */
  private async replay({ id, job, replies, signal }: Rollout): Promise<Step> {
    signal.throwIfAborted();
    let step = await this.vm.step((vm) => vm.start(id, job));
    for (const reply of replies) {
      if (step.kind !== 'ran') break;
      signal.throwIfAborted();
      step = await this.vm.step((vm) => vm.deliver(id, reply));
    }
    return step;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }
}

/** A rejection waits for its turn like any reply, and is dropped if the run ends first. */
function ask(host: Host, request: Json): Promise<Json> {
  const reply = new Promise<Json>((resolve) => resolve(host(request)));
  reply.catch(() => {});
  return reply;
}
