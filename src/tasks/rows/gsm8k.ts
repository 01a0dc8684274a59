import { z } from 'zod';
import { hashOf } from '../../core/hash';
import type { Problem } from '../../core/task';
import { rowsIn } from './json-lines';

const Row = z.object({ question: z.string(), answer: z.string(), cot: z.string() });

const CALCULATOR_NOTE = /<<.*?>>/g;

export function problemsIn(bytes: Uint8Array): Problem[] {
  return rowsIn(bytes, Row).map(({ question, answer, cot }) => ({
    id: hashOf(question, answer),
    input: question,
    answer,
    solution: cot.replace(CALCULATOR_NOTE, '').trim(),
  }));
}
