import type { EventOf } from '../../../core/run/events';
import type { RunView } from '../../../core/run/view';

type Draft = EventOf<'drafted'>;

export interface Level {
  stage: Draft['stage'];
  title: string;
  about: string;
  drafts: Draft[];
  /** How many operators came out: one figure, or one for each path. Empty before the stage has begun. */
  counts: number[];
}

const LEVELS = [
  { stage: 'case', title: 'Drafted from cases', about: 'The steps named for each solved problem.' },
  { stage: 'cluster', title: 'Clustered', about: 'Those that do the same job become one.' },
  { stage: 'path', title: 'Deep extraction', about: 'Each path merges them further, on its own.' },
  { stage: 'merge', title: 'Merged', about: 'The paths’ results become one set.' },
] as const;

export function funnelOf({ drafts }: RunView): Level[] {
  return LEVELS.map((level) => {
    const own = drafts
      .filter(({ stage }) => stage === level.stage)
      .sort((a, b) => a.step.localeCompare(b.step, 'en', { numeric: true }));
    return { ...level, drafts: own, counts: own.length === 0 ? [] : countsOf(level.stage, own) };
  });
}

/** The number after the stage in a step's name: the path, or the pass of clustering. */
function groupOf({ step }: Draft): string | undefined {
  return step.split('-')[1];
}

function countsOf(stage: Draft['stage'], drafts: Draft[]): number[] {
  const total = (some: Draft[]): number => some.reduce((sum, { operators }) => sum + operators.length, 0);
  const groups = [...new Set(drafts.map(groupOf))].map((group) =>
    drafts.filter((draft) => groupOf(draft) === group),
  );
  if (stage === 'path') {
    return groups.map(
      (steps) => steps.findLast(({ operators }) => operators.length > 0)?.operators.length ?? 0,
    );
  }
  return [total(stage === 'cluster' ? (groups.at(-1) ?? []) : drafts)];
}

export function titleOf({ step }: Draft): string {
  const [stage, first = '0', second = '0'] = step.split('-');
  const group = Number(first) + 1;
  if (stage === 'case') return `Case ${group}`;
  if (stage === 'cluster') return `Clustering ${group}.${Number(second) + 1}`;
  return stage === 'path' ? `Path ${group}, step ${second}` : 'Merge';
}
