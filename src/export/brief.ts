import type { TaskBrief } from '../core/task';
import { findTask } from '../tasks/catalogue';
import { ownBrief } from '../tasks/own/brief';
import type { Contents } from './parcel';

export function briefOf({ task }: Contents['settings']): TaskBrief {
  const brief = typeof task === 'string' ? findTask(task) : ownBrief(task);
  if (!brief)
    throw new Error(`There is no task "${String(task)}". Put settings.task back as it was exported.`);
  return brief;
}
