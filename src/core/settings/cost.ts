import { z } from 'zod';
import { runsInBrowser } from './model-choice';
import { modelFor, ROLES, type Role, type RunSettings } from './settings';

const countsSchema = z.object({ calls: z.number(), promptTokens: z.number(), generatedTokens: z.number() });
/** `fallback` is the part of a workflow's cost that went to the fallback model. */
export const costSchema = countsSchema.extend({ fallback: countsSchema.optional() });
/** Only what a run has spent has `cachedTokens`, a part of `promptTokens`. Timing decides it, so no search may read it. */
export type Cost = z.infer<typeof costSchema> & { cachedTokens?: number };
export type Spend = Record<Role, Cost>;

export const NO_COST: Cost = { calls: 0, promptTokens: 0, generatedTokens: 0 };
export const NO_SPEND: Spend = {
  executor: NO_COST,
  optimizer: NO_COST,
  extractor: NO_COST,
  fallback: NO_COST,
  judge: NO_COST,
};

export function costOfCall({ promptTokens, generatedTokens }: Omit<Cost, 'calls'>): Cost {
  return { calls: 1, promptTokens, generatedTokens };
}

export function sumCosts(costs: readonly Cost[]): Cost {
  return costs.reduce((sum, cost) => {
    const cachedTokens = (sum.cachedTokens ?? 0) + (cost.cachedTokens ?? 0);
    return {
      calls: sum.calls + cost.calls,
      promptTokens: sum.promptTokens + cost.promptTokens,
      generatedTokens: sum.generatedTokens + cost.generatedTokens,
      ...(cachedTokens > 0 && { cachedTokens }),
      ...((sum.fallback ?? cost.fallback) && {
        fallback: sumCosts([sum.fallback ?? NO_COST, cost.fallback ?? NO_COST]),
      }),
    };
  }, NO_COST);
}

export function scaleCost(cost: Cost, factor: number): Cost {
  return {
    calls: cost.calls * factor,
    promptTokens: cost.promptTokens * factor,
    generatedTokens: cost.generatedTokens * factor,
    ...(cost.fallback && { fallback: scaleCost(cost.fallback, factor) }),
  };
}

export function meanCost(costs: readonly Cost[]): Cost {
  return scaleCost(sumCosts(costs), 1 / Math.max(1, costs.length));
}

export function tokensOf(cost: Cost): number {
  return cost.promptTokens + cost.generatedTokens;
}

/** A larger model's tokens cost more, and most models have no known price. */
export const FALLBACK_WEIGHT = 10;

/** In the executor's tokens, for comparing workflows. */
export function weightOf(cost: Cost): number {
  return tokensOf(cost) + (FALLBACK_WEIGHT - 1) * tokensOf(cost.fallback ?? NO_COST);
}

export function charge(spend: Spend, role: Role, { fallback, ...cost }: Cost): Spend {
  if (!fallback) return { ...spend, [role]: sumCosts([spend[role], cost]) };
  return charge(charge(spend, 'fallback', fallback), role, sumCosts([cost, scaleCost(fallback, -1)]));
}

export function totalOf(spend: Spend): Cost {
  return sumCosts(ROLES.map((role) => spend[role]));
}

/** Null when a model's price is unknown, which must never read as free. */
export function dollarsOf(spend: Spend, settings: RunSettings): number | null {
  let dollars = 0;
  for (const role of ROLES) {
    const choice = modelFor(settings, role);
    if (runsInBrowser(choice)) continue;
    const price = Object.hasOwn(settings.prices, choice.name) ? settings.prices[choice.name] : undefined;
    if (!price) return null;
    const { input, cachedInput = input, output } = price;
    const { promptTokens, cachedTokens = 0, generatedTokens } = spend[role];
    dollars +=
      ((promptTokens - cachedTokens) * input + cachedTokens * cachedInput + generatedTokens * output) / 1e6;
  }
  return dollars;
}
