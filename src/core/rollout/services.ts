import { maxPromptChars } from '../limits';
import type { Reply } from '../model/model';
import { likenessOf } from '../nearness/likeness';
import { scriptIn } from '../replies/code';
import { clipped, withoutThinking } from '../replies/text';
import type { Json } from '../sandbox';
import { costOfCall, tokensOf } from '../settings/cost';
import { replyTokensIn } from '../settings/settings';
import type { Environment, PublicTests } from '../task';
import type { Certainty } from '../workflow/certainty';
import { examplesOf } from '../workflow/examples';
import type { Workflow } from '../workflow/workflow';
import type { CallScope } from './call-scope';
import { certaintyOfChances, certaintyOfText } from './certainty';
import type { RunContext } from './context';
import { episodeOf } from './episode';
import type { Services } from './execute';
import { useTool } from './own-tools';
import { describeRun } from './run-js';
import { stepPrompt } from './step-prompt';

/** Of a tool's argument and result, in a trace. */
const SHOWN_CHARS = 4000;

/** The open side of a problem. Its answer and hidden tests are not here, so they cannot reach the workflow or the model. */
export interface OpenProblem {
  input: string;
  cells?: Record<string, string>;
  tests?: PublicTests;
  game?: Environment;
}

/** The real model and tools behind one rollout. Everything that they do goes into `scope`. */
export async function servicesFor(
  context: Omit<RunContext, 'log'>,
  scope: CallScope,
  workflow: Workflow,
  { input: problem, cells, tests, game }: OpenProblem,
): Promise<Services> {
  const { settings, task, sandbox, validation, embed, journal, signal } = context;
  const { nearest, chances } = await likenessOf(problem, validation.examples, embed);
  const setting = {
    task,
    problem,
    cells,
    examples: examplesOf(workflow, validation.examples),
    nearest,
    policy: settings.memory,
  };
  const play = game && episodeOf(game, task.scorers[settings.scorer], task.maxSteps ?? 1);
  const wantsCertainty = settings.combining || /\b(cascade|blend|confidence)\b/.test(workflow.code);
  let tokensSoFar = Promise.resolve(0);

  return {
    async ask(ask, by) {
      const fallback = ask.fallback && settings.fallback ? true : undefined;
      const window = journal.contextTokens(fallback ? 'fallback' : 'executor');
      const maxTokens = replyTokensIn(window, settings);
      const { messages, typed, memory } = stepPrompt(
        { ...setting, promptTokens: window - maxTokens },
        { ...ask, command: ask.command && settings.typedCommands },
      );
      const chars = messages.reduce((sum, { content }) => sum + content.length, 0);
      if (chars > maxPromptChars(window)) return { limit: 'context' };
      const { temperature, sampleTemperature: repeatTemperature } = settings;
      const certaintyOf = (reply: Reply): Certainty =>
        typed?.certaintyOf?.(reply) ?? certaintyOfText(reply.logprobs);
      const asked = scope.ask(
        {
          ...{ purpose: 'solve', messages, maxTokens, temperature, repeatTemperature },
          ...(typed && { schema: typed.schema }),
          ...(wantsCertainty && { logprobs: typed?.logprobs ?? 0 }),
        },
        { by, memory, ...(fallback && { fallback }), confidenceOf: (reply) => certaintyOf(reply).confidence },
      );
      // Added up in the order asked, so that the same call always breaks the cap.
      tokensSoFar = Promise.all([tokensSoFar, asked]).then(
        ([sum, reply]) => sum + tokensOf(costOfCall(reply)),
      );
      const [tokens, reply] = await Promise.all([tokensSoFar, asked]);
      if (reply.finish === 'overflow') return { limit: 'context' };
      if (reply.finish === 'filtered') return { limit: 'filter' };
      if (tokens > (settings.caps.tokensPerProblem ?? Infinity)) return { limit: 'tokens' };
      const text = withoutThinking(reply.text);
      return { value: typed?.outputOf?.(text) ?? text, certainty: certaintyOf(reply) };
    },
    async runJs(reply, by) {
      // The checks refuse such an operator, but code from a run file has not met them.
      if (!settings.tools || !task.tools.includes('runJs')) return { value: 'This task allows no programs.' };
      const code = scriptIn(reply);
      const ran = sandbox
        .runScript(code, signal)
        .then((ending) => describeRun(ending, task, task.scorers[settings.scorer]));
      scope.record(ran.then((result) => ({ step: { kind: 'tool', by, code, result } })));
      return { value: await ran };
    },
    async runTests(reply, by) {
      if (!tests || !task.runTests) return { passed: false, report: 'This problem has no public tests.' };
      const ran = task.runTests(reply, { input: problem, tests }, { sandbox, signal });
      scope.record(
        ran.then(({ report }) => ({ step: { kind: 'tool', by, code: scriptIn(reply), result: report } })),
      );
      return ran;
    },
    classify() {
      const certainty = certaintyOfChances(task.labels ? chances() : []);
      const [label = '', chance = 0] = certainty.chances?.[0] ?? [];
      const result = `${label}, with a chance of ${Math.round(100 * chance)}%`;
      scope.record(Promise.resolve({ step: { kind: 'tool', by: 'The classifier', code: '', result } }));
      return { value: task.stateAnswer(label), certainty };
    },
    tools: Object.fromEntries(
      (settings.myTools ?? []).map((tool) => [
        tool.name,
        (value: Json, by: string) => {
          const used = useTool(tool, value, context);
          const code = `tools.${tool.name}(${clipped(JSON.stringify(value), SHOWN_CHARS)})`;
          const shown = (result: Json) =>
            clipped(typeof result === 'string' ? result : JSON.stringify(result), SHOWN_CHARS);
          scope.record(used.then((result) => ({ step: { kind: 'tool', by, code, result: shown(result) } })));
          return used;
        },
      ]),
    ),
    act(reply) {
      const turn = play?.(reply);
      if (!turn) return null;
      const { command, observation, won } = turn;
      scope.record(Promise.resolve({ step: { kind: 'act', command, observation, won } }));
      return turn;
    },
  };
}
