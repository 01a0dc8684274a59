import { readFile } from 'node:fs/promises';
import { readRunFile } from '../../src/storage/run-file';
import { RECORDINGS } from '../../src/ui/learn/lessons/provenance';
import { recordingOf } from '../../src/ui/learn/lessons/recording';

export async function recordingFor(provenance) {
  return recordingOf(await readRunFile(new Blob([await readFile(`public/${provenance.path}`)])), provenance);
}

/** A `guided` search, as version 0.1 wrote it. Nothing replays it against today's prompts. */
export async function guidedRun() {
  return (await recordingFor(RECORDINGS.luck)).file;
}
