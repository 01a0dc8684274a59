import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Settings } from '../../src/core/settings/settings';
import { writeRunFile } from '../../src/storage/run-file';
import { PROJECT_DIR } from '../project/project.js';
import type { Options } from './benchmark';
import { searchWith, type Searched } from './search-with';

/** Runs a search for the lessons, and writes it to `path` under public/. */
export async function recordRun(
  options: Options,
  changes: Partial<Settings>,
  path: string,
): Promise<Searched> {
  if (options.settings?.task !== 'starter')
    throw new Error('A recording holds its rows, so it must be of the starter task.');
  const { view, ...file } = await searchWith(options, changes);
  // The traces hold every reply. The journal adds their log-probabilities, for six times the bytes.
  const zipped = await writeRunFile({ ...file, calls: [] });
  await writeFile(join(PROJECT_DIR, 'public', path), zipped.stream());
  return { ...file, view };
}
