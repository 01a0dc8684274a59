import { gsm8k } from './gsm8k';
import { starter } from './starter';
import type { TaskEntry } from './task-entry';

export type { DataFile, DataSource } from './data-source';
export type { TaskEntry } from './task-entry';

/** The page imports this list, so a task imports its parser or generator only inside `load`. */
export const TASKS: readonly TaskEntry[] = [gsm8k, starter];

export function findTask(id: string): TaskEntry | undefined {
  return TASKS.find((task) => task.id === id);
}
