import PQueue from 'p-queue';
import { Fault, isFault, messageOf } from '../core/fault';
import type { Amend } from '../core/hands-on/amendment';
import { runMethod } from '../core/methods/run-method';
import type { Model } from '../core/model';
import { capReached } from '../core/run/caps';
import type { RunContext } from '../core/run/context';
import { divide } from '../core/run/division';
import type { RunEvent } from '../core/run/events';
import type { Run } from '../core/run/run';
import { modelFor, ROLES, type Role } from '../core/run/settings';
import type { Summary } from '../core/run/summary';
import type { RunView } from '../core/run/view';
import type { Problem } from '../core/task';
import { openJournal } from '../models/journal';
import { replyStore } from '../storage/stores';
import { underCeiling, type Ceiling } from './ceiling';
import { RunClock } from './run-clock';
import { RunWriter } from './run-writer';
import type { Keys } from './service-api';
import { borrowModel, loadSplits, taskNamed, type Workbench } from './workbench';

type Ending = Pick<Run, 'status' | 'reason'>;

/** More rollouts than slots, so that one is ready whenever a slot comes free. */
const ROLLOUTS_PER_SLOT = 2;
const EDIT_SCORED =
  'Your edit has been scored, and you can stop here. Resume to test the winner, which costs more.';

/** A search in which nothing could be tried must not look like one that found nothing better. */
function endingOf(view: RunView): Ending {
  const edited = view.rounds.some(({ round, proposal, title }) => round > 0 && proposal && !title);
  if (view.searchEnded !== 'no-usable-edit' || edited) return { status: 'finished' };
  const tested = view.rounds[1]?.title ? 'the best baseline' : 'the starting workflow';
  return {
    status: 'stopped',
    reason: `The optimizer gave no usable edit, so only ${tested} was tested. The last refusal was: ${view.rounds.at(-1)?.refusals.at(-1)} Try a stronger optimizer or another proposer.`,
  };
}

/** One stretch of a run in this tab, from Start or Resume until it finishes or is halted. */
export class LiveRun {
  readonly #bench: Workbench;
  readonly #writer: RunWriter;
  readonly #ceiling: Ceiling;
  readonly #clock: RunClock;
  readonly #stopper = new AbortController();
  #finisher = new AbortController();
  #restarter = new AbortController();
  #over = false;
  #haltedAs: Ending | null = null;

  constructor(bench: Workbench, run: Run, past: readonly RunEvent[], ceiling: Ceiling = {}) {
    this.#bench = bench;
    this.#ceiling = ceiling;
    this.#clock = new RunClock(run.activeMs);
    this.#writer = new RunWriter(bench, run, past, this.#clock, (event) => {
      // The test costs several times what one edit of a recording did, so it waits to be asked for.
      if (event.type !== 'evaluated' || event.candidate - 1 !== run.continues?.after) return;
      this.#haltedAs = { status: 'paused', reason: EDIT_SCORED };
      this.#stopper.abort();
    });
    if (run.finishing) this.#finisher.abort();
  }

  /** Stores that the run is running. */
  async begin(): Promise<void> {
    await this.#writer.update({ status: 'running', reason: undefined });
    this.#writer.broken.throwIfAborted();
  }

  /** Never rejects: whatever goes wrong becomes the run's status. */
  async drive(keys: Keys): Promise<Summary> {
    const ending = await this.#work(keys).then(
      () => endingOf(this.#writer.log.view),
      (error: unknown) => this.#haltedAs ?? endingAfter(error),
    );
    this.#stopper.abort();
    return this.#writer.close(ending);
  }

  halt(status: 'paused' | 'stopped'): void {
    this.#haltedAs = { status, reason: `You ${status} it. Resume to go on from here.` };
    this.#stopper.abort();
  }

  async finishNow(): Promise<void> {
    this.#finisher.abort();
    await this.#writer.update({ finishing: true });
  }

  /** False when it comes too late. The search then starts again from its log, just as it would after a pause. */
  async amend(amend: Amend): Promise<boolean> {
    const writer = this.#writer;
    if (this.#over || this.#stopper.signal.aborted) return false;
    const { events, changes } = amend(writer.run, writer.log.view);
    if (changes.settings) {
      this.#restarter.abort();
      this.#finisher = new AbortController();
    }
    for (const event of events) writer.log.add(event);
    await writer.update(changes);
    writer.broken.throwIfAborted();
    return true;
  }

  async #work(keys: Keys): Promise<void> {
    const bench = this.#bench;
    const writer = this.#writer;
    const { run } = writer;
    const { settings } = run;
    const signal = AbortSignal.any([this.#stopper.signal, writer.broken]);
    const cleanUps: (() => void)[] = [];
    try {
      const task = await taskNamed(bench, settings.task);
      const { validation, test } = divide(await loadSplits(bench, task, signal), settings);
      const models = {} as Record<Role, Model>;
      for (const role of ROLES) {
        const loan = await borrowModel(bench, modelFor(settings, role), {
          keys,
          concurrency: settings.concurrency,
          signal,
        });
        cleanUps.push(loan.giveBack);
        models[role] = loan.model;
      }
      this.#startClock(run);

      await this.#search({ task, validation, signal }, models, test);
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    } finally {
      this.#over = true;
      this.#clock.stop();
      for (const cleanUp of cleanUps) cleanUp();
    }
  }

  async #search(
    given: Pick<RunContext, 'task' | 'validation' | 'signal'>,
    models: Record<Role, Model>,
    test: readonly Problem[],
  ): Promise<void> {
    const writer = this.#writer;
    const { database, sandbox } = this.#bench;
    do {
      const { signal: restart } = (this.#restarter = new AbortController());
      const { log, run } = writer;
      const { settings } = run;
      const rollouts = new PQueue({ concurrency: ROLLOUTS_PER_SLOT * settings.concurrency });
      const context: RunContext = {
        ...given,
        settings,
        log,
        sandbox,
        signal: AbortSignal.any([given.signal, restart]),
        journal: openJournal(models, replyStore(database, run), log, underCeiling(settings, this.#ceiling)),
        inTurn: (rollout) => rollouts.add(rollout),
        activeMs: () => this.#clock.read(),
      };
      await runMethod(context, test, this.#finisher.signal).catch((error: unknown) => {
        if (!restart.aborted || given.signal.aborted) throw error;
      });
    } while (this.#restarter.signal.aborted);
    this.#over = true;
  }

  #startClock({ settings }: Run): void {
    const { minutes = Infinity } = underCeiling(settings, this.#ceiling).caps;
    this.#clock.start(minutes * 60_000, () =>
      this.#stopper.abort(new Fault(capReached(`${minutes} minutes`))),
    );
  }
}

function endingAfter(error: unknown): Ending {
  if (isFault(error)) return { status: 'paused', reason: error.message };
  console.error(error);
  return {
    status: 'failed',
    reason: `The lab hit an error of its own (${messageOf(error)}). Everything so far is stored: resume, or export the run and report it.`,
  };
}
