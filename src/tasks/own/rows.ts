import { z } from 'zod';
import type { Problem } from '../../core/task';
import { columnsIn, type Layout } from './dataset';
import { inputOf } from './inputs';

/** A problem to solve: its text, or a text for each of its task's columns. */
export type GivenProblem = string | Record<string, string>;

export const givenProblemSchema = z.union([z.string(), z.record(z.string(), z.string())], {
  error: 'must be a text, or an object with a text for each column',
});

/** As the task's own rows were put together. Throws a message for the user. */
export function problemFrom(given: GivenProblem, layout?: Layout): Pick<Problem, 'input' | 'cells'> {
  if (typeof given === 'string') return { input: given };
  if (!layout) throw new Error('This task has no columns. Give each problem as one text.');
  const header = columnsIn(layout);
  const cells = header.map((name) => {
    const cell = Object.entries(given).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
    if (cell === undefined)
      throw new Error(`A problem lacks the column "${name}". Give each of: ${header.join(', ')}.`);
    return cell.trim();
  });
  const placeOf = (name: string): number => header.indexOf(name);
  const columns = {
    ...{
      input: 0,
      answer: null,
      solution: null,
      context: layout.context === undefined ? null : placeOf(layout.context),
    },
    ...{ more: layout.more.map(placeOf), options: layout.options.map(placeOf) },
  };
  return {
    input: inputOf({ number: 1, cells }, header, columns),
    cells: Object.fromEntries(header.map((name, i) => [name, cells[i] ?? ''])),
  };
}
