import { z } from 'zod';
import { hashOf } from '../../core/hash';
import type { Problem } from '../../core/task';
import { lastBox } from '../scorers/boxed';
import { rowsIn } from './json-lines';

const Row = z.object({ problem: z.string(), solution: z.string() });

/** The solution stays whole: its box is part of a sentence, and the `paper` scorer reads the answer from it. */
export function problemsIn(bytes: Uint8Array): Problem[] {
  return rowsIn(bytes, Row).map(({ problem, solution }) => {
    const answer = lastBox(solution)?.content ?? '';
    return { id: hashOf(problem, answer), input: problem, answer, solution };
  });
}
