import { z } from 'zod';
import { parseWith } from '../../core/parse';
import { scriptIn } from '../../core/replies/code';
import { solveAlone, type Solution } from '../../core/rollout/solve-alone';
import { withPreset } from '../../core/settings/defaults';
import { NO_PROBLEMS } from '../../core/settings/division';
import { settingsSchema } from '../../core/settings/settings';
import type { Environment, TaskBrief } from '../../core/task';
import { SOLVE } from '../../core/workflow/operator';
import { givenProblemSchema, problemFrom, type GivenProblem } from '../../tasks/own/rows';
import { briefOf } from '../brief';
import { needsOf } from '../needs';
import type { Contents } from '../parcel';
import { isCommand, runCommand } from './command';
import { nodeSandbox, servedAsSandbox } from './sandbox';
import { choiceOf, fallbackOf, modelAt, serverOptions } from './server';
import type { Embed } from '../../core/nearness/vectors';
import { embedderBeside } from './embeddings';

const isFunction = (given: unknown): boolean => typeof given === 'function';

const optionsSchema = z.strictObject({
  ...serverOptions,
  signal: z.instanceof(AbortSignal).optional(),
  game: z.custom<Environment>((game) => isFunction(Object(game).step), 'must have a method step').optional(),
  runTests: z.custom<(code: string) => Promise<unknown>>(isFunction, 'must be a function').optional(),
});
const turnSchema = z.object({ observation: z.string(), won: z.boolean() });
const reportSchema = z.object({ passed: z.boolean(), report: z.string() });

const MISSING = {
  game: 'This workflow plays a game, which is not in this file.',
  runTests: 'This workflow runs Python tests, and Python is not in this file.',
};

/** Brings an exported module to life: as a library, as a command, or as its own sandbox's thread. */
export function start(
  contents: Contents,
  moduleUrl: string,
  quickJs: string,
): (problem: GivenProblem, options?: unknown) => Promise<Solution> {
  const { sandbox, rest } = nodeSandbox(moduleUrl);

  const validation = { ...NO_PROBLEMS, examples: contents.pool.map((example) => ({ ...example, id: '' })) };

  let embed: Embed | undefined;

  async function solve(text: GivenProblem, options: unknown = {}): Promise<Solution> {
    const { task: described } = contents.settings;
    const layout = typeof described === 'string' ? undefined : described.layout;
    const problem = problemFrom(givenProblemSchema.safeParse(text).data ?? '', layout);
    if (!problem.input.trim()) throw new Error('There is no problem to solve. Give it as text.');
    const given = parseWith(optionsSchema, options, 'options');
    const { game, runTests, signal = new AbortController().signal } = given;
    const brief = briefOf(contents.settings);
    const operators = Object.entries(contents.operators).map(([name, code]) => ({ ...SOLVE, name, code }));
    const workflow = { code: contents.workflow, operators, examples: contents.examples };
    const missing = needsOf(brief, workflow).find((need) => !given[need]);
    if (missing)
      throw new Error(`${MISSING[missing]} Call solve with { ${missing} }, as the top of the file shows.`);

    const choice = choiceOf(contents.server, given);
    const { tokensPerProblem, ...kept } = contents.settings;
    const fallback = fallbackOf(contents, choice);
    // A setting that the module leaves out was off in its run.
    const off = { combining: false, typedCommands: false };
    const settings = withPreset(
      parseWith(settingsSchema, {
        ...off,
        ...kept,
        task: brief.id,
        model: choice,
        fallback,
        caps: { tokensPerProblem },
      }),
    );
    const task: TaskBrief = {
      ...brief,
      runTests:
        runTests &&
        (async (reply) => parseWith(reportSchema, await runTests(scriptIn(reply)), 'results of runTests')),
    };
    const { concurrency } = contents.server;
    const models = {
      executor: await modelAt(choice, concurrency),
      fallback: fallback && (await modelAt(fallback, concurrency)),
    };
    if (settings.nearness === 'embeddings') embed ??= await embedderBeside(moduleUrl);
    return solveAlone({ settings, task, validation, embed, sandbox, signal }, models, workflow, {
      ...problem,
      // The caller's function knows its own tests.
      tests: runTests && { public: { entryPoint: '', statements: [] }, hidden: '' },
      environment:
        game &&
        (() => ({ step: (command) => parseWith(turnSchema, game.step(command), 'results of game.step') })),
    }).finally(rest);
  }

  if (!servedAsSandbox(quickJs) && isCommand(moduleUrl)) void runCommand(solve);
  return solve;
}
