import { hashOf } from '../../core/hash';
import type { Problem } from '../../core/task';
import type { TaskEntry } from '../task-entry';
import { ownBrief } from './brief';
import type { Dataset, DatasetCard, Example } from './dataset';

export interface OwnTask extends TaskEntry {
  own: DatasetCard;
}

function problemOf(example: Example): Problem {
  return { ...example, id: hashOf(example.input, example.answer) };
}

export function ownTask(own: DatasetCard, readRows: () => Promise<Dataset>): OwnTask {
  return {
    ...ownBrief(own),
    own,
    summary: own.description,
    example: own.example,
    credit: '',
    licence: 'Yours',
    downloadBytes: 0,
    files: [],
    sizes: own.sizes,
    async load() {
      const { validation, test } = await readRows();
      return { validation: validation.map(problemOf), test: test.map(problemOf) };
    },
  };
}
