import { winnersApart } from '../../core/results/between-runs';
import { tokensOf, totalOf } from '../../core/settings/cost';
import { formatCount } from '../../core/words';
import type { Table } from '../parts/csv';
import { taskName } from '../state/names';
import { formatDuration, formatP, formatPercent, formatPoints, formatScore } from '../wording/format';
import type { Compared } from './comparison';

export const letterOf = (place: number): string => String.fromCharCode(65 + place);

function standing({ result }: Compared, entrant: 'winner' | 'cot' | 'vote'): string | null {
  const accuracy = result?.[entrant]?.accuracy;
  if (!result || !accuracy) return null;
  const { mean, low, high } = accuracy;
  return `${formatScore(mean, result.size)} (${formatPercent(low)} to ${formatPercent(high)})`;
}

function against(first: Compared, run: Compared): string | null {
  if (run === first || !first.result || !run.result) return null;
  const apart = winnersApart(first, run);
  if (!apart) return 'Not the same test';
  return `${formatPoints(apart.mean)} points on ${apart.size} shared problems, ${formatP(apart.p)}`;
}

/** A row for each figure, and a column for each run. */
export function comparisonTable(runs: readonly [Compared, ...Compared[]]): Table {
  const figures: Record<string, (run: Compared) => string | null> = {
    Task: ({ summary }) => taskName(summary.task),
    Method: ({ summary }) => summary.method,
    Model: ({ summary }) => summary.model,
    'Winner on the test': (run) => standing(run, 'winner'),
    'Step by step': (run) => standing(run, 'cot'),
    'Counted vote': (run) => standing(run, 'vote'),
    'Winner against A’s': (run) => against(runs[0], run),
    'Test seen during search': ({ result }) => result && (result.testSeen ? 'Yes' : 'No'),
    'Best in the search': ({ summary: { best }, run }) =>
      best?.validation === undefined
        ? null
        : `#${best.id}, ${formatScore(best.validation, run.settings.validationSize)}`,
    'Winner’s tokens a problem': ({ result }) => result && formatCount(tokensOf(result.winner.cost)),
    Candidates: ({ summary }) => formatCount(summary.candidates),
    Operators: ({ summary }) => summary.operators.join(', ') || null,
    'Tokens spent': ({ view }) => formatCount(tokensOf(totalOf(view.spent))),
    Time: ({ run }) => formatDuration(run.activeMs),
  };
  return {
    columns: ['Run', ...runs.map((_, i) => letterOf(i))],
    rows: Object.entries(figures).map(([name, of]) => [name, ...runs.map(of)]),
  };
}
