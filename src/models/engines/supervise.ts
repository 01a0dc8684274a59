import { Fault, isFault, messageOf } from '../../core/fault';
import type { ModelRequest, Reply } from '../../core/model';
import { untilAborted } from '../../threads/until-aborted';
import type { OpenModel, Opening } from '../open-model';
import { Admission } from './admission';
import type { Generated } from './engine';
import { EngineWorker, mostTokensOf, type Thread } from './engine-worker';
import { overflowReply } from './reply';

/** How to start one model's worker, as often as needed. */
export interface EnginePlan {
  id: string;
  name: string;
  spawn(): Thread;
  /** Goes to the worker's `LoadEngine`. */
  setup: unknown;
}

type Attempt = Generated | null | { failure: unknown };

const MAX_RESTARTS_PER_CALL = 2;

/** A model that outlives its workers: calls queue for a slot, and run again if their worker fails. */
export async function superviseEngine(plan: EnginePlan, opening: Opening): Promise<OpenModel> {
  opening.signal.throwIfAborted();
  let worker = new EngineWorker(plan.spawn());
  const facts = await worker.load(plan.setup, opening).catch((error: unknown) => {
    opening.signal.throwIfAborted();
    throw isFault(error) ? error : loadFault(plan.name, error);
  });
  const admission = new Admission(facts.slots, facts.contextTokens);
  const closing = new AbortController();
  /** Aborted to fail all open calls together, then renewed so that a resumed run can try again. */
  let openCalls = new AbortController();
  let replacing: Promise<void> | undefined;

  async function replaceWorker(): Promise<void> {
    // Waiting keeps two copies of the model from being in memory at once.
    await worker.ended;
    closing.signal.throwIfAborted();
    worker = new EngineWorker(plan.spawn());
    await worker.load(plan.setup, { signal: closing.signal, onProgress: () => {} });
  }

  async function attempt(request: ModelRequest, signal: AbortSignal): Promise<Attempt> {
    try {
      if (!worker.takesCalls) replacing ??= replaceWorker().finally(() => (replacing = undefined));
      if (replacing) await replacing;
      return await worker.generate(request, signal);
    } catch (failure) {
      return { failure };
    }
  }

  async function run(request: ModelRequest, signal: AbortSignal): Promise<Reply> {
    let entering = admission.enter(mostTokensOf(request), signal);
    for (let alone = false, failures = 0; ; alone = true) {
      const leave = await entering;
      try {
        const result = await attempt(request, signal);
        signal.throwIfAborted();
        if (result === 'crowded') {
          if (alone) return overflowReply(request);
        } else if (result && 'text' in result) {
          return result;
        } else if (++failures > MAX_RESTARTS_PER_CALL) {
          throw failOpenCalls(runFault(plan.name, result?.failure));
        }
        // Queued before leaving, or a broken engine would be restarted for every waiting call in turn.
        entering = admission.enterAlone(signal);
      } finally {
        leave();
      }
    }
  }

  function failOpenCalls(fault: Fault): Fault {
    openCalls.abort(fault);
    openCalls = new AbortController();
    return fault;
  }

  return {
    id: plan.id,
    runsOn: facts.runsOn,
    contextTokens: facts.contextTokens,
    complete(request, callerSignal) {
      const signal = AbortSignal.any([callerSignal, openCalls.signal, closing.signal]);
      // The caller hears of an abort at once, while `run` keeps the slot until the engine has stopped.
      return untilAborted(run(request, signal), signal);
    },
    async close() {
      closing.abort(new Fault(`${plan.name} was unloaded. Resume the run to load it again.`));
      worker.end(closing.signal.reason);
    },
  };
}

function loadFault(name: string, cause: unknown): Fault {
  return new Fault(
    `${name} could not be loaded (${messageOf(cause)}). ` +
      'Check the connection and reload the page. If it happens again, choose a smaller model.',
  );
}

function runFault(name: string, cause: unknown): Fault {
  if (isFault(cause)) return cause;
  return new Fault(
    `${name} keeps failing, even after a restart (${messageOf(cause)}). The usual reason is too little memory. ` +
      'Close other tabs and resume, or choose a smaller model.',
  );
}
