import { z } from 'zod';
import { hashOf } from '../../core/hash';
import type { Problem } from '../../core/task';
import { rowsIn } from './json-lines';

const Row = z.object({ context: z.string(), ref_text: z.string() });

export function problemsIn(bytes: Uint8Array): Problem[] {
  return rowsIn(bytes, Row).map(({ context, ref_text: answer }) => {
    const input = context.replace(/^Passage: |\nAnswer:$/g, '').replace('\nQuestion: ', '\n\nQuestion: ');
    return { id: hashOf(input, answer), input, answer, solution: '' };
  });
}
