import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import type { Problem } from '../../src/core/task';
import { findTask } from '../../src/tasks/catalogue';
import { dataFile, ensureData } from '../support/data-folder';
import { splitsOf } from '../support/problems';

/** A task's splits, or undefined for a test to skip. */
export async function publishedSplits(task: string) {
  const folder = await ensureData(undefined, findTask(task)!.files);
  return folder === undefined ? undefined : splitsOf(task, folder);
}

/** The rows of one of AFlow's own runs, or undefined for a test to skip. */
export function verdictsOn(task: string) {
  const path = dataFile(`verdicts/${task}_aflow_run.csv`);
  if (!path) return undefined;
  return Papa.parse<Record<string, string>>(readFileSync(path, 'utf8'), {
    header: true,
    skipEmptyLines: true,
  }).data;
}

export const problemWith = (parts: Partial<Problem>): Problem => ({
  id: '',
  input: '',
  answer: '',
  solution: '',
  ...parts,
});
