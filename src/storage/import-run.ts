import { Fault } from '../core/fault';
import { hashOf } from '../core/hash';
import { newRunId, type Run } from '../core/log/run';
import { summaryOf, type Summary } from '../core/summary/summary';
import { cardOf } from '../tasks/own/dataset';
import { keysOf, RUN_PARTS, writing, type Database, type Writing } from './database';
import { announceLibraryChange } from './library-channel';
import { checkRunFile, type Outline } from './run-file/check';
import type { Part } from './run-file/format';
import { partsOf } from './run-file/parts';
import { operatorSetOf } from './run-store';

const BATCH_PARTS = 200;

/** A run that is on its way in. Its parts are stored under `id`, where nothing reads them until the run is listed. */
export interface Claim {
  id: string;
  /** The name of the lock that the importing tab holds. */
  lock: string;
}

/**
 * Checks the whole file, and only then reads it again into storage. Never overwrites: a run whose id is taken comes in
 * under a new one, unless it has been imported already. The caller holds `lock`, by which other tabs can tell that this one is still at work.
 */
export async function importRun(database: Database, file: Blob, lock: string): Promise<Summary> {
  const outline = await checkRunFile(file);
  const twin = await importedTwin(database, outline);
  return twin ?? takeIn(database, file, lock, { ...outline, run: asImported(outline.run) });
}

/** For a file that the page has just written itself, with models that the user chose. */
export async function adoptRun(database: Database, file: Blob, lock: string): Promise<Summary> {
  return takeIn(database, file, lock, await checkRunFile(file));
}

async function takeIn(database: Database, file: Blob, lock: string, outline: Outline): Promise<Summary> {
  const claim = await claimId(database, outline.run.id, lock);
  try {
    await storeLists(database, claim, file);
    return await enlist(database, claim, outline);
  } catch (error) {
    await discardImport(database, claim).catch(() => undefined);
    throw error;
  }
}

/** A run that came from the same file, and has not changed since. */
async function importedTwin(database: Database, outline: Outline): Promise<Summary | undefined> {
  const contentOf = (run: Run, summary: Summary): string =>
    hashOf(
      run.settings,
      run.activeMs,
      Object.entries(summary).filter(([field]) => field !== 'id' && field !== 'name'),
    );
  const run = asImported(outline.run);
  const content = contentOf(run, summaryOf(run, outline.view));
  const headers = await database.getAll('runs');
  return headers.find((other) => other.run.imported && contentOf(other.run, other.summary) === content)
    ?.summary;
}

function asImported(run: Run): Run {
  const halted = { status: 'paused' as const, reason: 'It was exported while running. Resume it to go on.' };
  return { ...run, imported: true, ...(run.status === 'running' && halted) };
}

export async function unfinishedImports(database: Database): Promise<Claim[]> {
  return database.getAll('imports');
}

/** Does nothing if the import has been finished since. */
export async function discardImport(database: Database, { id, lock }: Claim): Promise<void> {
  await writing(database, ['imports', ...RUN_PARTS], async (tx) => {
    if ((await tx.objectStore('imports').get(id))?.lock !== lock) return;
    await tx.objectStore('imports').delete(id);
    for (const part of RUN_PARTS) await tx.objectStore(part).delete(keysOf(id));
  });
}

function claimId(database: Database, wanted: string, lock: string): Promise<Claim> {
  return writing(database, ['runs', 'imports'], async (tx) => {
    const taken =
      (await tx.objectStore('runs').count(wanted)) + (await tx.objectStore('imports').count(wanted));
    const claim = { id: taken > 0 ? newRunId() : wanted, lock };
    await tx.objectStore('imports').add(claim, claim.id);
    return claim;
  });
}

/** A page on plain HTTP has no locks, so there another tab may have taken this import for a dead one. */
async function checkClaim(tx: Writing, { id, lock }: Claim): Promise<void> {
  if ((await tx.objectStore('imports').get(id))?.lock !== lock)
    throw new Fault('Another tab cleared this import while it was going on. Import the file again.');
}

async function storeLists(database: Database, claim: Claim, file: Blob): Promise<void> {
  const { id } = claim;
  const batch: Part[] = [];
  let first = 0;
  const flush = () =>
    writing(database, ['imports', ...RUN_PARTS], async (tx) => {
      await checkClaim(tx, claim);
      const parts = batch.splice(0);
      const events = parts.flatMap(({ member, value }) => (member === 'events' ? value : []));
      if (events.length > 0) await tx.objectStore('events').add(events, [id, first]);
      first += events.length;
      const writes = parts.map(async ({ member, value }) => {
        // The replies serve this run alone, so that a file cannot plant answers in other runs.
        if (member === 'traces' || member === 'calls')
          await tx.objectStore(member).put(value[1], [id, value[0]]);
      });
      await Promise.all(writes);
    });
  for await (const part of partsOf(file)) if (batch.push(part) === BATCH_PARTS) await flush();
  await flush();
}

/** The one write that makes the run, its data and its operators appear. It calls nothing until it is resumed. */
async function enlist(
  database: Database,
  claim: Claim,
  { run: given, dataset, view }: Outline,
): Promise<Summary> {
  const { id } = claim;
  // Under the file's own journal, it would share replies with whichever run the file names.
  const run: Run = { ...given, id, ...(given.journal !== undefined && { journal: id }) };
  const summary = summaryOf(run, view);
  const set = operatorSetOf(run, view.operators ?? []);
  const card = dataset && cardOf(dataset);
  await writing(database, ['imports', 'runs', 'operatorSets', 'datasets', 'datasetCards'], async (tx) => {
    await checkClaim(tx, claim);
    await tx.objectStore('imports').delete(id);
    await tx.objectStore('runs').add({ run, summary }, id);
    if (set && !(await tx.objectStore('operatorSets').count(id)))
      await tx.objectStore('operatorSets').add(set, id);
    if (!card || (await tx.objectStore('datasetCards').count(card.id))) return;
    await tx.objectStore('datasets').put(dataset, card.id);
    await tx.objectStore('datasetCards').put(card, card.id);
  });
  announceLibraryChange();
  return summary;
}
