import type { Amend } from '../core/hands-on/amendment';
import { scratchContext } from '../core/hands-on/solve-alone';
import { opening } from '../core/methods/opening';
import { divide } from '../core/run/division';
import type { RunEvent } from '../core/run/events';
import { feasibleSettings } from '../core/run/feasibility';
import { planOfRun, type RunPlan } from '../core/run/plan';
import { newRunId, type Run } from '../core/run/run';
import { parseSettings, parseWith, withDefaults, type Settings } from '../core/run/settings';
import { isOver, summaryOf, type Summary } from '../core/run/summary';
import { applyEvent, emptyView } from '../core/run/view';
import { addToRun, readHeader, readRun } from '../storage/run-store';
import type { Ceiling } from './ceiling';
import { changesSchema, readChanged } from './changes';
import { LiveRun } from './live-run';
import { lockedRuns, withRunLock } from './run-lock';
import type { Changes, Keys } from './service-api';
import { loadSplits, taskNamed, type Workbench } from './workbench';

const REOPENED = 'The search has more to do. Resume to go on from here.';
const INTERRUPTED = 'The page was closed or reloaded. Resume to go on from here.';

interface Driving {
  live: Promise<LiveRun>;
  ended: Promise<Summary>;
}

/** Starts, resumes and halts the runs of this tab. */
export class Runner {
  readonly #bench: Workbench;
  readonly #driving = new Map<string, Driving>();
  /** Why a run paused here, in case storage was too broken to record it. */
  readonly #lastPauses = new Map<string, string | undefined>();

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  /** The dry run. It refuses whatever `start` would, bad code too, and calls no model. */
  async plan(input: Settings, signal: AbortSignal = new AbortController().signal): Promise<RunPlan> {
    const wanted = withDefaults(parseSettings(input));
    const task = await taskNamed(this.#bench, wanted.task);
    const splits = await loadSplits(this.#bench, task, signal);
    const settings = feasibleSettings(wanted, task, splits);
    const { validation } = divide(splits, settings);
    const { sandbox } = this.#bench;
    const { start } = await opening(scratchContext({ settings, task, validation, sandbox, signal }));
    return planOfRun(settings, task, start);
  }

  async start(
    input: Settings,
    keys: Keys,
    signal: AbortSignal,
    { id = newRunId(), name, ceiling }: { id?: string; name?: string; ceiling?: Ceiling } = {},
  ): Promise<string> {
    const { settings } = await this.plan(input, signal);
    const createdAt = new Date().toISOString();
    const run: Run = {
      id,
      createdAt,
      ...(name && { name }),
      settings,
      status: 'running',
      activeMs: 0,
      finishing: false,
      imported: false,
    };
    await this.#drive(id, keys, async () => ({ run, events: [] }), ceiling);
    return id;
  }

  async resume(id: string, keys: Keys, input: Changes = {}, ceiling?: Ceiling): Promise<void> {
    const changes = parseWith(changesSchema, input);
    const { run, summary } = await readHeader(this.#bench.database, id);
    // With nothing left to do, no model is loaded and no key is needed.
    const done = ['finished', 'stopped'].includes(run.status) && summary.test?.size === run.settings.testSize;
    if (done && changes.testSize === undefined) return;
    const driving = this.#driving.get(id);
    if (!driving) return this.#drive(id, keys, () => readChanged(this.#bench, id, changes), ceiling);
    if (changes.caps ?? changes.testSize)
      throw new Error('This run is still going. Pause it or let it finish first.');
    if (changes.finish) await (await driving.live).finishNow();
  }

  async settled(id: string): Promise<Summary> {
    return (
      this.#driving.get(id)?.ended ?? this.asItStands((await readHeader(this.#bench.database, id)).summary)
    );
  }

  async halt(id: string, status: 'paused' | 'stopped'): Promise<Summary> {
    const driving = this.#driving.get(id);
    if (driving) {
      (await driving.live).halt(status);
      return driving.ended;
    }
    return withRunLock(id, async () => {
      const header = await readHeader(this.#bench.database, id);
      if (header.run.status === 'finished' || header.run.status === 'stopped') return header.summary;
      const ending = { status, reason: `You ${status} it. Resume to go on from here.` };
      const [run, summary] = [
        { ...header.run, ...ending },
        { ...header.summary, ...ending },
      ];
      await addToRun(this.#bench.database, { run, summary, first: 0, events: [], traces: [] });
      this.#bench.tell({ kind: 'run', run, first: 0, events: [] });
      return summary;
    });
  }

  /** Stores what `amend` makes of the run as it stands. A run that was over and now has more to do is set going. */
  async amend(id: string, keys: Keys, amend: Amend): Promise<void> {
    const driving = this.#driving.get(id);
    if (driving && (await (await driving.live).amend(amend))) return;
    await driving?.ended;
    const reopened = await withRunLock(id, async () => {
      const { run: old, events: past } = await readRun(this.#bench.database, id);
      const view = past.reduce(applyEvent, emptyView);
      const { events, changes } = amend(old, view);
      const reopened = isOver(old, view) && events.length > 0;
      const halted = old.status === 'running' && { status: 'paused' as const, reason: INTERRUPTED };
      const run: Run = {
        ...old,
        ...changes,
        ...halted,
        ...(reopened && { status: 'paused', reason: REOPENED }),
      };
      const summary = summaryOf(run, events.reduce(applyEvent, view));
      await addToRun(this.#bench.database, { run, summary, first: past.length, events, traces: [] });
      this.#bench.tell({ kind: 'run', run, first: past.length, events });
      return reopened;
    });
    if (reopened) await this.resume(id, keys);
  }

  /** A run that is stored as running, but that no tab drives, was cut off. */
  async asItStands<T extends Pick<Run, 'id' | 'status' | 'reason'>>(stored: T): Promise<T> {
    const { id, status } = stored;
    if (status !== 'running' || this.#driving.has(id) || (await lockedRuns()).includes(id)) return stored;
    return { ...stored, status: 'paused', reason: this.#lastPauses.get(id) ?? INTERRUPTED };
  }

  /** Resolves once the run is stored as running. It is read under the lock, so no other tab can have moved it on. */
  async #drive(
    id: string,
    keys: Keys,
    read: () => Promise<{ run: Run; events: RunEvent[] }>,
    ceiling?: Ceiling,
  ): Promise<void> {
    let begun: (live: LiveRun) => void;
    const begins = new Promise<LiveRun>((resolve) => (begun = resolve));
    const ended = withRunLock(id, async () => {
      const { run, events } = await read();
      const live = new LiveRun(this.#bench, run, events, ceiling);
      await live.begin();
      begun(live);
      const summary = await live.drive(keys);
      if (summary.status === 'paused') this.#lastPauses.set(id, summary.reason);
      return summary;
    }).finally(() => this.#driving.delete(id));
    const live = Promise.race([begins, ended.then(() => begins)]);
    this.#driving.set(id, { live, ended });
    await live;
  }
}
