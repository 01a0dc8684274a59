import { seedOf } from '../hash';
import { scriptIn } from '../replies/code';
import { withoutThinking } from '../replies/text';
import { CallScope } from '../run/call-scope';
import type { RunContext } from '../run/context';
import { costOfCall, sumCosts, tokensOf } from '../run/cost';
import type { Rollout } from '../run/events';
import { replyTokensIn } from '../run/settings';
import type { TraceStep } from '../run/trace';
import type { Program } from '../sandbox';
import type { Problem } from '../task';
import { execute, type Executed, type Services } from './execute';
import type { Outcome } from './outcome';
import { describeRun } from './run-js';
import { stepPrompt } from './step-prompt';

export type RolloutName = Pick<Rollout, 'part' | 'entrant' | 'problem' | 'pass'>;

/** Runs a workflow on one problem and logs how it did, unless the log already says. */
export function rollOut(
  context: RunContext,
  name: RolloutName,
  program: Program,
  problem: Problem,
): Promise<Rollout> {
  const { settings, task, sandbox, log, signal } = context;
  const scorer = task.scorers[settings.scorer];
  return log.once({ type: 'rolled-out', ...name }, signal, () =>
    context.inTurn(async () => {
      signal.throwIfAborted();
      const scopeName = [problem.id, name.pass, settings.reuse ? null : name.entrant];
      const scope = new CallScope(context, 'executor', scopeName);
      const seed = seedOf(settings.seed, scopeName);
      const executed = await execute(
        { sandbox, program, problem: problem.input, seed, scorer, maxCalls: task.maxCalls, signal },
        servicesFor(context, scope, problem.input),
      );
      const { steps, calls } = await scope.close();
      const output = executed.kind === 'returned' ? executed.output : '';
      return {
        outcome: await outcomeOf(executed, steps, problem, context),
        cost: sumCosts(steps.flatMap((step) => (step.kind === 'call' ? costOfCall(step.reply) : []))),
        calls,
        trace: { steps, rollout: { problem: problem.input, expected: problem.answer, output } },
      };
    }),
  );
}

/** Given the problem's input alone, so that its answer cannot reach the workflow or the model. */
function servicesFor(context: RunContext, scope: CallScope, problem: string): Services {
  const { settings, task, sandbox, validation, signal } = context;
  const maxTokens = replyTokensIn(scope.contextTokens, settings);
  const promptTokens = scope.contextTokens - maxTokens;
  const setting = { task, problem, examples: validation.examples, policy: settings.memory, promptTokens };
  let tokensSoFar = Promise.resolve(0);

  return {
    async ask(ask, by) {
      const { messages, memory } = stepPrompt(setting, ask);
      const { temperature, sampleTemperature: repeatTemperature } = settings;
      const asked = scope.ask({ messages, maxTokens, temperature, repeatTemperature }, { by, memory });
      // Added up in the order asked, so that the same call always breaks the cap.
      tokensSoFar = Promise.all([tokensSoFar, asked]).then(
        ([sum, reply]) => sum + tokensOf(costOfCall(reply)),
      );
      const [tokens, reply] = await Promise.all([tokensSoFar, asked]);
      if (reply.finish === 'overflow') return { limit: 'context' };
      if (tokens > (settings.caps.tokensPerProblem ?? Infinity)) return { limit: 'tokens' };
      return { value: withoutThinking(reply.text) };
    },
    async runJs(reply, by) {
      if (!task.tools.includes('runJs')) return { value: 'This task allows no programs.' };
      const code = scriptIn(reply);
      const ran = sandbox
        .runScript(code, signal)
        .then((ending) => describeRun(ending, task, task.scorers[settings.scorer]));
      scope.record(ran.then((result) => ({ step: { kind: 'tool', by, code, result } })));
      return { value: await ran };
    },
  };
}

async function outcomeOf(
  executed: Executed,
  steps: readonly TraceStep[],
  problem: Problem,
  { task, settings, sandbox, signal }: RunContext,
): Promise<Outcome> {
  const scorer = task.scorers[settings.scorer];
  if (executed.kind !== 'returned') return executed;
  const { output } = executed;
  const answer = scorer.extract(output);
  if (!answer) return { kind: 'no-answer' };
  const truncated = steps.some(
    (step) =>
      step.kind === 'call' && step.reply.finish !== 'stop' && withoutThinking(step.reply.text) === output,
  );
  const score = await scorer.score(output, problem, { sandbox, signal });
  return { kind: 'scored', score, extracted: answer.value, marked: answer.marked, truncated };
}
