import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { keyOf } from '../../src/core/log/event-key';
import type { Rollout } from '../../src/core/log/events';
import { rolloutsOf } from '../../src/core/log/view';
import { asOwn } from '../../src/core/methods/again';
import { drawOf } from '../../src/core/search/measuring/table';
import type { RunSettings, Settings } from '../../src/core/settings/settings';
import { DRAWS_PATH, drawsSchema } from '../../src/ui/learn/beat/draws';
import { RECORDINGS } from '../../src/ui/learn/lessons/provenance';
import { PROJECT_DIR } from '../project/project.js';
import type { Benchmark, Options } from './benchmark';
import { recordRun } from './record-run';
import { searchWith, type Searched } from './search-with';

type Part = 'search' | 'test';

/** The search draws no samples of its start, and a student will want to try a plain vote. */
const DRAWS_OF_START = 3;

/** Drawing every arm is dear, so `--size` may keep to the first of the test problems. */
const testSizeOf = ({ size = Infinity }: Options, { testSize }: RunSettings): number =>
  Math.min(size, testSize);

/** One arm's rollouts, the greedy ones first. What the recording holds is not asked for again. */
async function rolloutsOfArm(
  options: Options,
  { run, view }: Searched,
  id: number,
): Promise<Record<Part, readonly Rollout[]>> {
  const testSize = testSizeOf(options, run.settings);
  const { validationSize, confirmSize, nearness, combining, sampleTemperature } = run.settings;
  const workflow = view.candidates[id]?.proposal?.workflow;
  const drawn = async (changes: Partial<Settings>): Promise<Record<Part, readonly Rollout[]>> => {
    const again = await searchWith(options, {
      ...{ validationSize, confirmSize, testSize, nearness, combining, rounds: 0, controls: false },
      operators: view.operators?.map(({ name, code, instruction }) => ({ name, code, instruction })),
      ...{ startFrom: workflow && asOwn(workflow), repliesFrom: run.id, ...changes },
    });
    return { search: rolloutsOf(again.view, 'search', 0), test: rolloutsOf(again.view, 'test', 0) };
  };
  const recorded = rolloutsOf(view, 'draw', id);
  const passes = recorded.length / validationSize || (id === 0 ? DRAWS_OF_START - 1 : 0);
  const greedy = await drawn({});
  if (passes === 0) return greedy;
  const testOnly = recorded.length > 0 || undefined;
  const sampled = await drawn({ temperature: sampleTemperature, passes, testPasses: passes, testOnly });
  const inOrder = (rollouts: readonly Rollout[]) => rollouts.toSorted((a, b) => a.pass - b.pass);
  return {
    search: [...greedy.search, ...inOrder(testOnly ? recorded : sampled.search)],
    test: [...greedy.test, ...inOrder(sampled.test)],
  };
}

/** Makes the lessons' recording, and draws each of its arms for "Beat the search". */
export const recording: Benchmark = async (options) => {
  const searched = await recordRun(options, {}, RECORDINGS.main.path);
  const { view, ...file } = searched;
  const arms: ({ kind: string } & Record<Part, readonly Rollout[]>)[] = [];
  for (const { id, arm } of view.candidates) {
    if (id === 0 || arm) arms.push({ kind: arm ?? 'prose', ...(await rolloutsOfArm(options, searched, id)) });
  }
  const traces = new Map(file.traces);
  const splitOf = (part: Part) => {
    const problems = rolloutsOf(view, part, view.chosen?.winner ?? 0)
      .filter(({ problem }) => part === 'search' || problem < testSizeOf(options, file.run.settings))
      .toSorted((a, b) => a.problem - b.problem);
    return {
      problems: problems
        .map((one) => traces.get(keyOf(one))?.rollout)
        .map((row) => ({ text: row?.problem, expected: row?.expected })),
      arms: arms.map((arm) => ({
        kind: arm.kind,
        draws: problems.map(({ problem }) => arm[part].filter((one) => one.problem === problem).map(drawOf)),
      })),
    };
  };
  const draws = drawsSchema.parse({ run: file.run.id, search: splitOf('search'), test: splitOf('test') });
  await writeFile(join(PROJECT_DIR, 'public', DRAWS_PATH), `${JSON.stringify(draws)}\n`);
  return [`Run ${file.run.id} is in public/${RECORDINGS.main.path}, and its table in public/${DRAWS_PATH}`];
};
