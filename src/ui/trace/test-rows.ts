import { keyOf } from '../../core/log/event-key';
import type { Entrant, Rollout } from '../../core/log/events';
import { rolloutsOf, type RunView } from '../../core/log/view';
import type { Field } from '../../core/task';
import { describeOutcome, scoreOf } from '../../core/workflow/outcome';
import type { LabService } from '../../lab/api';
import { marksByField } from '../../tasks/own/scorers/fields';
import { endOf, type End } from './marks';

/** One pass over one test problem, by the winner and then each control. */
export interface TestRow {
  input: string;
  expected: string;
  rollouts: [Rollout, ...(Rollout | undefined)[]];
}

/** Traces are large, so only so many are open at once. */
const AT_ONCE = 50;

/** From the traces, which a run has even after its data is deleted. */
export async function problemsOf(
  service: LabService,
  runId: string,
  rollouts: readonly Rollout[],
): Promise<Pick<TestRow, 'input' | 'expected'>[]> {
  const problems = [];
  for (let start = 0; start < rollouts.length; start += AT_ONCE) {
    const traces = await Promise.all(
      rollouts.slice(start, start + AT_ONCE).map((one) => service.trace(runId, keyOf(one))),
    );
    problems.push(
      ...traces.map((trace) => ({
        input: trace?.rollout?.problem ?? '',
        expected: trace?.rollout?.expected ?? '',
      })),
    );
  }
  return problems;
}

export async function testRowsOf(
  service: LabService,
  runId: string,
  view: RunView,
  entrants: readonly Entrant[],
): Promise<TestRow[]> {
  const placeOf = ({ problem, pass }: Rollout): string => `${problem}/${pass}`;
  const [own = [], ...others] = entrants.map((entrant) =>
    rolloutsOf(view, 'test', entrant).filter(({ problem }) => problem < view.tested),
  );
  const ordered = own.toSorted((a, b) => a.problem - b.problem || a.pass - b.pass);
  const byPlace = others.map((rollouts) => new Map(rollouts.map((one) => [placeOf(one), one])));
  const problems = await problemsOf(service, runId, ordered);
  return ordered.map((rollout, i) => ({
    ...(problems[i] ?? { input: '', expected: '' }),
    rollouts: [rollout, ...byPlace.map((theirs) => theirs.get(placeOf(rollout)))],
  }));
}

export function answerIn(rollout: Rollout | undefined): string {
  if (!rollout) return '';
  return rollout.outcome.kind === 'scored'
    ? rollout.outcome.extracted
    : `It ${describeOutcome(rollout.outcome)}.`;
}

export function fieldMarksOf(
  fields: readonly Field[],
  { expected, rollouts }: TestRow,
  entrant = 0,
): boolean[] {
  const outcome = rollouts[entrant]?.outcome;
  return marksByField(fields, outcome?.kind === 'scored' ? outcome.extracted : '', expected);
}

export interface Filter {
  /** By how the winner did. A regression is a row on which the first control did better. */
  show: 'all' | 'mistakes' | 'regressions' | End;
  label?: string;
  /** The place of a field that the winner got wrong. */
  field?: number;
}

export function filtered(
  rows: readonly TestRow[],
  { show, label, field }: Filter,
  fields: readonly Field[] = [],
): TestRow[] {
  return rows.filter((row) => {
    const [{ outcome }, control] = row.rollouts;
    const shown =
      show === 'all' ||
      show === endOf(outcome) ||
      (show === 'mistakes' && scoreOf(outcome) < 1) ||
      (show === 'regressions' && control !== undefined && scoreOf(outcome) < scoreOf(control.outcome));
    return (
      shown &&
      (label === undefined || row.expected === label) &&
      (field === undefined || !fieldMarksOf(fields, row)[field])
    );
  });
}
