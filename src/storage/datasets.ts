import { cardOf, type Dataset, type DatasetCard } from '../tasks/own/dataset';
import { announceLibraryChange } from './library-channel';
import { storageFault, type Database } from './database';

const STORES = ['datasets', 'datasetCards'] as const;

/** The same content has the same id, so keeping it again only renames it. */
export async function keepDataset(database: Database, dataset: Dataset): Promise<DatasetCard> {
  const card = cardOf(dataset);
  try {
    const tx = database.transaction(STORES, 'readwrite');
    await Promise.all([
      tx.done,
      tx.objectStore('datasets').put(dataset, card.id),
      tx.objectStore('datasetCards').put(card, card.id),
    ]);
  } catch (error) {
    throw storageFault(error);
  }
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
  const tx = database.transaction(STORES, 'readwrite');
  await Promise.all([tx.done, ...STORES.map((store) => tx.objectStore(store).delete(id))]);
  announceLibraryChange();
}
