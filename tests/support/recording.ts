import { readFile } from 'node:fs/promises';
import { RECORDINGS } from '../../src/ui/learn/lessons/provenance';
import { readRecording } from '../../src/ui/learn/lessons/recording';

export async function recordingFor(provenance) {
  return readRecording(provenance, async (path) => new Blob([await readFile(`public/${path}`)]));
}

/** A `guided` search, as version 0.1 wrote it. Nothing replays it against today's prompts. */
export async function guidedRun() {
  return (await recordingFor(RECORDINGS.luck)).file;
}
