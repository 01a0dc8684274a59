import { z } from 'zod';
import type { Problem } from '../../core/task';
import { codeProblem } from './code-problem';
import { rowsIn } from './json-lines';

const Row = z.object({
  task_id: z.string(),
  prompt: z.string(),
  entry_point: z.string(),
  canonical_solution: z.string(),
  test: z.string(),
});
const PublicRow = z.object({ problem_id: z.string(), test: z.array(z.string()) });

const DOCSTRING = /^[ \t]+("""|''')[^]*?\1[ \t]*\n/gm;

/** Public tests are found by id, because the names of functions repeat. Five problems have none. */
export function problemsIn(bytes: Uint8Array, { publicTests }: { publicTests: Uint8Array }): Problem[] {
  const examples = new Map(rowsIn(publicTests, PublicRow).map((row) => [row.problem_id, row.test]));
  return rowsIn(bytes, Row).map((row) =>
    codeProblem({
      input: row.prompt,
      reference: row.prompt.replace(DOCSTRING, '') + row.canonical_solution,
      entryPoint: row.entry_point,
      examples: examples.get(row.task_id) ?? [],
      hidden: `${row.test}\ncheck(${row.entry_point})`,
    }),
  );
}
