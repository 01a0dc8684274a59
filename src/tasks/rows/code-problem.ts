import { hashOf } from '../../core/hash';
import type { Problem } from '../../core/task';

interface Published {
  input: string;
  reference: string;
  entryPoint: string;
  /** Assertions, most of which call the function `candidate`. */
  examples: string[];
  /** A script that raises unless the function is right. */
  hidden: string;
}

export function codeProblem({ input, reference, entryPoint, examples, hidden }: Published): Problem {
  const statements = examples
    .filter((example) => example.trim())
    .map((example) => example.replace(/\bcandidate(?=\s*\()/g, entryPoint));
  return {
    id: hashOf(input, hidden),
    input: input.trim(),
    answer: reference.replace(/[ \t]+$/gm, '').trim(),
    solution: '',
    tests: { public: { entryPoint, statements }, hidden },
  };
}
