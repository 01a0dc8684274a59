/**
 * Makes a function of one item from `work` on many, for where each trip costs more than what it carries. One batch runs
 * at a time, and what comes meanwhile is the next, so nothing waits for a timer. `work` gives a result for each item,
 * in order; if it rejects, so does every item of that batch.
 */
export function batched<Item, Result>(
  work: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  let next: { items: Item[]; results: Promise<Result[]> } | undefined;

  return async (item) => {
    if (!next) {
      const items: Item[] = [];
      const results = last.then(() => {
        next = undefined;
        return work(items);
      });
      last = results.catch(() => undefined);
      next = { items, results };
    }
    const place = next.items.push(item) - 1;
    return (await next.results)[place] as Result;
  };
}
