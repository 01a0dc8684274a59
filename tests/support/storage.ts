import { openDB } from 'idb';

/** The least search that still has every stage. */
export const TINY = { rounds: 1, validationSize: 4, confirmSize: 0, cases: 2, paths: 1, testSize: 4 };

export type Contents = Record<string, [IDBValidKey, unknown][]>;

/** Every record of a database, by store. Empty stores are left out. */
export async function contentsOf(name: string): Promise<Contents> {
  const database = await openDB(name);
  const contents: Contents = {};
  for (const store of database.objectStoreNames) {
    const [keys, values] = await Promise.all([database.getAllKeys(store), database.getAll(store)]);
    if (keys.length > 0) contents[store] = keys.map((key, i) => [key, values[i]]);
  }
  database.close();
  return contents;
}
