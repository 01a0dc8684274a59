import { feasibleSettings } from '../../src/core/forecast/feasibility';
import { keyOf } from '../../src/core/log/event-key';
import { RunLog } from '../../src/core/log/log';
import type { CallStep, Trace } from '../../src/core/log/trace';
import { withDefaults } from '../../src/core/methods/catalogue';
import type { ModelRequest, Reply } from '../../src/core/model/model';
import type { RunContext } from '../../src/core/rollout/context';
import { rollOut } from '../../src/core/rollout/rollout';
import { divide } from '../../src/core/settings/division';
import type { Settings } from '../../src/core/settings/settings';
import type { Problem } from '../../src/core/task';
import { printOperator, SOLVE, type Operator } from '../../src/core/workflow/operator';
import { openJournal } from '../../src/models/journal/journal';
import { starter } from '../../src/tasks/starter/starter';
import { inProcessSandbox } from '../sandbox/in-process';
import { script, small, STARTER } from './node-lab';
import { replyOf } from './scripted-model';

const sandbox = inProcessSandbox();

export function operator(name: string, tool: Operator['tool'] = null): Operator {
  const fields = { name, instruction: `Do the ${name} step.`, tool };
  return { ...fields, id: name, code: printOperator(fields), sources: [], cases: [] };
}

export const OPERATORS = [SOLVE, operator('A'), operator('B'), operator('C'), operator('Program', 'runJs')];
const TESTED = operator('Tested', 'runTests');

type Answer = (request: ModelRequest) => string | Reply | Promise<string | Reply>;

/** The method's context with the real journal and sandbox, and everything stored in memory. */
export function testContext(answer: Answer = script, given: Partial<Settings> = {}, contextTokens = 4096) {
  const settings = feasibleSettings(withDefaults(small(given)), starter, STARTER);
  const traces = new Map<string, Trace | undefined>();
  const log = new RunLog([], {
    append: (event, trace) => traces.set(keyOf(event), trace),
    trace: async (key) => traces.get(key),
  });
  const requests: ModelRequest[] = [];
  const model = {
    id: 'scripted',
    contextTokens,
    async complete(request: ModelRequest) {
      requests.push(request);
      const reply = await answer(request);
      return typeof reply === 'string' ? replyOf(request, reply) : reply;
    },
  };
  const replies = new Map<string, Reply>();
  const store = {
    get: async (key: string) => replies.get(key),
    put: async (key: string, reply: Reply) => void replies.set(key, reply),
  };
  const context: RunContext = {
    settings,
    task: starter,
    validation: divide(STARTER, settings).validation,
    sandbox,
    journal: openJournal(
      { executor: model, optimizer: model, extractor: model, fallback: model, judge: model },
      store,
      log,
      settings,
    ),
    log,
    signal: new AbortController().signal,
    inTurn: (rollout) => rollout(),
    activeMs: () => 0,
  };

  let entrant = 0;
  /** Runs the body of a workflow on a problem whose answer is 12. */
  async function run(body: string, extra: Partial<Problem> = {}, operators = [...OPERATORS, TESTED]) {
    const code = body.includes('export default')
      ? body
      : `export default async function solve(problem, { ops, vote, retry, escalate, agree, cascade, blend, confidence, answerOf, approves, passesTests, env }) { ${body} }`;
    const problem = { id: 'dozen', input: 'How many is a dozen?', answer: '12', solution: '', ...extra };
    const name = { part: 'search', entrant: entrant++, problem: 0, pass: 0 } as const;
    const rollout = await rollOut(context, name, { code, operators }, problem);
    const { steps, rollout: told } = (await log.traceOf(rollout))!;
    const calls = steps.filter((step): step is CallStep => step.kind === 'call');
    return {
      ...rollout,
      output: told!.output,
      steps,
      calls,
      prompts: calls.map(({ messages }) => messages.at(-1)!.content),
    };
  }
  return { context, requests, run };
}

/** Gives these replies in turn, and the last from then on. */
export function inTurn(...replies: (string | Reply)[]): Answer {
  let next = 0;
  return () => replies[Math.min(next++, replies.length - 1)]!;
}

export const cutOff = (text: string, finish: Reply['finish'] = 'length'): Reply => ({
  text,
  finish,
  promptTokens: 10,
  generatedTokens: 10,
  estimated: false,
});
