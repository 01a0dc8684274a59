import { Refusal } from '../replies/refusal';
import type { Json } from '../sandbox';
import type { ToolName } from '../task';
import { MISSING_AWAIT } from '../workflow/awaits';
import { examplesOf } from '../workflow/examples';
import { describeOutcome } from '../workflow/outcome';
import { faultOfPrompt } from '../workflow/own-prompt';
import { LABEL_CHOICES } from '../workflow/plan';
import type { Workflow } from '../workflow/workflow';
import type { Surroundings } from './context';
import { episodeOf } from './episode';
import { execute } from './execute';
import { useTool } from './own-tools';
import { programOf } from './program';
import type { Ask } from './step-examples';

const PROBLEM = 'A box holds 6 rows of 7 tiles. How many tiles is that?';

const GAME_STEPS = 2;

export const NO_CALL = 'In a trial run the code never called the model. It must.';

export interface Trial {
  asks: Ask[];
  tools: ToolName[];
  commands: number;
  classified: boolean;
  usedOwnTool: boolean;
}

/** Runs code against a stand-in model, at no cost. Refuses code that fails, and otherwise says what it did. */
export async function trialOf(context: Surroundings, workflow: Workflow): Promise<Trial> {
  const { sandbox, task, settings, signal } = context;
  const answer = { value: `6 * 7 = 42, which is correct. ${task.stateAnswer('42')}` };
  const did: Trial = { asks: [], tools: [], commands: 0, classified: false, usedOwnTool: false };
  const scorer = task.scorers[settings.scorer];
  const executed = await execute(
    {
      sandbox,
      program: programOf(workflow),
      problem: PROBLEM,
      seed: 1,
      scorer,
      stateAnswer: task.stateAnswer,
      maxCalls: task.maxCalls,
      signal,
    },
    {
      async ask(ask) {
        did.asks.push(ask);
        return answer;
      },
      async runJs() {
        did.tools.push('runJs');
        return answer;
      },
      async runTests() {
        did.tools.push('runTests');
        // Until the model has written something there is only the problem, which passes no test.
        const passed = did.asks.length > 0;
        return { passed, report: passed ? 'Every test passed.' : 'A test failed.' };
      },
      classify() {
        did.classified = true;
        return { value: task.stateAnswer(task.labels?.[0] ?? '') };
      },
      tools: Object.fromEntries(
        (settings.myTools ?? []).map((tool) => [
          tool.name,
          (value: Json) => {
            did.usedOwnTool = true;
            return useTool(tool, value, context);
          },
        ]),
      ),
      ...(task.maxSteps && {
        act: episodeOf(
          { step: () => ({ observation: 'Done.', won: ++did.commands >= GAME_STEPS }) },
          scorer,
          GAME_STEPS,
        ),
      }),
    },
  );
  if (executed.kind !== 'returned')
    throw new Refusal(`In a trial run the code ${describeOutcome(executed)}.`);
  // As text, a promise is "[object Promise]", or "{}" when it is handed to the API whole.
  const texts = [executed.output, ...did.asks.flatMap(({ input, instruction }) => [input, instruction])];
  if (texts.some((text) => text.includes('[object Promise]') || text.split('\n\n').includes('{}')))
    throw new Refusal(MISSING_AWAIT);
  const stored = examplesOf(workflow, context.validation.examples).length;
  const lacking = did.asks
    .flatMap(({ examples }) => (Array.isArray(examples) ? examples : []))
    .find((place) => place >= stored);
  if (lacking !== undefined)
    throw new Refusal(
      `It shows example ${lacking}, and has ${stored}, counted from 0. Give a number of examples instead.`,
    );
  if (!task.labels && (did.classified || did.asks.some(({ labels }) => labels)))
    throw new Refusal('This task has no labels. Leave out classify and the option "labels".');
  if (did.asks.some((ask) => ask.labels && !LABEL_CHOICES.some((choice) => choice === ask.labels)))
    throw new Refusal('The option "labels" must be "any" or "shown".');
  if (!settings.fallback && did.asks.some(({ fallback }) => fallback))
    throw new Refusal('This run has no fallback model. Leave out the option "fallback".');
  if (!task.fields && did.asks.some(({ fields }) => fields))
    throw new Refusal('This task has no fields. Leave out the option "fields".');
  const [unsendable] = did.asks.flatMap(
    ({ prompt }) => (prompt && faultOfPrompt(prompt, task.columns)) ?? [],
  );
  if (unsendable) throw new Refusal(unsendable);
  // Plain code may find nothing in the stand-in's problem.
  if (did.commands === 0 && did.asks.length > 0 && !executed.output.trim()) {
    throw new Refusal(
      'In a trial run the code returned nothing. Await each call and return the last output.',
    );
  }
  return did;
}

/** The trial of a whole workflow, which in a game has to play. */
export async function dryRun(context: Surroundings, workflow: Workflow): Promise<Trial> {
  const did = await trialOf(context, workflow);
  if (did.asks.length === 0 && !did.classified && !did.usedOwnTool) throw new Refusal(NO_CALL);
  if (context.task.maxSteps && did.commands === 0)
    throw new Refusal('In a trial run the code gave the game no command. Call env.step until env.done.');
  return did;
}
