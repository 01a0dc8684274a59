import { Fault } from '../core/fault';
import { solveAlone } from '../core/hands-on/solve-alone';
import { startingWorkflow } from '../core/methods/baselines';
import { runsInBrowser, type ModelChoice } from '../core/run/model-choice';
import { parseSettings, withDefaults } from '../core/run/settings';
import { isWhollyStored } from '../models/engines/stored-models';
import { bytesOf } from '../offline/site-cache';
import { fileStore } from '../storage/stores';
import { TASKS } from '../tasks/catalogue';
import type { DataSource, FileStore } from '../tasks/data-source';
import { filesOf } from '../tasks/task-files';
import { maxCopyBytes, recognise } from '../tasks/verify';
import type { Keys } from './service-api';
import { borrowModel, taskNamed, type Workbench } from './workbench';

export interface StoredData {
  task: string;
  name: string;
  bytes: number;
  keptBytes: number;
}

export interface Rehearsal {
  runsOn: string;
  /** Null when the model gave none. */
  answer: string | null;
  /** From 0 to 1. Null for a game, whose answer says whether it was won. */
  score: number | null;
}

/** The part of the search worker's service that is about working without a network. */
export interface OfflineService {
  /** One entry for each task that has files. */
  storedData(): Promise<StoredData[]>;
  forgetData(task: string): Promise<void>;
  /** Keeps a task's files from a pack, given by their paths in it. */
  installData(task: string, files: ReadonlyMap<string, Blob>): Promise<void>;
  /** Frees every model that no run is using. */
  unloadModels(): Promise<void>;
  /** Loads the data and the model from this device alone, and solves one validation problem. Stores nothing. */
  rehearse(task: string, model: ModelChoice, keys: Keys): Promise<Rehearsal>;
}

function storeAlone(store: FileStore): DataSource {
  return {
    read: (name, files) =>
      Promise.all(
        files.map(async (file) => {
          const bytes = await store.get(file.sha256);
          if (bytes && recognise(bytes, [file])) return bytes;
          throw new Fault(`The data of ${name} is not all on this device. Fetch it, then check again.`);
        }),
      ),
  };
}

/** `ready` waits for the database, and gives the signal that ends loading. */
export function offlineService(
  ready: () => Promise<{ bench: Workbench; signal: AbortSignal }>,
): OfflineService {
  return {
    async storedData() {
      const { bench } = await ready();
      const kept = new Set(await bench.database.getAllKeys('files'));
      const entries = TASKS.map(async (task) => {
        const files = await filesOf(task);
        const keptBytes = bytesOf(files.filter(({ sha256 }) => kept.has(sha256)));
        return { task: task.id, name: task.name, bytes: bytesOf(files), keptBytes };
      });
      return (await Promise.all(entries)).filter(({ bytes }) => bytes > 0);
    },
    async forgetData(id) {
      const { bench } = await ready();
      const files = await filesOf(await taskNamed(bench, id));
      await Promise.all(files.map(({ sha256 }) => bench.database.delete('files', sha256)));
    },
    async installData(id, given) {
      const { bench, signal } = await ready();
      const store = fileStore(bench.database);
      for (const file of await filesOf(await taskNamed(bench, id))) {
        signal.throwIfAborted();
        const bytes = await given.get(`data/${file.file}`)?.slice(0, maxCopyBytes(file)).arrayBuffer();
        const copy = bytes && recognise(new Uint8Array(bytes), [file]);
        if (!copy) {
          throw new Fault(`data/${file.file} is ${bytes ? 'damaged' : 'missing'}. Copy the pack again.`);
        }
        await store.put(file.sha256, copy.bytes);
      }
    },
    unloadModels: async () => (await ready()).bench.models.closeIdle(),
    async rehearse(id, choice, keys) {
      const { bench, signal } = await ready();
      const { sandbox, models } = bench;
      const settings = withDefaults(parseSettings({ task: id, model: choice }));
      const task = await taskNamed(bench, id);
      const [problem] = (await task.load(storeAlone(fileStore(bench.database)))).validation;
      if (!problem) throw new Error(`${task.name} has no problem to solve. Choose another task.`);

      // A model that is still in memory would prove nothing about what is stored.
      await models.closeIdle();
      if (runsInBrowser(choice) && !(await isWhollyStored(choice, bench.pageUrl))) {
        throw new Fault(`${choice.name} is not all on this device. Fetch it, then check again.`);
      }
      const { concurrency } = settings;
      const { model, giveBack } = await borrowModel(bench, settings.model, { keys, concurrency, signal });
      try {
        const validation = { cases: [], examples: [], search: [problem], confirm: [] };
        const surroundings = { settings, task, validation, sandbox, signal };
        const { answer, output } = await solveAlone(surroundings, model, startingWorkflow(task), problem);
        const score = problem.environment
          ? null
          : await task.scorers[settings.scorer].score(output, problem, { sandbox, signal });
        return { runsOn: model.runsOn, answer, score };
      } finally {
        giveBack();
      }
    },
  };
}
