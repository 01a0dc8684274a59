import type { Reply } from '../core/model';
import type { Trace } from '../core/run/trace';
import { newRunId, type Run } from '../core/run/run';
import { summaryOf, type Summary } from '../core/run/summary';
import { applyEvent, emptyView } from '../core/run/view';
import { keysOf, type Database } from './database';
import { keepDataset } from './datasets';
import { readRunFile, writeRunFile } from './run-file';
import { addToRun, readRun } from './run-store';
import { replyStore } from './stores';

/** Everything needed to read the run, and to resume it elsewhere without repeating a call. */
export async function exportRun(database: Database, id: string): Promise<Blob> {
  const { run, events } = await readRun(database, id);
  const { store } = database.transaction('traces');
  const [keys, values] = await Promise.all([store.getAllKeys(keysOf(id)), store.getAll(keysOf(id))]);
  const traces = keys.map(([, key], i): [string, Trace] => [key, values[i] as Trace]);
  const replies = replyStore(database, run);
  const calls = await Promise.all(
    events
      .filter((event) => event.type === 'called')
      .map(async ({ key }): Promise<[string, Reply][]> => {
        const reply = await replies.get(key);
        return reply ? [[key, reply]] : [];
      }),
  );
  const dataset = await database.get('datasets', run.settings.task);
  return writeRunFile({ run, dataset, events, traces, calls: calls.flat() });
}

/** Never overwrites: a run whose id is taken comes in under a new one. It calls nothing until it is resumed. */
export async function importRun(database: Database, file: Blob): Promise<Summary> {
  const { run: given, dataset, events, traces, calls } = await readRunFile(file);
  const taken = (await database.getKey('runs', given.id)) !== undefined;
  const run: Run = {
    ...given,
    id: taken ? newRunId() : given.id,
    imported: true,
    ...(given.status === 'running' && {
      status: 'paused',
      reason: 'It was exported while running. Resume it to go on.',
    }),
  };
  const summary = summaryOf(run, events.reduce(applyEvent, emptyView));
  if (dataset && !(await database.getKey('datasetCards', run.settings.task)))
    await keepDataset(database, dataset);
  await addToRun(database, { run, summary, first: 0, events, traces, calls });
  return summary;
}
