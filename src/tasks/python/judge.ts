import { z } from 'zod';
import type { Ending } from '../../core/sandbox';
import type { Running, ScorerName } from '../../core/task';
import { blocksIn } from './code-in';
import { JUDGE } from './judge-source';

/** HumanEval 32, 38 and 50, the only problems whose helpers AFlow supplies. */
const PAPER_HELPERS = ['find_zero', 'decode_cyclic', 'decode_shift'];

const failuresSchema = z.array(z.string().nullable());

export interface Trial {
  rule: ScorerName;
  output: string;
  /** The problem's input, for its signature, imports and helpers. */
  prompt: string;
  entryPoint: string;
  tests: string[];
}

/** For each test, null if the output's code passes it, else why not. */
export async function judge(
  { output, ...trial }: Trial,
  { sandbox, signal }: Running,
): Promise<Ending<(string | null)[]>> {
  const blocks = trial.rule === 'paper' ? [output] : blocksIn(output);
  const helpers = PAPER_HELPERS.includes(trial.entryPoint);
  const ending = await sandbox.runPython(JUDGE, { ...trial, blocks, helpers }, signal);
  if (ending.kind !== 'returned') return ending;
  const failures = failuresSchema.length(trial.tests.length).safeParse(ending.value).data;
  return failures
    ? { kind: 'returned', value: failures }
    : { kind: 'crashed', message: 'The code broke the built-ins that the tests rely on.' };
}
