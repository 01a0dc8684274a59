import { RECORDINGS } from '../../src/ui/learn/lessons/provenance';
import type { Benchmark } from './benchmark';
import { recordRun } from './record-run';

/** Tests one workflow with memory and without, for the lesson on memory. */
export const memoryRecording: Benchmark = async (options) => {
  const { path, control } = RECORDINGS.memory;
  const on = await recordRun(options, {}, path);
  const off = await recordRun(options, { memory: 'off', repliesFrom: on.run.id }, control.path);
  return [`Run ${on.run.id} is in public/${path}, and run ${off.run.id} in public/${control.path}`];
};
