import { wayOf, type Plan, type Step } from '../../workflow/plan';

/** A way of combining arms, each named by its place in the table of draws. */
export type Recipe =
  | { kind: 'arm'; arm: number }
  | { kind: 'vote'; arm: number; samples: number }
  | { kind: 'agree'; arms: number[]; lead: number; most: number }
  | { kind: 'cascade'; confidence: number; first: Recipe; second: Recipe }
  | { kind: 'blend'; weight: number; first: number; second: number };

/** In the order that they are called. */
export function armsIn(recipe: Recipe): number[] {
  switch (recipe.kind) {
    case 'arm':
    case 'vote':
      return [recipe.arm];
    case 'agree':
      return recipe.arms;
    case 'cascade':
      return [...new Set([...armsIn(recipe.first), ...armsIn(recipe.second)])];
    case 'blend':
      return [recipe.first, recipe.second];
  }
}

export function stepOf(recipe: Recipe, planOf: (arm: number) => Plan): Step {
  const ways = (arms: number[]) => arms.map((arm) => wayOf(planOf(arm)));
  switch (recipe.kind) {
    case 'arm':
      return wayOf(planOf(recipe.arm));
    case 'vote':
      return { kind: 'vote', samples: recipe.samples, steps: planOf(recipe.arm) };
    case 'agree':
      return { kind: 'agree', lead: recipe.lead, most: recipe.most, steps: ways(recipe.arms) };
    case 'cascade':
      return {
        kind: 'cascade',
        confidence: recipe.confidence,
        steps: [recipe.first, recipe.second].map((way) => stepOf(way, planOf)),
      };
    case 'blend':
      return { kind: 'blend', weight: recipe.weight, steps: ways(armsIn(recipe)) };
  }
}

/** It starts in lower case, since one may stand inside another. */
export function describeRecipe(recipe: Recipe, nameOf: (arm: number) => string): string {
  switch (recipe.kind) {
    case 'arm':
      return `ask ${nameOf(recipe.arm)}`;
    case 'vote':
      return `vote over ${recipe.samples} samples of ${nameOf(recipe.arm)}`;
    case 'agree': {
      const names = recipe.arms.map(nameOf).join(' and ');
      if (recipe.most === 2) return `ask ${names}${recipe.arms[1] === undefined ? ' twice' : ''}`;
      return `sample ${names} until one answer leads by ${recipe.lead}, ${recipe.most} times at most`;
    }
    case 'cascade': {
      const doubt =
        recipe.first.kind === 'agree'
          ? 'the answers differ'
          : `it is under ${Number((100 * recipe.confidence).toFixed(1))}% sure`;
      return `${describeRecipe(recipe.first, nameOf)}, and where ${doubt}, ${describeRecipe(recipe.second, nameOf)}`;
    }
    case 'blend':
      return `add the log-probabilities of ${nameOf(recipe.first)} to ${recipe.weight === 1 ? '' : `${recipe.weight} times `}those of ${nameOf(recipe.second)}`;
  }
}
