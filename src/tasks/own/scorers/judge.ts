import { Fault } from '../../../core/fault';
import { clipped } from '../../../core/replies/text';
import type { Scorer } from '../../../core/task';

export const USUAL_RUBRIC =
  'An answer is right if it says what the reference says, in any words, and nothing that contradicts it. It is partly right if it leaves out something that matters.';

/** Of an answer in the log. Its trace has all of it, and so has the judge. */
const KEPT_CHARS = 2000;

/** The whole output is the answer. */
export function judgeScorer(rubric: string): Scorer {
  return {
    extract(output) {
      const written = output.trim();
      return written ? { value: clipped(written, KEPT_CHARS), written, marked: true } : null;
    },
    score(output, { input, answer }, { judge }) {
      if (!judge) throw new Fault('A judge scores this task, and only a run has one. Start a run instead.');
      return judge({ rubric, problem: input, reference: answer, answer: output.trim() });
    },
  };
}
