import { checkRunFile } from './run-file/check';
import type { ValueOf } from './run-file/format';
import type { RunContent } from './run-file/write';

export { writeRunFile } from './run-file/write';

export interface RunFile extends RunContent {
  events: ValueOf<'events'>[];
  traces: ValueOf<'traces'>[];
  calls: ValueOf<'calls'>[];
}

/** The whole of a file, gzipped or plain, in memory: for a short run. Rejects with a message for the user. */
export async function readRunFile(file: Blob): Promise<RunFile> {
  const lists: Omit<RunFile, 'run' | 'dataset'> = { events: [], traces: [], calls: [] };
  const { run, dataset } = await checkRunFile(file, (part) => {
    if (part.member === 'events') lists.events.push(part.value);
    if (part.member === 'traces') lists.traces.push(part.value);
    if (part.member === 'calls') lists.calls.push(part.value);
  });
  return { run, ...(dataset && { dataset }), ...lists };
}
