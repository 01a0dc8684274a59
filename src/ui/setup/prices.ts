import type { Price } from '../../core/run/settings';
import type { Draft, PriceDraft } from './draft';

/** List prices of suggested models, each dated by its source. Any other model's price is the user's to give. */
const LIST_PRICES: Record<string, Price> = {
  // https://github.com/Sraleik/undetermini/blob/HEAD/PRICING.md
  'gpt-4o-mini': { input: 0.15, output: 0.6, asOf: '2026-05-07' },
  // https://openrouter.ai/openai/gpt-4o-mini-2024-07-18, dated by the model's release.
  'openai/gpt-4o-mini': { input: 0.15, output: 0.6, asOf: '2024-07-18' },
  // Anthropic's page for the model at https://platform.claude.com/docs, dated by the model's release.
  'claude-haiku-4-5': { input: 1, output: 5, asOf: '2025-10-15' },
};

export function priceDraftOf(name: string, own: Draft['prices']): PriceDraft {
  return new Map(Object.entries({ ...LIST_PRICES, ...own })).get(name) ?? { asOf: '' };
}

/** The prices known for these models. Half a price is no price. */
export function pricesFor(names: readonly string[], own: Draft['prices']): Record<string, Price> {
  return Object.fromEntries(
    names.flatMap((name) => {
      const { input, output, asOf } = priceDraftOf(name, own);
      return input === undefined || output === undefined ? [] : [[name, { input, output, asOf }]];
    }),
  );
}
