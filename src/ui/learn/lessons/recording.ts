import { keyOf } from '../../../core/log/event-key';
import type { Rollout } from '../../../core/log/events';
import type { Run } from '../../../core/log/run';
import type { Trace } from '../../../core/log/trace';
import type { RunView } from '../../../core/log/view';
import { resultOf, type Result } from '../../../core/results/result';
import { readRunFile, type RunFile } from '../../../storage/run-file';
import { History } from '../../run/story/history';
import type { Provenance } from './provenance';

/** A run file that is held in memory, and so is never among the user's runs. */
export interface Recording {
  provenance: Provenance;
  file: RunFile;
  run: Run;
  history: History;
  view: RunView;
  traces: ReadonlyMap<string, Trace>;
  control?: Recording;
}

export function recordingOf(file: RunFile, provenance: Provenance): Recording {
  const history = new History();
  history.add(0, file.events);
  return { provenance, file, run: file.run, history, view: history.view, traces: new Map(file.traces) };
}

/** With its control, if it has one. */
export async function readRecording(
  provenance: Provenance,
  read: (path: string) => Promise<Blob>,
): Promise<Recording> {
  const { control, ...shared } = provenance;
  const [file, other] = await Promise.all([
    read(provenance.path).then(readRunFile),
    control && readRecording({ ...shared, ...control }, read),
  ]);
  return { ...recordingOf(file, provenance), control: other };
}

const fetched = new Map<Provenance, Promise<Recording>>();

/** Fetches it once. A host may unzip the file on the way, which `readRunFile` allows for. */
export function loadRecording(provenance: Provenance): Promise<Recording> {
  const loading =
    fetched.get(provenance) ??
    readRecording(provenance, async (path) => (await fetch(path)).blob()).catch((cause: unknown) => {
      fetched.delete(provenance);
      throw new Error('The recorded run could not be loaded. Check your connection, then try again.', {
        cause,
      });
    });
  fetched.set(provenance, loading);
  return loading;
}

/** A lesson says nothing that the recording does not show, so one that lacks its subject cannot be given. */
export function needed<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined)
    throw new Error(`The recorded run has no ${what}, which this lesson is about. Go on to the next lesson.`);
  return value;
}

export function testOf({ view }: Recording): Result & Required<Pick<Result, 'cot' | 'vote'>> {
  const result = needed(resultOf(view), 'test result');
  return { ...result, cot: needed(result.cot, 'control'), vote: needed(result.vote, 'control') };
}

export function traceOf({ traces }: Recording, rollout: Rollout): Required<Trace> {
  const trace = traces.get(keyOf(rollout));
  return { steps: trace?.steps ?? [], rollout: needed(trace?.rollout, 'trace of a problem') };
}
