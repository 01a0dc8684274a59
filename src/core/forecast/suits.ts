import { extracts, methodOf, searches, seedsOf, sketchOf, strategyOf, titleOf } from '../methods/catalogue';
import { contextTokensOf } from '../settings/model-choice';
import { replyTokensIn, startsFromOwn, type RunSettings } from '../settings/settings';
import type { TaskBrief } from '../task';
import { typicalSolution } from './typical';

const LEAST_PLANNING_WINDOW = 2048;
/** One case's drafts in a list, and all else that a step of deep extraction needs. */
const TOKENS_A_CASE = 75;
const PATH_FRAME_TOKENS = 1500;

function clash(settings: RunSettings): string | null {
  const { method, ablation, operators, startFrom, prompt, testOnly } = settings;
  if (prompt && startFrom)
    return 'A run starts from your prompt or from your workflow. Leave one of them out.';
  const { title, strategy, baseline, operators: own } = methodOf(settings);
  if (ablation && method !== 'a2flow')
    return `The ablations take parts out of A2Flow, not ${title}. Choose A2Flow, or no ablation.`;
  if (ablation && ablation !== 'no-memory' && operators)
    return 'That ablation changes extraction, which a run with given operators skips. Leave out one or the other.';
  if (operators && own) return `${title} has its own operators. Choose A2Flow to use a given set.`;
  if (startsFromOwn(settings) && !testOnly && (baseline || !strategy.heeds?.includes('startFrom')))
    return `${title} starts from its own workflow. Choose A2Flow or AFlow to start from yours.`;
  return null;
}

function crampedPlanner(settings: RunSettings): string | null {
  const { optimizer, windowTokens } = strategyOf(settings).cost(settings);
  const unclustered = settings.ablation === 'no-clustering' ? settings.cases * TOKENS_A_CASE : 0;
  const needs = {
    extractor: extracts(settings) ? Math.max(LEAST_PLANNING_WINDOW, PATH_FRAME_TOKENS + unclustered) : 0,
    optimizer: searches(settings) && optimizer.calls > 0 ? windowTokens : 0,
  };
  const role = (['extractor', 'optimizer'] as const).find(
    (each) => contextTokensOf(settings[each]) < needs[each],
  );
  if (!role) return null;
  const orElse = role === 'extractor' && unclustered ? ', or use fewer cases' : '';
  return `The ${role} needs a window of at least ${needs[role]} tokens for ${titleOf(settings)}. Raise its contextTokens${orElse}.`;
}

/** A picker or a debater reads several whole solutions at once. */
function crampedExecutor(settings: RunSettings): string | null {
  const { promptTokens, generatedTokens } = typicalSolution(settings.task);
  const window = contextTokensOf(settings.model);
  for (const sketch of [sketchOf(settings), ...seedsOf(settings)]) {
    const reads = Math.ceil(Math.max(0, ...(sketch?.calls ?? []).map((calls) => calls.reads ?? 0)));
    const needed = promptTokens + reads * generatedTokens + replyTokensIn(window, settings);
    if (reads > 0 && needed > window) {
      return `${sketch?.title} shows the model its earlier solutions, which on this task needs a window of about ${needed} tokens, and it has ${window}. Raise contextTokens, or choose another model or method.`;
    }
  }
  return null;
}

/** Why a method cannot be run on this task with these models and settings, or null. It needs fitted sizes, but no data. */
export function whyUnsuited(settings: RunSettings, task: TaskBrief): string | null {
  if (settings.prompt && task.maxSteps)
    return `${task.name} is played over many turns, so one prompt cannot start it. Start from your own workflow instead.`;
  const onTask = startsFromOwn(settings) ? null : methodOf(settings).unsuited?.(task, settings);
  return clash(settings) ?? onTask ?? crampedPlanner(settings) ?? crampedExecutor(settings);
}
