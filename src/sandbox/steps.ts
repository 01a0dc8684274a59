import type { Ending, Json } from '../core/sandbox';

export interface ProgramJob {
  kind: 'program';
  modules: Record<string, string>;
  inputJson: string;
  seed: number;
}

export type Job = ProgramJob | { kind: 'script'; code: string };

/** What a guest did in one step. */
export interface Report {
  requests: Json[];
  ending: Ending<Json> | null;
}

/** Takes every guest down with it. A hang or a trap need not be the fault of the one that was running. */
export type Breakage = 'memory' | 'stack' | 'hang' | 'trap';

export type Step =
  /** A `Report`. It stays text between threads, because cloning fails on deeply nested values. */
  | { kind: 'ran'; reportJson: string }
  | { kind: 'broke'; cause: Breakage }
  /** The guest is gone, to make room or after a breakage: start it again and repeat its replies. */
  | { kind: 'forgotten' };

/** Takes one call at a time. Each step runs one guest until it has no job left. */
export interface Vm {
  /** Fetches and compiles QuickJS, so that no step waits for the network. */
  load(): Promise<void>;
  start(id: number, job: Job): Promise<Step>;
  /** Answers the guest's oldest open request. */
  deliver(id: number, replyJson: string): Promise<Step>;
  drop(id: number): Promise<void>;
}
