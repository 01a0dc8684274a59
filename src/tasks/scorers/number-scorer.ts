import type { Scorer } from '../../core/task';

const TOLERANCE = 1e-6;

export type NumberReader = (text: string) => { number: number; marked: boolean } | null;

/** Reads the output and the expected answer in the same way, and compares them within the tolerance. */
export function numberScorer(read: NumberReader): Scorer {
  return {
    extract(output) {
      const found = read(output);
      // Rounded, so that 12 and a program's 12.000000000000002 are one answer in a vote.
      return found && { value: String(Number(found.number.toFixed(6))), marked: found.marked };
    },
    score(output, problem) {
      const [given, expected] = [read(output), read(problem.answer)];
      return given && expected && Math.abs(given.number - expected.number) <= TOLERANCE ? 1 : 0;
    },
  };
}
