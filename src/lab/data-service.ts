import type { ScorerName } from '../core/task';
import { fileStore } from '../storage/stores';
import { dataSource, supplyFile } from '../tasks/download';
import { libraryService, type LibraryService } from './library-service';
import { play, type PlayOptions, type Turn } from './play';
import { scoreOutputs } from './score-outputs';
import { loadSplits, showingProgress, taskNamed, type Workbench } from './workbench';

/** Far above any task's file, and small enough to read at once. */
const MAX_DATA_MEGABYTES = 100;

export interface Output {
  split: 'validation' | 'test';
  /** The row of the published split, from 0. */
  index: number;
  output: string;
}

/** The part of the search worker's service that deals with tasks and their data. */
export interface DataService extends LibraryService {
  /** Makes sure that a task's data is on this device. */
  fetchTask(task: string): Promise<void>;
  /** Keeps the user's own copy of one of a task's files. */
  supplyData(file: Blob): Promise<{ task: string; file: string }>;
  /** The same for a task whose data is a folder: every file in it, or an archive of it. */
  supplyFolder(task: string, picked: File[]): Promise<void>;
  play(
    task: 'alfworld' | 'textcraft',
    id: string,
    commands: string[],
    options?: PlayOptions,
  ): Promise<Turn[]>;
  score(task: string, outputs: Output[], scorer?: ScorerName): Promise<number[]>;
}

/** `ready` waits for the database, and gives the signal that ends downloads. */
export function dataService(ready: () => Promise<{ bench: Workbench; signal: AbortSignal }>): DataService {
  return {
    ...libraryService(ready),
    async fetchTask(id) {
      const { bench, signal } = await ready();
      await loadSplits(bench, await taskNamed(bench, id), signal);
    },
    async supplyData(file) {
      if (file.size > MAX_DATA_MEGABYTES * 1e6) {
        throw new Error(
          `This file is over ${MAX_DATA_MEGABYTES} MB, so it is none of a task's files. Choose another.`,
        );
      }
      const { bench } = await ready();
      return supplyFile(fileStore(bench.database), new Uint8Array(await file.arrayBuffer()));
    },
    async supplyFolder(id, picked) {
      const { bench } = await ready();
      await (await taskNamed(bench, id)).folder?.supply(fileStore(bench.database), picked);
    },
    async play(task, id, commands, options) {
      const { bench, signal } = await ready();
      return showingProgress(bench, signal, (loading) =>
        play(dataSource(fileStore(bench.database), loading), { task, id, commands, options }),
      );
    },
    async score(id, outputs, scorer) {
      const { bench, signal } = await ready();
      const task = await taskNamed(bench, id);
      const splits = await loadSplits(bench, task, signal);
      return scoreOutputs(task, splits, { outputs, scorer }, { sandbox: bench.sandbox, signal });
    },
  };
}
