import { divide } from '../core/run/division';
import { parseWith } from '../core/run/settings';
import { keepDataset, removeDataset } from '../storage/datasets';
import { exportSet, importSet, listSets, removeSet, type LibrarySet } from '../storage/operator-sets';
import { readHeader } from '../storage/run-store';
import { majorityOf, type AnswerKey } from '../tasks/own/classification';
import { datasetSchema, type Dataset, type DatasetCard } from '../tasks/own/dataset';
import { checkScorer } from '../tasks/own/scorers/code';
import { loadSplits, taskNamed, type Workbench } from './workbench';

const ROWS_TO_CHECK = 5;

/** The part of the search worker's service that keeps the user's own tasks and the operator sets. */
export interface LibraryService {
  /** In order of name. */
  datasets(): Promise<DatasetCard[]>;
  /** Refuses a JavaScript scorer that fails on right answers. */
  keepDataset(dataset: Dataset): Promise<DatasetCard>;
  removeDataset(id: string): Promise<void>;
  /** Null unless the run has been tested on a classification whose data is still here. */
  answerKey(runId: string): Promise<AnswerKey | null>;

  operatorSets(): Promise<LibrarySet[]>;
  exportOperatorSet(id: string): Promise<Blob>;
  importOperatorSet(file: Blob): Promise<LibrarySet>;
  removeOperatorSet(id: string): Promise<void>;
}

export function libraryService(
  ready: () => Promise<{ bench: Workbench; signal: AbortSignal }>,
): LibraryService {
  const database = async () => (await ready()).bench.database;
  return {
    async datasets() {
      return (await (await database()).getAll('datasetCards')).sort((a, b) => a.name.localeCompare(b.name));
    },
    async keepDataset(input) {
      const { bench, signal } = await ready();
      const dataset = parseWith(datasetSchema, input, 'choices');
      if (dataset.scorer === 'code')
        await checkScorer(dataset.code, dataset.validation.slice(0, ROWS_TO_CHECK), {
          sandbox: bench.sandbox,
          signal,
        });
      return keepDataset(bench.database, dataset);
    },
    removeDataset: async (id) => removeDataset(await database(), id),
    async answerKey(runId) {
      const { bench, signal } = await ready();
      const { run, summary } = await readHeader(bench.database, runId);
      const card = await bench.database.get('datasetCards', run.settings.task);
      if (!card?.labels.length || !summary.test) return null;
      const splits = await loadSplits(bench, await taskNamed(bench, card.id), signal);
      const tested = divide(splits, run.settings).test.slice(0, run.settings.testSize);
      return {
        labels: card.labels,
        expected: tested.map(({ answer }) => answer),
        majority: majorityOf(splits.validation.map(({ answer }) => answer)),
      };
    },

    operatorSets: async () => listSets(await database()),
    exportOperatorSet: async (id) => exportSet(await database(), id),
    importOperatorSet: async (file) => importSet(await database(), file),
    removeOperatorSet: async (id) => removeSet(await database(), id),
  };
}
