import type { QuickJSWASMModule } from 'quickjs-emscripten-core';
import { Guest, type GuestStep } from './guest';
import { Heap } from './heap';
import { LIMITS } from './limits';
import type { Breakage, Job, Step, Vm } from './steps';

/** Holds the guests in one WASM instance, and starts a new instance when that one breaks. */
export class QuickJsVm implements Vm {
  private heap?: Heap;
  private instance?: QuickJSWASMModule;
  /** The one that has waited longest comes first. */
  private readonly guests = new Map<number, Guest>();

  constructor(private readonly compile: () => Promise<WebAssembly.Module>) {}

  async load(): Promise<void> {
    await this.liveInstance();
  }

  async start(id: number, job: Job): Promise<Step> {
    const [oldest] = this.guests.keys();
    if (oldest !== undefined && this.guests.size >= LIMITS.guests) this.dispose(oldest);
    const instance = await this.liveInstance();
    return this.guarded(id, () => {
      const guest = new Guest(instance, job, () => this.heap?.exhausted ?? false);
      this.guests.set(id, guest);
      return guest.start();
    });
  }

  async deliver(id: number, replyJson: string): Promise<Step> {
    const guest = this.guests.get(id);
    if (!guest) return { kind: 'forgotten' };
    this.guests.delete(id);
    this.guests.set(id, guest);
    return this.guarded(id, () => guest.deliver(replyJson));
  }

  async drop(id: number): Promise<void> {
    this.dispose(id);
  }

  private async liveInstance(): Promise<QuickJSWASMModule> {
    this.heap ??= new Heap(await this.compile());
    return (this.instance ??= await this.heap.newInstance());
  }

  private guarded(id: number, step: () => GuestStep): Step {
    try {
      const { reportJson, ended } = step();
      if (this.heap?.exhausted) return this.broke('memory');
      if (ended) this.dispose(id);
      return { kind: 'ran', reportJson };
    } catch (error) {
      if (this.heap?.exhausted) return this.broke('memory');
      // Browsers agree on no class for a stack overflow.
      return this.broke(/call stack|recursion/i.test(String(error)) ? 'stack' : 'trap');
    }
  }

  private dispose(id: number): void {
    try {
      this.guests.get(id)?.dispose();
      this.guests.delete(id);
    } catch {
      // QuickJS aborts when it finds that it has leaked an object. What the guest reported still stands.
      this.abandonInstance();
    }
  }

  private broke(cause: Breakage): Step {
    this.abandonInstance();
    return { kind: 'broke', cause };
  }

  private abandonInstance(): void {
    this.instance = undefined;
    this.guests.clear();
  }
}
