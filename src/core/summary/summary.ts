import { expectedSpend, testedSoFar } from '../forecast/estimate';
import { isMeasured } from '../forecast/unit-costs';
import { archiveOf, frontOf, ranked } from '../log/archive';
import type { EngineReport, Run, Status } from '../log/run';
import { meanScore } from '../log/scores';
import { lastRoundIn, rolloutsOf, type RunView } from '../log/view';
import { lacksOperators, lastRoundOf, methodOf, searches, titleOf } from '../methods/catalogue';
import { recommendationOf } from '../results/recommendation';
import { resultOf } from '../results/result';
import { verdictOf } from '../results/verdict';
import { tokensOf, totalOf } from '../settings/cost';
import type { RunSettings } from '../settings/settings';
import type { Claim } from '../statistics';

export interface Summary {
  id: string;
  name?: string;
  status: Status;
  reason?: string;
  /** It is paused for a lost connection, and this tab will set it going when that is back. */
  reconnecting?: true;
  /** The names of the extracted, given or predefined operators. */
  operators: string[];
  /** The starting workflow counts. */
  candidates: number;
  /** The winner, or the leader until there is one. Scores are from 0 to 1. Under `testOnly` it has no `validation`. */
  best?: { id: number; code: string; validation?: number; test?: number; shapedBy?: string[] };
  /** Once there is a winner: the workflows that no other beats on both search score and tokens a problem, cheapest first. */
  front?: { id: number; validation: number; tokens: number }[];
  spent: { calls: number; tokens: number; generatedTokens: number };
  /** The part of `spent` that came from stored replies, if any did. */
  reused?: { calls: number; tokens: number };
  /** Its scores from before a change of the lab's prompts or rules, or of its data, were set aside and made again. */
  rescored?: true;
  createdAt: string;
  task: string;
  /** Its title, with any ablation. */
  method: string;
  model: string;
  /** How a model in the browser was last run. */
  engine?: EngineReport;
  preset: string;
  scorer: string;
  /** One line on where the run stands. */
  progress: string;
  /** The held-out scores of any controls, on the same problems as `best.test`. */
  test?: {
    size: number;
    /** The user's own prompt or workflow, if the run began from one. */
    start?: number;
    cot?: number;
    vote?: number;
    /** In a classification, the best control that calls no model. */
    noModel?: number;
    /** The search's own winner, where the user has picked another. */
    searchChoice?: number;
    verdict: string;
    /** Such as "Use #4" or "Keep your prompt". */
    recommendation?: string;
    /** What the verdict claims of the winner, against each control by its name here. */
    claims: Record<string, Claim>;
    seen?: true;
  };
}

export type Phase = 'operators' | 'search' | 'confirmation' | 'test' | 'done';

export function phaseOf(settings: RunSettings, view: RunView): Phase {
  if (view.chosen) return view.tested >= settings.testSize ? 'done' : 'test';
  if (view.searchEnded) return 'confirmation';
  if (settings.testOnly) return 'test';
  return view.operators || methodOf(settings).operators ? 'search' : 'operators';
}

/** Nothing is left to resume. Such a run is stopped, not finished, when its optimizer gave no usable edit. */
export function isOver({ status, settings }: Run, view: RunView): boolean {
  return status === 'finished' || (status !== 'running' && phaseOf(settings, view) === 'done');
}

/** Rounds may overlap. The earliest that is still being scored is the one that the run is said to be at. */
export function currentRound(view: RunView): number {
  const open =
    !view.searchEnded && view.candidates.find(({ proposal, evaluation }) => proposal && !evaluation);
  return open ? open.round : lastRoundIn(view);
}

/** Extraction's calls queue behind those of #0, so on a slow model this is all that moves for minutes. */
function startSoFar({ passes, validationSize }: RunSettings, view: RunView): string {
  const done = Math.floor(rolloutsOf(view, 'search', 0).length / passes);
  return done > 0 && done < validationSize
    ? `, and scoring the starting workflow, ${done} of ${validationSize}`
    : '';
}

export function describeProgress(settings: RunSettings, view: RunView): string {
  switch (phaseOf(settings, view)) {
    case 'operators':
      return settings.operators
        ? 'Checking the operators'
        : `Extracting operators, step ${view.drafts.length + 1}${startSoFar(settings, view)}`;
    case 'search':
      return currentRound(view) > 0
        ? `Round ${currentRound(view)} of ${lastRoundOf(settings)}`
        : 'Scoring the starting workflow';
    case 'confirmation':
      return 'Confirming the finalists on fresh problems';
    case 'test': {
      const done = Math.floor(testedSoFar(settings, view));
      return `Testing on unseen problems, ${done} of ${settings.testSize}`;
    }
    case 'done':
      return 'Finished';
  }
}

