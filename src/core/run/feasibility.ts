import { extracts, searches } from '../methods/catalogue';
import { whyUnsuited } from '../methods/suits';
import { estimatePromptTokens } from '../model';
import { SOLVE } from '../operators/operator';
import type { Splits, TaskBrief } from '../task';
import { stepPrompt } from '../workflow/step-prompt';
import { brokenCap } from './caps';
import { dollarsOf, NO_SPEND, tokensOf, totalOf } from './cost';
import { divide, fittedSizes, withinLevel } from './division';
import { expectedSpend } from './estimate';
import { contextTokensOf } from './model-choice';
import { replyTokensIn, type RunSettings } from './settings';

function capObstacle(settings: RunSettings): string | null {
  if (settings.caps.dollars !== undefined && dollarsOf(NO_SPEND, settings) === null) {
    return 'A cap on money needs a price for every model. Enter the prices, or cap the tokens instead.';
  }
  const least = expectedSpend({ ...settings, rounds: Math.min(1, settings.rounds) });
  const cap = brokenCap(settings, least);
  if (!cap) return null;
  const total = totalOf(least);
  const about = (count: number) => Number(count.toPrecision(2)).toLocaleString('en');
  const stages = searches(settings)
    ? `${extracts(settings) ? 'extraction' : 'the start'}, one round and the test need`
    : 'this run needs';
  return `The cap of ${cap} is too small: ${stages} about ${about(total.calls)} calls and ${about(tokensOf(total))} tokens. Raise the cap, or use fewer problems.`;
}

function windowObstacle(settings: RunSettings, task: TaskBrief, splits: Splits): string | null {
  const { validation, test } = divide(splits, settings);
  const problems = [...validation.search, ...validation.confirm, ...test.slice(0, settings.testSize)];
  const problem = problems.reduce(
    (longest, { input }) => (input.length > longest.length ? input : longest),
    '',
  );
  const window = contextTokensOf(settings.model);
  const promptTokens = window - replyTokensIn(window, settings);
  const { messages } = stepPrompt(
    { task, problem, examples: [], policy: 'off', promptTokens },
    { wanted: 'text', instruction: SOLVE.instruction, input: problem, examples: 0, memory: [] },
  );
  const needed = estimatePromptTokens(messages);
  if (needed <= promptTokens) return null;
  return `The longest problem needs about ${needed} tokens, and the model's window of ${window} leaves ${promptTokens} beside the reply. Raise contextTokens, or choose a model with a larger window.`;
}

/** Fits the sizes to the task's splits. Throws, with a message for the user, if the run could not reach a result. */
export function feasibleSettings(wanted: RunSettings, task: TaskBrief, splits: Splits): RunSettings {
  const { validation, test } = withinLevel(splits, wanted.maxLevel);
  const settings = {
    ...wanted,
    ...fittedSizes(wanted, { validation: validation.length, test: test.length }),
  };
  const obstacle =
    whyUnsuited(settings, task) ?? capObstacle(settings) ?? windowObstacle(settings, task, splits);
  if (obstacle) throw new Error(obstacle);
  return settings;
}
