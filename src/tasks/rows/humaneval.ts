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

/** By position: published public tests that do not parse, or that the reference solution fails. */
const WRONG_EXAMPLES: Record<string, number[]> = {
  'HumanEval/33': [1],
  'HumanEval/41': [0, 1, 2, 3],
  'HumanEval/47': [1],
  'HumanEval/53': [0, 1],
  'HumanEval/116': [0, 1, 2],
  'HumanEval/148': [1],
};

/** Public tests are found by id, because the names of functions repeat. */
export function problemsIn(bytes: Uint8Array, { publicTests }: { publicTests: Uint8Array }): Problem[] {
  const examples = new Map(rowsIn(publicTests, PublicRow).map((row) => [row.problem_id, row.test]));
  return rowsIn(bytes, Row).map((row) =>
    codeProblem({
      input: row.prompt,
      reference: row.prompt.replace(DOCSTRING, '') + row.canonical_solution,
      entryPoint: row.entry_point,
      examples: (examples.get(row.task_id) ?? []).filter((_, i) => !WRONG_EXAMPLES[row.task_id]?.includes(i)),
      hidden: `${row.test}\ncheck(${row.entry_point})`,
    }),
  );
}
