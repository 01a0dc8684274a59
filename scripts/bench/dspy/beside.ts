import { withDefaults } from '../../../src/core/methods/catalogue';
import { divide } from '../../../src/core/settings/division';
import { mean } from '../../../src/core/statistics';
import { allOf, splitsOf } from '../../../tests/support/problems';
import { percent, whole, type Benchmark } from '../benchmark';
import { withRig } from '../rig';
import { landscapeOn } from './landscape';
import { runDspy } from './run-dspy';

/** As DSPy has them: 16 random sets after two fixed ones, and `auto="medium"`. */
const ROUNDS = { bootstrap: 18, mipro: 22, gepa: 15 };
const SIZES = {
  preset: 'standard',
  validationSize: 60,
  poolSize: 40,
  confirmSize: 0,
  testSize: 100,
  racing: false,
  controls: false,
} as const;

function spread(values: readonly number[], write: (value: number) => string): string {
  return `${write(mean(values))} (${write(Math.min(...values))} to ${write(Math.max(...values))})`;
}

/** The lab's three optimizers beside DSPy's, on the same rows. One server answers both, and counts their calls. */
export const besideDspy: Benchmark = async ({ size = 6 }) => {
  const splits = await splitsOf('starter');
  const { reply, problemIn } = landscapeOn(allOf(splits));
  const tested = new Set(splits.test);
  const calls = { executor: 0, optimizer: 0 };
  const counting: typeof reply = (request) => {
    const problem = problemIn(request);
    if (!problem || !tested.has(problem)) calls[problem ? 'executor' : 'optimizer']++;
    return reply(request);
  };
  const lines = [`SIMULATED, ${size} seeds: the mean, and the range`];
  await withRig(
    0,
    async ({ model, search }) => {
      for (const [method, rounds] of Object.entries(ROUNDS)) {
        for (const side of ['DSPy', 'the lab']) {
          const results: Record<'score' | 'executor' | 'optimizer', number>[] = [];
          for (let seed = 1; seed <= size; seed++) {
            Object.assign(calls, { executor: 0, optimizer: 0 });
            const settings = { ...SIZES, task: 'starter', model, method, rounds, seed, splitSeed: seed };
            const { validation, test } = divide(splits, withDefaults(settings));
            const job = {
              ...settings,
              baseUrl: model.baseUrl,
              pool: validation.examples,
              search: validation.search,
              test: test.slice(0, SIZES.testSize),
            };
            const score =
              side === 'DSPy'
                ? await runDspy<number>('optimize.py', job)
                : ((await search(settings)).summary.best?.test ?? 0);
            results.push({ score, ...calls });
          }
          const [score, executor, optimizer] = (['score', 'executor', 'optimizer'] as const).map((field) =>
            spread(
              results.map((result) => result[field]),
              field === 'score' ? percent : whole,
            ),
          );
          lines.push(
            `${method}, ${side}: ${score} on the test; ${executor} calls to solve, and ${optimizer} to write`,
          );
          console.error(lines.at(-1));
        }
      }
    },
    counting,
  );
  return lines;
};
