import type { TaskBrief } from '../../core/task';
import type { DatasetCard } from './dataset';

export const OWN_PREFIX = 'own-';

export function isOwnTask(id: string): boolean {
  return id.startsWith(OWN_PREFIX);
}

/** Undefined for a task of the catalogue. */
export function cardOfTask(task: TaskBrief & { own?: DatasetCard }): DatasetCard | undefined {
  return task.own;
}
