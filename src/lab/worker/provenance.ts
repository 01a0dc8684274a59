import type { Run } from '../../core/log/run';
import { viewOf, type Candidate } from '../../core/log/view';
import { asOwn } from '../../core/methods/again';
import { divide } from '../../core/settings/division';
import type { OwnWorkflow, RunSettings, Settings } from '../../core/settings/settings';
import { rowKeyOf } from '../../core/settings/shaping';
import type { Splits } from '../../core/task';
import { problemsIn } from '../../core/workflow/leakage';
import { isPredefined, SOLVE } from '../../core/workflow/operator';
import { textOfPrompt } from '../../core/workflow/own-prompt';
import { readRun } from '../../storage/run-store';
import { isOwnTask } from '../../tasks/own/id';
import { loadTask, type Workbench } from './workbench';
import { picksExamples } from '../../core/workflow/examples';

type Given = Pick<Settings, 'task' | 'startFrom' | 'operators' | 'shapedBy'>;

const squeezed = (code: string): string => code.replace(/\s+/g, '');

/** The rows that a run searches on, extracts from or shows as examples. */
export function rowsUsed(splits: Splits, settings: RunSettings): string[] {
  const { cases, examples, search, confirm } = divide(splits, settings).validation;
  const used = settings.testOnly ? [] : [...cases, ...examples, ...search, ...confirm];
  // Games that begin alike are not the same game.
  return [...new Set(used.filter(({ environment }) => !environment).map(rowKeyOf))];
}

/** The code of every workflow and operator that a run came up with, as against those that it was handed. */
async function codeFoundIn({ database }: Workbench, { id, settings }: Run): Promise<string[]> {
  const { candidates, operators } = viewOf((await readRun(database, id)).events);
  const codeOf = ({ proposal }: Candidate) =>
    proposal ? [proposal.workflow, ...proposal.workflow.operators.filter((one) => !isPredefined(one))] : [];
  const handed = [
    ...candidates.filter(({ id, title }) => id === 0 || title).flatMap(codeOf),
    ...(settings.operators ?? []),
  ];
  const known = new Set(handed.map(({ code }) => code));
  const all = [...candidates.flatMap(codeOf), ...(operators ?? []).filter((one) => !isPredefined(one))];
  return all.map(({ code }) => code).filter((code) => !known.has(code));
}

/** For a run or an operator set that was stored with no record. Undefined once its data is gone. */
async function splitsIfHere(bench: Workbench, id: string, signal: AbortSignal): Promise<Splits | undefined> {
  if (!(await bench.database.getKey('datasetCards', id))) return undefined;
  return (await loadTask(bench, id, signal)).splits;
}

/**
 * The rows that shaped a given workflow or operators: `shapedBy` if that is given too, and else the record of each run
 * and operator set here that they, or any part of them, came from.
 */
export async function rowsBehind(bench: Workbench, given: Given, signal: AbortSignal): Promise<string[]> {
  const { task, startFrom, operators = [], shapedBy } = given;
  const parts = new Set(
    [startFrom ?? [], startFrom?.operators ?? [], operators].flat().map(({ code }) => squeezed(code)),
  );
  if (shapedBy || parts.size === 0) return shapedBy ?? [];
  const isPart = (code: string): boolean => parts.has(squeezed(code));
  // The published splits are fixed, and are tested whole.
  const matters = (source: string): boolean => isOwnTask(source) || isOwnTask(task);
  const records: string[][] = [];
  const runs = (await bench.database.getAll('runs')).map(({ run }) => run);
  for (const run of runs) {
    if (!matters(run.settings.task) || !(await codeFoundIn(bench, run)).some(isPart)) continue;
    const splits = run.shapedBy ? undefined : await splitsIfHere(bench, run.settings.task, signal);
    records.push(splits ? rowsUsed(splits, run.settings) : (run.shapedBy ?? []));
  }
  for (const set of await bench.database.getAll('operatorSets')) {
    const hasRun = runs.some(({ id }) => id === set.runId);
    if (hasRun || !matters(set.task) || !set.operators.some(({ code }) => isPart(code))) continue;
    records.push(
      set.shapedBy ?? (await splitsIfHere(bench, set.task, signal))?.validation.map(rowKeyOf) ?? [],
    );
  }
  return [...new Set(records.flat())];
}

/** Those of `rows` that are in the test split. */
export function amongTest(rows: readonly string[], { test }: Splits): string[] {
  const known = new Set(rows);
  return known.size === 0 ? [] : test.map(rowKeyOf).filter((key) => known.has(key));
}

/** A new run's record: the rows behind what it is given, and those that it will use. */
export async function recordOf(
  bench: Workbench,
  given: Given,
  settings: RunSettings,
  signal: AbortSignal,
): Promise<string[]> {
  const { splits } = await loadTask(bench, settings.task, signal);
  return [...new Set([...(await rowsBehind(bench, given, signal)), ...rowsUsed(splits, settings)])];
}

/** The test rows that the user's own prompt shows as examples. */
export function rowsQuoted({ prompt, startFrom }: RunSettings, { test }: Splits): string[] {
  const sent =
    startFrom?.operators?.filter(({ code }) => /\bsend\(/.test(code)).map(({ code }) => code) ?? [];
  const text = [prompt ? textOfPrompt(prompt) : [], sent].flat().join('\n');
  return text ? problemsIn(text, test).map(rowKeyOf) : [];
}

/** A winner's code that was copied from a run here gets from there the examples that it picks and the operators that it lacks. */
export async function withItsParts(
  { database }: Workbench,
  own: OwnWorkflow,
  given: Given,
): Promise<OwnWorkflow> {
  const known = [SOLVE, ...(own.operators ?? []), ...(given.operators ?? [])].map(({ name }) => name);
  const lacking = [...own.code.matchAll(/\bops\.([\p{L}\p{N}_]+)/gu)].some(
    ([, name = '']) => !known.includes(name),
  );
  if (!lacking && (own.examples || !picksExamples(own))) return own;
  const headers = (await database.getAll('runs')).sort((a, b) =>
    b.run.createdAt.localeCompare(a.run.createdAt),
  );
  const source = headers.find(({ summary }) => squeezed(summary.best?.code ?? '') === squeezed(own.code));
  if (!source?.summary.best) return own;
  const { candidates } = viewOf((await readRun(database, source.run.id)).events);
  const workflow = candidates[source.summary.best.id]?.proposal?.workflow;
  if (!workflow) return own;
  const { examples, operators = [], plan } = asOwn(workflow);
  const unnamed = operators.filter(({ name }) => name === SOLVE.name || !known.includes(name));
  return {
    ...own,
    ...(picksExamples(own) && { examples: own.examples ?? examples }),
    ...(lacking && {
      plan,
      operators: [...new Map([...unnamed, ...(own.operators ?? [])].map((one) => [one.name, one])).values()],
    }),
  };
}
