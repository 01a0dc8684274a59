import { z } from 'zod';
import { hashOf } from '../core/hash';
import type { Problem } from '../core/task';

const Row = z.object({ question: z.string(), answer: z.string(), cot: z.string() });

const CALCULATOR_NOTE = /<<.*?>>/g;

export function parseGsm8k(bytes: Uint8Array): Problem[] {
  const lines = new TextDecoder().decode(bytes).trimEnd().split('\n');
  return lines.map((line) => {
    const { question, answer, cot } = Row.parse(JSON.parse(line));
    return {
      id: hashOf(question, answer),
      input: question,
      answer,
      solution: cot.replace(CALCULATOR_NOTE, '').trim(),
    };
  });
}
