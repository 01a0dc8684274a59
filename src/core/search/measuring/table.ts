// Scores a way of combining arms from their stored replies. It follows rollout/blocks.js, and a test holds the two equal.
import type { Contender } from '../../front';
import type { ArmKind, Rollout } from '../../log/events';
import { blended, samplesNeeded, samplesToLead } from '../../rollout/counting.js';
import { weightOf } from '../../settings/cost';
import { mean, sum } from '../../statistics';
import type { Certainty } from '../../workflow/certainty';
import { scoreOf } from '../../workflow/outcome';
import type { Recipe } from './recipe';

/** One sample of one arm on one problem. */
export interface Draw extends Certainty {
  answer: string | null;
  score: number;
  tokens: number;
}

export interface Table {
  /** `draws[problem][0]` is the greedy one, which a workflow always gets first. */
  arms: { kind: ArmKind; draws: Draw[][] }[];
  /** In a classification, each problem's label. A blend may give one that no draw did. */
  labels?: string[];
}

export function drawOf({ outcome, cost, certainty }: Rollout): Draw {
  const answer = outcome.kind === 'scored' ? outcome.extracted : null;
  return { answer, score: scoreOf(outcome), tokens: weightOf(cost), ...certainty };
}

type Output = Omit<Draw, 'tokens'>;

function counted(draw: (turn: number) => Draw, needed: (counts: number[], drawn: number) => number): Output {
  const samples: Draw[] = [];
  const byAnswer = new Map<string, Draw[]>();
  const counts = () => [...byAnswer.values()].map(({ length }) => length);
  for (let more; (more = needed(counts(), samples.length)) > 0;) {
    while (more-- > 0) {
      const drawn = draw(samples.length);
      samples.push(drawn);
      if (drawn.answer !== null) byAnswer.set(drawn.answer, [...(byAnswer.get(drawn.answer) ?? []), drawn]);
    }
  }
  const winners = [...byAnswer.values()].sort((a, b) => b.length - a.length)[0] ?? [];
  const { answer = null, score = 0 } = winners[0] ?? {};
  return { answer, score, confidence: winners.length / samples.length };
}

function outputOf(recipe: Recipe, next: (arm: number) => Draw, label?: string): Output {
  switch (recipe.kind) {
    case 'arm':
      return next(recipe.arm);
    case 'vote':
      return counted(
        () => next(recipe.arm),
        (counts, drawn) => samplesNeeded(counts, recipe.samples - drawn),
      );
    case 'agree': {
      const { arms, lead, most } = recipe;
      return counted(
        (turn) => next(arms[turn % arms.length] ?? 0),
        (counts, drawn) => samplesToLead(counts, most - drawn, lead),
      );
    }
    case 'cascade': {
      const first = outputOf(recipe.first, next, label);
      return (first.confidence ?? 0) >= recipe.confidence ? first : outputOf(recipe.second, next, label);
    }
    case 'blend': {
      const chancesOf = ({ chances, answer }: Draw): [string, number][] =>
        chances ?? (answer === null ? [] : [[answer, 1]]);
      const [answer = null, confidence] =
        blended(chancesOf(next(recipe.first)), chancesOf(next(recipe.second)), recipe.weight)[0] ?? [];
      return { answer, confidence, score: Number(answer === label) };
    }
  }
}

/** On one problem, with the samples after the greedy one turned by `turn` places. An arm with one draw repeats it. */
export function replayed(
  recipe: Recipe,
  { arms, labels }: Table,
  problem: number,
  turn = 0,
): { score: number; tokens: number; drawn: Draw[] } {
  const taken = arms.map(() => 0);
  const drawn: Draw[] = [];
  function next(arm: number): Draw {
    const [greedy, ...sampled] = arms[arm]?.draws[problem] ?? [];
    const count = (taken[arm] = (taken[arm] ?? 0) + 1);
    const draw = (count > 1 && sampled[(count - 2 + turn) % sampled.length]) || greedy;
    if (!draw) throw new RangeError(`Arm ${arm} has no draw on problem ${problem}.`);
    drawn.push(draw);
    return draw;
  }
  const { score } = outputOf(recipe, next, labels?.[problem]);
  return { score, tokens: sum(drawn.map(({ tokens }) => tokens)), drawn };
}

/** Over every problem, and every turn of the samples, which takes some of the luck out. */
export function scoredOn(table: Table, recipe: Recipe): Contender {
  const turns = [...Array(Math.max(1, ...table.arms.map(({ draws }) => (draws[0]?.length ?? 0) - 1))).keys()];
  const results = (table.arms[0]?.draws ?? []).map((_, problem) =>
    turns.map((turn) => replayed(recipe, table, problem, turn)),
  );
  const scores = results.map((ofProblem) => mean(ofProblem.map(({ score }) => score)));
  return { scores, mean: mean(scores), cost: mean(results.flat().map(({ tokens }) => tokens)) };
}
