import { runNameSchema } from '../../../core/log/run';
import { viewOf } from '../../../core/log/view';
import { parseWith } from '../../../core/parse';
import { modelChoiceSchema } from '../../../core/settings/model-choice';
import { defaultConcurrency } from '../../../core/settings/settings';
import { checkModel } from '../../../models/pool/check-model';
import { exportRun } from '../../../storage/export-run';
import { adoptRun } from '../../../storage/import-run';
import { bytesOfRun } from '../../../storage/run-size';
import { lengthOfLog, readBatches, readHeader, readRun } from '../../../storage/run-store';
import type { RunService } from '../../api';
import { planRun } from '../run-planning';
import { consentNeeded, unchosenIn } from '../runs/consent';
import { Housekeeping } from '../runs/housekeeping';
import { Runner } from '../runs/runner';
import { borrowModel, type Workbench } from '../workbench';

export function runService(
  bench: Workbench,
  { runner, house }: { runner: Runner; house: Housekeeping },
  loading: () => AbortSignal,
): Omit<RunService, 'cancelLoading'> {
  const { database } = bench;
  return {
    plan: (settings) => planRun(bench, settings, loading()),
    start: (settings, keys, options) => runner.start(settings, keys, loading(), options),
    redirect: (id, redirection) => runner.redirect(id, redirection),
    async checkConsent(id) {
      if (unchosenIn((await readHeader(database, id)).run).length === 0) return;
      const { run, events } = await readRun(database, id);
      throw consentNeeded(run, viewOf(events));
    },
    resume: (id, keys, changes) => runner.resume(id, keys, changes),
    settled: (id) => runner.settled(id),
    halt: (id, status) => runner.halt(id, status),

    async runs() {
      const headers = await database.getAll('runs');
      const summaries = await Promise.all(headers.map(({ summary }) => runner.asItStands(summary)));
      return summaries.sort((a, b) => b.createdAt.localeCompare(a.createdAt));
    },
    async read(id) {
      const { run, events } = await readRun(database, id);
      return { run: await runner.asItStands(run), events };
    },
    async readHead(id) {
      const { run } = await readHeader(database, id);
      return { run: await runner.asItStands(run), length: await lengthOfLog(database, id) };
    },
    readPage: async (id, first, end) => JSON.stringify(await readBatches(database, id, first, end)),
    trace: (id, key) => database.get('traces', [id, key]),
    async renameRun(id, given) {
      const name = parseWith(runNameSchema, given, 'words') || undefined;
      await runner.amend(id, {}, () => ({ events: [], changes: { name } }));
    },
    bytesOf: (id) => bytesOfRun(database, id),
    async deleteRun(id) {
      await house.remove(id);
      bench.tell({ kind: 'removed', id });
    },
    exportRun: (id) => exportRun(database, id),
    importRun: (file) => house.importRun(file),
    adoptRun: (file) => house.importRun(file, adoptRun),

    async checkModel(given, keys) {
      const signal = loading();
      const choice = parseWith(modelChoiceSchema, given);
      const concurrency = defaultConcurrency(choice);
      const { model, giveBack } = await borrowModel(bench, choice, { keys, concurrency, signal });
      return checkModel(model, signal).finally(giveBack);
    },
  };
}
