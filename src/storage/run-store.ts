import type { RunEvent } from '../core/run/events';
import type { Run } from '../core/run/run';
import type { Summary } from '../core/run/summary';
import type { Trace } from '../core/run/trace';
import type { Reply } from '../core/model';
import { keysOf, storageFault, type Database } from './database';

/** What is added to a run in one transaction. */
export interface Addition {
  run: Run;
  summary: Summary;
  /** How many events the log held before. */
  first: number;
  events: RunEvent[];
  traces: [key: string, trace: Trace][];
  /** Replies from a run file. They serve this run alone, so that a file cannot plant answers in other runs. */
  calls?: [key: string, reply: Reply][];
}

export async function addToRun(
  database: Database,
  { run, summary, first, events, traces, calls = [] }: Addition,
): Promise<void> {
  const { id, createdAt, settings } = run;
  const operators = events.find((event) => event.type === 'extracted')?.operators ?? [];
  const extracted = settings.method === 'a2flow' && !settings.operators && operators.length > 0;
  const set = { runId: id, task: settings.task, extractor: settings.extractor.name, createdAt, operators };
  try {
    const tx = database.transaction(['runs', 'events', 'traces', 'calls', 'operatorSets'], 'readwrite');
    await Promise.all([
      tx.done,
      tx.objectStore('runs').put({ run, summary }, id),
      // add, not put: a second tab writing the same run must fail instead of overwriting it.
      events.length > 0 && tx.objectStore('events').add(events, [id, first]),
      ...traces.map(([key, trace]) => tx.objectStore('traces').put(trace, [id, key])),
      ...calls.map(([key, reply]) => tx.objectStore('calls').put(reply, [id, key])),
      extracted && tx.objectStore('operatorSets').put(set, id),
    ]);
  } catch (error) {
    throw storageFault(error);
  }
}

export async function readHeader(database: Database, id: string): Promise<{ run: Run; summary: Summary }> {
  const header = typeof id === 'string' ? await database.get('runs', id) : undefined;
  if (!header)
    throw new Error(
      `There is no run "${id}" in this browser. Choose one from the list of runs, or import it.`,
    );
  return header;
}

export async function readRun(database: Database, id: string): Promise<{ run: Run; events: RunEvent[] }> {
  const { run } = await readHeader(database, id);
  return { run, events: (await database.getAll('events', keysOf(id))).flat() };
}

const callsIn = (events: readonly RunEvent[]): string[] =>
  events.flatMap((event) => (event.type === 'called' ? event.key : []));

/** Its operator set stays, and so does each reply that another run has used. */
export async function removeRun(database: Database, id: string): Promise<void> {
  const tx = database.transaction(['runs', 'events', 'traces', 'calls'], 'readwrite');
  async function remove(): Promise<void> {
    const events = tx.objectStore('events');
    const unshared = new Set(callsIn((await events.getAll(keysOf(id))).flat()));
    await tx.objectStore('runs').delete(id);
    for (const part of ['events', 'traces', 'calls'] as const) await tx.objectStore(part).delete(keysOf(id));
    for (const other of await tx.objectStore('runs').getAllKeys()) {
      if (unshared.size === 0) break;
      for (const key of callsIn((await events.getAll(keysOf(other))).flat())) unshared.delete(key);
    }
    await Promise.all([...unshared].map((key) => tx.objectStore('calls').delete(['', key])));
  }
  await Promise.all([tx.done, remove()]).catch((error: unknown) => Promise.reject(storageFault(error)));
}
