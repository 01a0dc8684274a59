import type { Run } from '../../core/run/run';
import type { RunSettings } from '../../core/run/settings';
import { phaseOf } from '../../core/run/summary';
import type { Round, RunView } from '../../core/run/view';
import { formatPercent, plural } from '../format';

export const ENDINGS: Record<NonNullable<RunView['searchEnded']>, string> = {
  rounds: 'The search ran all its rounds.',
  converged: 'The search ended early, because the best scores had stopped changing.',
  budget: 'The search ended early, to keep enough of its budget for the test.',
  'no-usable-edit': 'The search ended early, because the optimizer gave no usable edit.',
  user: 'You ended the search early.',
};

const FINISHING = 'Ending the search, to test the leader.';

/** What the run is doing, in a line. */
export function narrate({ settings, finishing }: Run, view: RunView): string {
  switch (phaseOf(settings, view)) {
    case 'operators':
      return finishing ? FINISHING : narrateExtraction(view, settings);
    case 'search':
      return finishing ? FINISHING : narrateSearch(view);
    case 'confirmation':
      return view.finalists.length > 0
        ? `Scoring ${view.finalists.map((id) => `#${id}`).join(' and ')} again on fresh problems, in case the lead was luck.`
        : 'Choosing the winner.';
    case 'test':
      return `#${view.chosen?.winner} is the winner. It now meets unseen problems, beside step-by-step prompting and a counted vote.`;
    case 'done':
      return 'Saving the result.';
  }
}

function narrateExtraction({ drafts }: RunView, { cases, operators }: RunSettings): string {
  if (operators) return 'Trying out the operators that this run was given.';
  if (drafts.some(({ stage }) => stage !== 'case')) return 'Merging the operators into a few general ones.';
  return drafts.length < cases
    ? `Reading ${plural(cases, 'solved problem')}, to name the steps that would recur in others.`
    : 'Grouping the operators that do the same job.';
}

function narrateSearch({ rounds }: RunView): string {
  const open = rounds.find(({ proposal, evaluation }) => proposal && !evaluation);
  if (rounds.length === 0 || open?.round === 0) {
    return 'Scoring #0, the starting workflow.';
  }
  if (!open?.proposal) return 'Picking a parent, and one change to make to it.';
  return describeTrial(open);
}

export function describeTrial(round: Round): string {
  return `Trying #${round.round}: ${asSentence(round.proposal?.change ?? '')} ${describeOdds(round)}`;
}

export function describeOdds({ parent, pool, byHand }: Round): string {
  if (byHand) return 'It was entered by hand.';
  const odds = pool.find(({ candidate }) => candidate === parent)?.odds;
  if (odds === undefined) return '';
  return pool.length === 1
    ? `Its parent, #${parent}, was the only choice.`
    : `Its parent, #${parent}, had a ${formatPercent(odds)} chance of being picked.`;
}

function asSentence(text: string): string {
  return /[.!?]["”]?$/.test(text) ? text : `${text}.`;
}
