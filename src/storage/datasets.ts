import { cardOf, type Dataset, type DatasetCard } from '../tasks/own/dataset';
import { announceLibraryChange } from './library-channel';
import { writing, type Database } from './database';
import { MAX_PART_MEGABYTES, PART_LIMITS } from './run-file/format';

const STORES = ['datasets', 'datasetCards'] as const;

/** The same content has the same id, so keeping it again only renames it. */
export async function keepDataset(database: Database, dataset: Dataset): Promise<DatasetCard> {
  if (JSON.stringify(dataset).length > PART_LIMITS.chars) {
    throw new Error(
      `These rows come to more than the ${MAX_PART_MEGABYTES} MB that a run file can carry. Save a sample and choose that.`,
    );
  }
  const card = cardOf(dataset);
  await writing(database, [...STORES], (tx) =>
    Promise.all([
      tx.objectStore('datasets').put(dataset, card.id),
      tx.objectStore('datasetCards').put(card, card.id),
    ]),
  );
  announceLibraryChange();
  return card;
}

export function missingDataset(id: string): Error {
  return new Error(
    `The imported task "${id}" is not in this browser. Import its file again with the same choices, or a run file that holds it.`,
  );
}

export async function readDatasetRows(database: Database, id: string): Promise<Dataset> {
  const dataset = await database.get('datasets', id);
  if (!dataset) throw missingDataset(id);
  return dataset;
}

/** Its runs stay, and can be read but not continued. */
export async function removeDataset(database: Database, id: string): Promise<void> {
  if (typeof id !== 'string' || !(await database.getKey('datasetCards', id))) throw missingDataset(id);
  await writing(database, [...STORES], (tx) =>
    Promise.all(STORES.map((store) => tx.objectStore(store).delete(id))),
  );
  announceLibraryChange();
}
