import type { Splits, TaskBrief } from '../core/task';
import type { DataFile, DataSource } from './data-source';

export interface TaskEntry extends TaskBrief {
  /** For the set-up card. */
  summary: string;
  /** A problem of this kind that is in neither split. */
  example: string;
  credit: string;
  licence: string;
  downloadBytes: number;
  files: DataFile[];
  sizes: { validation: number; test: number };
  load(source: DataSource): Promise<Splits>;
}
