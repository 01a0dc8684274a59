import { z } from 'zod';
import type { Problem } from '../../core/task';
import { codeProblem } from './code-problem';
import { rowsIn } from './json-lines';

const Row = z.object({
  prompt: z.string(),
  code: z.string(),
  entry_point: z.string(),
  test_imports: z.array(z.string()),
  test: z.string(),
});
const PublicRow = z.object({ test: z.array(z.string()) });

/** The public tests have no ids: they are those of the test split, then those of the validation split. */
export function problemsIn(bytes: Uint8Array, file: { publicTests: Uint8Array; isTest: boolean }): Problem[] {
  const rows = rowsIn(bytes, Row);
  const examples = rowsIn(file.publicTests, PublicRow).slice(file.isTest ? 0 : -rows.length);
  return rows.map((row, i) =>
    codeProblem({
      input: row.prompt,
      reference: row.code,
      entryPoint: row.entry_point,
      // Five were published with `candidate` in the place of `set`.
      examples: (examples[i]?.test ?? []).map((example) =>
        example.replace(`candidate(${row.entry_point}(`, `set(${row.entry_point}(`),
      ),
      hidden: [...row.test_imports, row.test, 'check()'].join('\n'),
    }),
  );
}
