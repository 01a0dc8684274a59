import type { JSONObject } from '@ai-sdk/provider';
import type { ProviderChoice } from '../../core/settings/model-choice';
import { saying, type Dialect } from './wire/dialect';

type Effort = NonNullable<ProviderChoice['reasoningEffort']>;

const BUDGETS: Record<Effort, number> = { low: 1024, medium: 4096, high: 8000 };

function wordingsOf({ kind, name }: ProviderChoice, { optionsKey }: Dialect, effort: Effort): JSONObject[] {
  const budget = BUDGETS[effort];
  switch (kind) {
    case 'openai':
      return [{ reasoningEffort: effort }];
    case 'anthropic':
      return [
        { thinking: { type: 'adaptive' }, effort },
        { thinking: { type: 'enabled', budgetTokens: budget } },
      ];
    case 'gemini':
      return [
        {
          thinkingConfig: name.includes('gemini-2.5')
            ? { thinkingBudget: budget }
            : { thinkingLevel: effort },
        },
      ];
    case 'openrouter':
      return [{ reasoning: { effort } }];
    case 'deepseek':
      return [{ thinking: { type: 'enabled' }, reasoningEffort: effort }];
    case 'openai-compatible':
      return optionsKey === 'ollama' ? [{ think: effort }, { think: true }] : [{ reasoningEffort: effort }];
  }
}

/** An effort that was asked for is never left out, so a model that refuses it pauses the run. */
export function withEffort(dialect: Dialect, choice: ProviderChoice): Dialect {
  const { reasoningEffort: effort } = choice;
  if (!effort) return dialect;
  return {
    ...dialect,
    alwaysThinks: true,
    fingerprint: dialect.fingerprint && `${dialect.fingerprint} ${effort}`,
    wordings: { ...dialect.wordings, thinking: wordingsOf(choice, dialect, effort).map(saying) },
  };
}
