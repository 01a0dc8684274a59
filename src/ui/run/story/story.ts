import { archiveOf, ranked } from '../../../core/log/archive';
import { rolloutsOf, type RunView } from '../../../core/log/view';
import { plural } from '../../../core/words';
import { formatScore } from '../../wording/format';
import { changesBetween, describeChanges } from './changes';
import { fateOf } from './fate';
import type { Milestone } from './history';
import { describeTrial, ENDINGS, RENEWALS } from './narration';

/** The candidate that a milestone is about, if it is about one. */
export function subjectOf(event: Milestone | undefined): number | undefined {
  if (event?.type === 'proposed') return event.id;
  return event?.type === 'evaluated' ? event.candidate : undefined;
}

/** What happened at a milestone, in a line. `view` is the run as it then stood. */
export function describeMilestone(event: Milestone, view: RunView): string {
  const unsearched = view.candidates.length === 1 && view.searchEnded === 'rounds';
  switch (event.type) {
    case 'proposed':
      if (event.id === 0) return 'Scoring #0, the starting workflow.';
      return event.proposal
        ? describeTrial(event)
        : `#${event.id} was refused. ${fateOf(view, event, false).reason}`;
    case 'evaluated':
      return describeScore(event, view);
    case 'combined':
      return `${plural(event.ways.length, 'way')} to combine those that lasted were scored on stored replies, with no new call.`;
    case 'search-ended':
      return unsearched ? 'This run has no search.' : ENDINGS[event.why];
    case 'shortlisted':
      return `${event.finalists.map((id) => `#${id}`).join(' and ')} are scored again on fresh problems, in case the lead was luck.`;
    case 'reopened':
      return `The search was reopened after round ${event.after}, so its winner is chosen anew.`;
    case 'renewed':
      return RENEWALS[event.testAlone ? 'test' : 'all'];
    case 'chosen':
      if (event.instead !== undefined)
        return `You picked #${event.winner} over #${event.instead}, and it went on to the test.`;
      if (unsearched) return 'This run has no search: #0 went on to the test.';
      return `${view.searchEnded ? ENDINGS[view.searchEnded] : ''} #${event.winner} won, and went on to the test.`;
  }
}

function describeScore(event: Extract<Milestone, { type: 'evaluated' }>, view: RunView): string {
  const { candidate, score, problems } = event;
  const subject = view.candidates[candidate];
  const parent = subject?.parents[0];
  const scored = `#${candidate} scored ${formatScore(score, problems)}`;
  if (!subject || parent === undefined) return `${scored}.`;
  const { label, reason } = fateOf(view, subject, false);
  if (label) return `${scored}. ${label}. ${reason}`;
  const changes = changesBetween(rolloutsOf(view, 'search', parent), rolloutsOf(view, 'search', candidate));
  const leads = ranked(archiveOf(view))[0]?.id === candidate;
  return `${scored}${leads ? ' and took the lead' : ''}. Against #${parent} it ${describeChanges(changes)}.`;
}
