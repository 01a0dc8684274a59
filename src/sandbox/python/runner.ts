import { z } from 'zod';
import { Fault, messageOf } from '../../core/fault';
import type { Ending, Json, Sandbox } from '../../core/sandbox';
import { PYTHON_LIMITS } from '../limits';
import { untilAborted } from '../../threads/until-aborted';
import { OVERDUE, watch } from '../watchdog';
import type { PythonThread } from './protocol';

const endingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('returned'), value: z.json() }),
  z.object({ kind: z.literal('crashed'), message: z.string() }),
  z.object({ kind: z.literal('over-limit'), limit: z.enum(['time', 'memory']) }),
]);

/** Runs one program at a time in a thread that starts on first use, and again whenever a run has spoilt it. */
export class PythonRunner implements Pick<Sandbox, 'runPython'> {
  private thread?: PythonThread;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly spawn: () => PythonThread,
    private readonly watchdogMs: number = PYTHON_LIMITS.watchdogMs,
  ) {}

  runPython(source: string, input: Json, signal: AbortSignal): Promise<Ending<Json>> {
    const ending = this.queue.then(() => this.runAlone(source, JSON.stringify(input), signal));
    this.queue = ending.catch(() => {});
    return untilAborted(ending, signal);
  }

  private async runAlone(source: string, inputJson: string, signal: AbortSignal): Promise<Ending<Json>> {
    signal.throwIfAborted();
    const { python } = this.thread ?? (await this.startThread());
    try {
      const run = await watch(python.run(source, inputJson), this.watchdogMs);
      if (run === OVERDUE || run.spoilt) this.terminate();
      return run === OVERDUE
        ? { kind: 'over-limit', limit: 'time' }
        : endingSchema.parse(JSON.parse(run.endingJson));
    } catch {
      this.terminate();
      return { kind: 'crashed', message: 'The program ended the Python interpreter.' };
    }
  }

  private async startThread(): Promise<PythonThread> {
    try {
      const thread = (this.thread = this.spawn());
      const loaded = await watch(thread.python.load(), PYTHON_LIMITS.startUpMs);
      if (loaded === OVERDUE) throw new Error('it took too long');
      return thread;
    } catch (error) {
      this.terminate();
      throw new Fault(
        `Python could not be loaded (${messageOf(error)}). Check your connection, reload the page and resume.`,
      );
    }
  }

  private terminate(): void {
    this.thread?.terminate();
    this.thread = undefined;
  }
}
