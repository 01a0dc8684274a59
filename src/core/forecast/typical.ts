import type { Cost } from '../settings/cost';

const cost = (promptTokens: number, generatedTokens: number, calls = 1): Cost => ({
  calls,
  promptTokens,
  generatedTokens,
});

/** Typical sizes, for estimates made before a run has measured its own. */
export const TYPICAL = {
  printedDraft: cost(520, 130),
  verdict: cost(500, 50),
  writtenDraft: cost(800, 450),
  /** A candidate's calls, and how many earlier replies each reads, from memory or as worked examples. */
  candidate: { count: 2.2, reads: 0.7 },
  /** The part of a candidate that its parent has not paid, and the part of a race that is run. */
  unshared: 0.7,
  raced: 0.7,
  /** The share of the problems that go to a fallback model. */
  handedOver: 0.3,
};

/** What an estimate assumes of the workflows and replies to come. */
export type Load = 'typical' | 'heavy';

export const HEAVY = {
  /** A vote of five, or several steps that read one another. */
  candidate: { count: 5, reads: 1.5 },
  /** How much more than measured a rollout may cost on other problems, and how much longer than guessed a prompt may be. */
  measured: 1.5,
  prompt: 2,
};

/** Rough guesses, from the length of each task's problems. Most games are lost, and so run to their last step. */
const SOLUTIONS: Record<string, Cost> = {
  banking77: cost(640, 120),
  math: cost(170, 420),
  humaneval: cost(220, 220),
  mbpp: cost(130, 180),
  hotpotqa: cost(1450, 70),
  drop: cost(400, 70),
  alfworld: cost(60_000, 1600, 40),
  'alfworld-seen': cost(60_000, 1600, 40),
  textcraft: cost(40_000, 1300, 32),
};

/** One rollout of the starting workflow. */
export function typicalSolution(task: string): Cost {
  return SOLUTIONS[task] ?? cost(130, 200);
}