/** The first calls pay for loading a model, and come singly. */
const CALLS_TO_TIME = 24;

/** How far the run has come, by generated tokens, and the time left once its own speed and reply lengths are known. */
export function outlookOf(run: Run, view: RunView): { fraction: number; leftMs: number | null } {
  const left = totalOf(expectedSpend(run.settings, view));
  const spent = totalOf(view.spent).generatedTokens;
  const { calls, generatedTokens } = view.fresh;
  const timed = calls >= Math.min(CALLS_TO_TIME, (calls + left.calls) / 4) && generatedTokens > 0;
  const known = timed && (isMeasured(run.settings, view) || view.chosen !== null) && !silenceOf(run);
  // A local model's time goes on tokens, and a hosted one's mostly on calls.
  const [byTokens, byCalls] = [left.generatedTokens / generatedTokens, left.calls / calls];
  return {
    fraction: spent / Math.max(1, spent + left.generatedTokens),
    leftMs: known ? run.activeMs * Math.sqrt(byTokens * byCalls) : null,
  };
}

export function silenceOf({
  status,
  silentServer,
}: Pick<Run, 'status' | 'silentServer'>): string | undefined {
  if (status !== 'running' || !silentServer) return undefined;
  return `${silentServer} has not answered for over half a minute. It may be slow, failing or stuck.`;
}

export function reusedBy({ spent, fresh }: RunView): Summary['reused'] {
  const total = totalOf(spent);
  if (total.calls === fresh.calls) return undefined;
  return { calls: total.calls - fresh.calls, tokens: tokensOf(total) - tokensOf(fresh) };
}

export function summaryOf(
  { id, name, status, reason, createdAt, settings, engine, shapedBy, silentServer }: Run,
  view: RunView,
): Summary {
  const result = resultOf(view);
  const bestId = view.chosen?.winner ?? ranked(archiveOf(view))[0]?.id;
  const best = view.candidates[bestId ?? -1];
  const spent = totalOf(view.spent);
  const reused = reusedBy(view);
  const recommendation = result && recommendationOf(view, result)?.words;
  return {
    id,
    ...(name && { name }),
    status,
    ...(reason !== undefined && { reason }),
    operators: view.operators?.map(({ name }) => name) ?? [],
    candidates: view.candidates.filter(({ proposal }) => proposal).length,
    ...(best?.proposal && {
      best: {
        id: best.id,
        code: best.proposal.workflow.code,
        ...(!settings.testOnly && { validation: meanScore(rolloutsOf(view, 'search', best.id)) }),
        ...(result && { test: result.winner.accuracy.mean }),
        ...(shapedBy?.[0] && { shapedBy }),
      },
    }),
    ...(view.chosen &&
      searches(settings) && {
        front: frontOf(view).map(({ id, mean, cost }) => ({
          id,
          validation: mean,
          tokens: Math.round(cost),
        })),
      }),
    spent: { calls: spent.calls, tokens: tokensOf(spent), generatedTokens: spent.generatedTokens },
    ...(reused && { reused }),
    ...(view.renewed && { rescored: true as const }),
    createdAt,
    task: settings.task,
    method: titleOf(settings) + (lacksOperators(settings, view.operators) ? ', with no operators' : ''),
    model: settings.model.name,
    ...(engine && { engine }),
    preset: settings.preset,
    scorer: settings.scorer,
    progress: [describeProgress(settings, view), silenceOf({ status, silentServer })]
      .filter(Boolean)
      .join('. '),
    ...(result && {
      test: {
        size: result.size,
        ...(result.startedFrom && { start: (result.start ?? result.winner).accuracy.mean }),
        ...(result.cot && { cot: result.cot.accuracy.mean }),
        ...(result.vote && { vote: result.vote.accuracy.mean }),
        ...(result.noModel && { noModel: result.noModel.accuracy.mean }),
        ...(result.searchChoice && { searchChoice: result.searchChoice.accuracy.mean }),
        verdict: verdictOf(result),
        ...(recommendation && { recommendation }),
        claims: Object.fromEntries(
          result.controls.map(({ entrant, difference }) => [
            typeof entrant !== 'number'
              ? entrant
              : entrant === result.start?.entrant
                ? 'start'
                : 'searchChoice',
            difference.claim,
          ]),
        ),
        ...(result.testSeen && { seen: true as const }),
      },
    }),
  };
}
