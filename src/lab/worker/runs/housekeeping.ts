import { newRunId } from '../../../core/log/run';
import type { Summary } from '../../../core/summary/summary';
import type { Database } from '../../../storage/database';
import { discardImport, importRun, unfinishedImports } from '../../../storage/import-run';
import { freeReplies, removeRun } from '../../../storage/remove-run';
import { withRunLock } from '../run-lock';
import type { Runner } from './runner';

/** Brings runs into storage and takes them out, and clears what a tab that died left half done. */
export class Housekeeping {
  readonly #database: Database;
  readonly #runner: Runner;
  readonly #cleared: Promise<unknown>;

  constructor(database: Database, runner: Runner) {
    this.#database = database;
    this.#runner = runner;
    // An import whose lock cannot be had is still going on in another tab.
    const discarded = unfinishedImports(database).then((claims) =>
      Promise.allSettled(
        claims.map((claim) => withRunLock(claim.lock, () => discardImport(database, claim))),
      ),
    );
    this.#cleared = Promise.allSettled([discarded, this.freeSpared()]);
  }

  async importRun(file: Blob, takeIn = importRun): Promise<Summary> {
    await this.#cleared;
    const lock = `import/${newRunId()}`;
    return withRunLock(lock, () => takeIn(this.#database, file, lock));
  }

  async remove(id: string): Promise<void> {
    await this.#runner.halt(id, 'stopped').catch(() => undefined);
    await withRunLock(id, async () => removeRun(this.#database, id, await this.#cutOff()));
  }

  /** Frees the replies that a deletion had to leave for the sake of a running run. Never rejects. */
  async freeSpared(): Promise<void> {
    try {
      if (await this.#database.count('spared')) await freeReplies(this.#database, await this.#cutOff());
    } catch {
      // They are still noted, for the next time.
    }
  }

  async #cutOff(): Promise<string[]> {
    const running = (await this.#database.getAll('runs')).filter(({ run }) => run.status === 'running');
    const runs = await Promise.all(running.map(({ run }) => this.#runner.asItStands(run)));
    return runs.filter(({ status }) => status !== 'running').map(({ id }) => id);
  }
}
