import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Splits } from '../../src/core/task';
import { findTask } from '../../src/tasks/catalogue';

/** A task's splits, read from `dataFolder` if it has files. */
export function splitsOf(task: string, dataFolder = ''): Promise<Splits> {
  return findTask(task)!.load({
    read: (_, files) => Promise.all(files.map(({ file }) => readFile(join(dataFolder, file)))),
  });
}

export const allOf = ({ validation, test }: Splits) => [...validation, ...test];
