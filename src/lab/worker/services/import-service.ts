import { parseWith } from '../../../core/parse';
import type { Reading, Table } from '../../../files/tables/table';
import { keepDataset, readDatasetRows } from '../../../storage/datasets';
import { datasetSchema } from '../../../tasks/own/dataset';
import { isOwnTask } from '../../../tasks/own/id';
import { checkScorer } from '../../../tasks/own/scorers/code';
import type { ImportService } from '../../api';
import type { Workbench } from '../workbench';

const ROWS_TO_CHECK = 5;

export function importService(bench: Workbench, loading: () => AbortSignal): ImportService {
  let last: { key: string; table: Table } | undefined;

  async function tableOf(
    source: Blob | string,
    { sheet, headerRow }: Reading,
    token?: string,
  ): Promise<Table> {
    const key = JSON.stringify([token, sheet, headerRow]);
    if (last?.key === key) return last.table;
    const table = await (
      await import('../../../files/tables/read-table')
    ).readTable(source, { sheet, headerRow });
    if (token !== undefined) last = { key, table };
    return table;
  }

  return {
    readDataset: async (source) => (await import('../../../tasks/own/importing')).readDataset(source),
    async reviewImport(source, options, token) {
      const { reviewOf } = await import('../../../tasks/own/review');
      const { testTableOf } = await import('../../../tasks/own/importing');
      const table = await tableOf(source, options, token);
      return reviewOf(table, options, await testTableOf(options, table));
    },
    async importDataset(source, options, token) {
      const { datasetFrom } = await import('../../../tasks/own/importing');
      const made = await datasetFrom(source, options, (_, reading) => tableOf(source, reading, token));
      const dataset = parseWith(datasetSchema, made.dataset, 'choices');
      if (dataset.scorer === 'code')
        await checkScorer(dataset.code, dataset.validation.slice(0, ROWS_TO_CHECK), {
          sandbox: bench.sandbox,
          signal: loading(),
        });
      const card = await keepDataset(bench.database, dataset);
      last = undefined;
      return { ...card, warnings: made.warnings };
    },
    async importTest(task, source) {
      if (!isOwnTask(String(task))) throw new Error('Only an imported task can be tested on new rows.');
      const { withNewTest } = await import('../../../tasks/own/new-test');
      const { dataset, warnings } = await withNewTest(await readDatasetRows(bench.database, task), source);
      return { ...(await keepDataset(bench.database, parseWith(datasetSchema, dataset, 'rows'))), warnings };
    },
    readProblems: async (source, reading, layout) =>
      (await import('../../../tasks/own/problems')).readProblems(source, reading, layout),
  };
}
