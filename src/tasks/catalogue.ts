import { alfworld, alfworldSeen } from './alfworld/task';
import { drop } from './drop';
import { gsm8k } from './gsm8k';
import { hotpotqa } from './hotpotqa';
import { humaneval } from './humaneval';
import { math } from './math';
import { mbpp } from './mbpp';
import { starter } from './starter';
import type { TaskEntry } from './task-entry';
import { textcraft } from './textcraft/task';

export type { DataFile, DataSource } from './data-source';
export type { TaskEntry } from './task-entry';

/** The page imports this list, so a task imports its parser or generator only inside `load`. */
export const TASKS: readonly TaskEntry[] = [
  gsm8k,
  math,
  hotpotqa,
  drop,
  humaneval,
  mbpp,
  alfworld,
  alfworldSeen,
  textcraft,
  starter,
];

export function findTask(id: string): TaskEntry | undefined {
  return TASKS.find((task) => task.id === id);
}
