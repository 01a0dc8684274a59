import { z } from 'zod';
import { archiveOf } from '../../../core/log/archive';
import { titleOf } from '../../../core/methods/catalogue';
import { resultOf } from '../../../core/results/result';
import type { Outline } from '../../../storage/run-file/check';
import { taskName } from '../../state/names';

const share = z.number().min(0).max(1);

/** One file of a class. It is all that the plot keeps of it. */
export const classResultSchema = z.object({
  run: z.string(),
  name: z.string().optional(),
  file: z.string(),
  seed: z.number(),
  search: share,
  test: share,
  cot: share,
  testSize: z.number(),
  testSeen: z.boolean(),
  /** Runs are alike when these are all equal. */
  kind: z.object({ title: z.string(), details: z.string(), task: z.string() }),
});
export type ClassResult = z.infer<typeof classResultSchema>;

/** Throws, with a message for the user, when the run has no result. */
export function classResultOf({ run, view, dataset }: Outline, fileName: string): ClassResult {
  const result = resultOf(view);
  const winner = archiveOf(view).find(({ id }) => id === result?.winner.entrant);
  if (!result || !winner)
    throw new Error('This run has no scored and tested winner yet. Let it finish, then export it again.');
  if (!result.cot)
    throw new Error('This run was tested with no control. Leave it out, or run it again with one.');
  const { task, maxLevel, splitSeed, scorer, validationSize, model, seed } = run.settings;
  const details = [
    `${validationSize} search and ${result.size} test problems`,
    ...(maxLevel ? [`up to level ${maxLevel}`] : []),
    `split ${splitSeed}`,
    `the ${scorer} scorer`,
  ];
  return {
    run: run.id,
    name: run.name,
    file: fileName.replace(/(\.a2flow)?(\.json)?(\.gz)?$/, ''),
    seed,
    search: winner.score,
    test: result.winner.accuracy.mean,
    cot: result.cot.accuracy.mean,
    testSize: result.size,
    testSeen: result.testSeen,
    kind: {
      title: [dataset?.name ?? taskName(task), titleOf(run.settings), model.name].join(' · '),
      details: details.join(', '),
      task,
    },
  };
}

export interface Entry extends ClassResult {
  /** Among all the files, from 0. */
  place: number;
  /** No other entry has it. */
  label: string;
  /** The label of an earlier file of the same run, which is the one that counts. */
  repeats?: string;
}

function labelsOf(results: readonly ClassResult[]): string[] {
  const apart = (labels: string[], more: (place: number) => string): string[] =>
    labels.map((label, i) => (labels.indexOf(label) === labels.lastIndexOf(label) ? label : label + more(i)));
  const names = results.map(({ name, file }) => name || file);
  const withFiles = apart(names, (i) => (results[i]?.name ? ` (${results[i].file})` : ''));
  return apart(withFiles, (i) => `, file ${i + 1}`);
}

/** Runs that are alike, the largest group first. */
export function groupsOf(results: readonly ClassResult[]): Entry[][] {
  const labels = labelsOf(results);
  const kinds = results.map(({ kind }) => JSON.stringify(kind));
  const entries = results.map((result, place): Entry => {
    const first = results.findIndex(({ run }, i) => run === result.run && kinds[i] === kinds[place]);
    return { ...result, place, label: labels[place] ?? '', ...(first < place && { repeats: labels[first] }) };
  });
  return [...new Set(kinds)]
    .map((kind) => entries.filter(({ place }) => kinds[place] === kind))
    .sort((a, b) => b.length - a.length);
}

/** Why runs that are alike may differ by more, or less, than the luck of the search. */
export function cautionsOn(results: readonly ClassResult[]): string[] {
  return [
    new Set(results.map(({ seed }) => seed)).size < results.length &&
      'Some share a seed, and so may be repeats of one search.',
    results.some(({ testSeen }) => testSeen) &&
      'Some went on after their test had been seen, which may flatter them.',
  ].filter((caution) => caution !== false);
}
