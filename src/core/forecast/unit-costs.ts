import type { Entrant, Part } from '../log/events';
import { rolloutsOf, type RunView } from '../log/view';
import { extracts, sketchOf, strategyOf } from '../methods/catalogue';
import { estimateTokens } from '../model/model';
import { textOfPrompt } from '../workflow/own-prompt';
import { meanCost, NO_COST, scaleCost, type Cost } from '../settings/cost';
import { PATH_STEPS, type RunSettings } from '../settings/settings';
import { HEAVY, TYPICAL, typicalSolution, type Load } from './typical';
import { costOfSketch } from '../workflow/sketch';

const ROLLOUTS_TO_MEASURE = 4;

function guessedSolution({ task, replyTokens }: RunSettings, load: Load): Cost {
  const typical = typicalSolution(task);
  if (load === 'typical') return typical;
  const generatedTokens = Math.max(replyTokens, HEAVY.prompt * typical.generatedTokens);
  return { ...typical, promptTokens: HEAVY.prompt * typical.promptTokens, generatedTokens };
}

/** Whether the run has enough rollouts of #0 to go by. */
export function isMeasured({ testOnly }: RunSettings, view: RunView): boolean {
  return rolloutsOf(view, testOnly ? 'test' : 'search', 0).length >= ROLLOUTS_TO_MEASURE;
}

/** One rollout of CoT, of #0 and of a later candidate: as measured once the run has a few, and until then as is typical. */
export function rolloutCosts(
  settings: RunSettings,
  view: RunView,
  load: Load = 'typical',
): Record<'cot' | 'start' | 'candidate', Cost> {
  const { startFrom, prompt, testOnly } = settings;
  const heavy = load === 'heavy';
  const measured = (part: Part, entrant: Entrant) => {
    const costs = rolloutsOf(view, part, entrant).map(({ cost }) => cost);
    return costs.length >= ROLLOUTS_TO_MEASURE
      ? scaleCost(meanCost(costs), heavy ? HEAVY.measured : 1)
      : undefined;
  };
  const sketch = sketchOf(settings);
  const first = measured(testOnly ? 'test' : 'search', 0);
  const cot =
    (sketch || startFrom || prompt ? measured('search', 'cot') : first) ?? guessedSolution(settings, load);
  const promptTokens = cot.promptTokens + (prompt ? estimateTokens(textOfPrompt(prompt)) : 0);
  const edited = costOfSketch({ calls: [(heavy ? HEAVY : TYPICAL).candidate] }, { ...cot, promptTokens });
  const start = first ?? (sketch ? costOfSketch(sketch, cot) : startFrom ? edited : { ...cot, promptTokens });
  // An edit of a baseline seldom takes one away.
  const { keepsSteps, rollout } = strategyOf(settings).cost(settings);
  const likeStart = keepsSteps || start.calls > edited.calls;
  // Edits build on one another, so cheap early ones say little of those to come.
  const scored = meanCost(
    view.candidates.slice(1).flatMap(({ evaluation, arm }) => (!arm && evaluation?.cost) || []),
  );
  const guessed = rollout ? costOfSketch({ calls: [rollout] }, cot) : likeStart ? start : edited;
  return { cot, start, candidate: scored.calls > guessed.calls ? scored : guessed };
}

/** One rollout of a candidate, as scored or else as is typical. */
export function costOfCandidate(settings: RunSettings, view: RunView, candidate: number): Cost {
  const scored = view.candidates[candidate]?.evaluation?.cost;
  return scored ?? rolloutCosts(settings, view)[candidate === 0 ? 'start' : 'candidate'];
}

/** The extractor's calls that are still to come. */
export function extractionCost(settings: RunSettings, view: RunView): Cost {
  const { cases, paths, steps = PATH_STEPS, ablation, proposer } = settings;
  if (view.operators || !extracts(settings)) return NO_COST;
  const drafts =
    (ablation === 'no-cases' ? 1 : cases) +
    (ablation === 'no-clustering' ? 0 : 1) +
    (ablation === 'no-deep-extraction' ? 0 : paths * steps + 1);
  const draft = proposer === 'rewrite' ? TYPICAL.writtenDraft : TYPICAL.printedDraft;
  return scaleCost(draft, Math.max(1, drafts - view.drafts.length));
}
