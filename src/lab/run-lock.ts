const PREFIX = 'a2flow-lab/run/';
/** After a reload, the old page's lock takes a moment to go. */
const PATIENCE_MS = 3000;

// A page on plain HTTP has no Web Locks. There, the database's refusal to overwrite an event is the only guard.
const locks = (): LockManager | undefined => globalThis.navigator?.locks;

/** Does `work` as the only tab that is driving this run, or this experiment. */
export async function withRunLock<T>(id: string, work: () => Promise<T>, what = 'run'): Promise<T> {
  const manager = locks();
  if (!manager) return work();
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return manager.request(PREFIX + id, { signal }, work).catch((error: unknown) => {
    if (error !== signal.reason) throw error;
    throw new Error(`This ${what} is going on in another tab. Pause it there first.`);
  });
}

/** The runs that some tab is driving. */
export async function lockedRuns(): Promise<string[]> {
  const { held = [] } = (await locks()?.query()) ?? {};
  return held.flatMap(({ name }) => (name?.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));
}
