import { extracts, searches } from '../methods/catalogue';
import { estimatePromptTokens } from '../model/model';
import { stepPrompt } from '../rollout/step-prompt';
import { brokenCap } from '../settings/caps';
import { dollarsOf, NO_SPEND, tokensOf, totalOf } from '../settings/cost';
import { divide, fittedSizes, openTo } from '../settings/division';
import { contextTokensOf } from '../settings/model-choice';
import { replyTokensIn, type RunSettings } from '../settings/settings';
import type { Problem, Splits, TaskBrief } from '../task';
import { formatRoughly } from '../words';
import { SOLVE } from '../workflow/operator';
import { expectedSpend } from './estimate';
import { whyUnsuited } from './suits';

export function capObstacle(settings: RunSettings): string | null {
  if (settings.caps.dollars !== undefined && dollarsOf(NO_SPEND, settings) === null) {
    return 'A cap on money needs a price for every model. Enter the prices, or cap the tokens instead.';
  }
  const least = expectedSpend({ ...settings, rounds: Math.min(1, settings.rounds) });
  const cap = brokenCap(settings, least);
  if (!cap) return null;
  const total = totalOf(least);
  const stages = searches(settings)
    ? `${extracts(settings) ? 'extraction' : 'the start'}, one round and the test need`
    : 'this run needs';
  return `The cap of ${cap} is too small: ${stages} about ${formatRoughly(total.calls)} calls and ${formatRoughly(tokensOf(total))} tokens. Raise the cap, or use fewer problems.`;
}

/** The estimated prompts of one step-by-step call, on the shortest and on the longest problem of the run. */
function promptSizes(settings: RunSettings, task: TaskBrief, splits: Splits, promptTokens: number) {
  const { validation, test } = divide(splits, settings);
  const { prompt } = settings;
  const inputs = [...validation.search, ...validation.confirm, ...test.slice(0, settings.testSize)].sort(
    (a, b) => a.input.length - b.input.length,
  );
  const tokensFor = (
    { input: problem, cells }: Pick<Problem, 'input' | 'cells'> = { input: '', cells: {} },
  ): number =>
    estimatePromptTokens(
      stepPrompt(
        { task, problem, cells, examples: [], policy: 'off', promptTokens },
        { wanted: 'text', instruction: SOLVE.instruction, prompt, input: problem, examples: 0, memory: [] },
      ).messages,
    );
  return { shortest: tokensFor(inputs[0]), longest: tokensFor(inputs.at(-1)) };
}

/** Why the problems do not fit the window, or the cap on tokens for one of them, or null. */
export function windowObstacle(
  settings: RunSettings,
  task: TaskBrief,
  splits: Splits,
  window: number = contextTokensOf(settings.model),
): string | null {
  const promptTokens = window - replyTokensIn(window, settings);
  const { shortest, longest } = promptSizes(settings, task, splits, promptTokens);
  if (longest > promptTokens) {
    return `The longest problem${settings.prompt ? ', in your prompt,' : ''} needs about ${longest} tokens, and the model's window of ${window} leaves ${promptTokens} beside the reply. Raise contextTokens, or choose a model with a larger window.`;
  }
  const { tokensPerProblem = Infinity } = settings.caps;
  if (shortest <= tokensPerProblem) return null;
  return `The cap of ${tokensPerProblem} tokens for one problem is too small: the shortest prompt alone needs about ${shortest}. Raise the cap.`;
}

/** Fits the sizes to the task's splits. Throws, with a message for the user, if the run could not reach a result. */
export function feasibleSettings(wanted: RunSettings, task: TaskBrief, splits: Splits): RunSettings {
  const { validation, test } = openTo(splits, wanted);
  if (test.length === 0 && wanted.shapedBy)
    throw new Error(
      'The workflow or operators that this run starts from were found on every test row of this task. Add new rows to test on.',
    );
  const settings = {
    ...wanted,
    ...fittedSizes(wanted, { validation: validation.length, test: test.length }),
  };
  const obstacle =
    whyUnsuited(settings, task) ?? capObstacle(settings) ?? windowObstacle(settings, task, splits);
  if (obstacle) throw new Error(obstacle);
  return settings;
}
