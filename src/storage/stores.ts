import type { Run } from '../core/run/run';
import type { ReplyStore } from '../models/journal';
import type { FileStore } from '../tasks/download';
import { storageFault, type Database } from './database';

function failing(error: unknown): never {
  throw storageFault(error);
}

/** The journal as one run sees it. */
export function replyStore(database: Database, { id, imported }: Run): ReplyStore {
  const get = (owner: string, key: string) => database.get('calls', [owner, key]).catch(failing);
  return {
    get: async (key) => (imported ? await get(id, key) : undefined) ?? get('', key),
    put: async (key, reply) => void (await database.put('calls', reply, ['', key]).catch(failing)),
  };
}

export function fileStore(database: Database): FileStore {
  return {
    get: (sha256) => database.get('files', sha256).catch(failing),
    put: async (sha256, bytes) => void (await database.put('files', bytes, sha256).catch(failing)),
  };
}
