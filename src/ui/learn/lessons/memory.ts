import { archiveOf, type ScoredCandidate } from '../../../core/log/archive';
import type { Rollout } from '../../../core/log/events';
import type { CallStep } from '../../../core/log/trace';
import { rolloutsOf } from '../../../core/log/view';
import { stepPrompt } from '../../../core/rollout/step-prompt';
import { plural } from '../../../core/words';
import type { MemoryPolicy } from '../../../core/workflow/memory';
import { scoreOf } from '../../../core/workflow/outcome';
import { starter } from '../../../tasks/starter/starter';
import { inProblemOrder } from '../../trace/marks';
import type { Lesson } from './lesson';
import { needed, traceOf, type Recording } from './recording';

/** One operator's output, as it reached the last call of a rollout. */
export interface Handover {
  rollout: Rollout;
  problem: string;
  expected: string;
  from: string;
  output: string;
  /** The last number in that output. */
  offered: number;
  wasRight: boolean;
  call: CallStep;
}

const solves = ({ outcome }: Rollout): boolean => scoreOf(outcome) === 1;
const endsOn = ({ outcome }: Rollout, answer: number): boolean =>
  outcome.kind === 'scored' && outcome.extracted !== null && Number(outcome.extracted) === answer;

function handoverIn(recording: Recording, rollout: Rollout): Handover[] {
  const { steps, rollout: marked } = traceOf(recording, rollout);
  const call = steps.findLast((step) => step.kind === 'call');
  const before = call && steps[steps.indexOf(call) - 1];
  if (!before || before.kind === 'act' || call.memory?.seen.at(-1) !== before.by) return [];
  const output = before.kind === 'tool' ? before.result : before.reply.text;
  const { problem, expected } = marked;
  const offered = Number(output.match(/-?\d+(\.\d+)?/g)?.at(-1));
  return [
    {
      rollout,
      problem,
      expected,
      from: before.by,
      output,
      offered,
      wasRight: offered === Number(expected),
      call,
    },
  ];
}

/** The best workflow that passes an output on in every rollout, with the first case where a wrong one was repeated, if any. */
export function chainOf(recording: Recording): {
  chain: ScoredCandidate;
  handovers: Handover[];
  example: Handover;
} {
  const chains = archiveOf(recording.view)
    .sort((a, b) => b.score - a.score)
    .map((chain) => {
      const rollouts = inProblemOrder(rolloutsOf(recording.view, 'search', chain.id));
      return { chain, handovers: rollouts.flatMap((rollout) => handoverIn(recording, rollout)) };
    });
  const found = needed(
    chains.find(({ chain, handovers }) => handovers.length === chain.problems),
    'workflow of two steps or more',
  );
  const wrong = found.handovers.filter(({ wasRight }) => !wasRight);
  const example = wrong.find(({ rollout, offered }) => endsOn(rollout, offered)) ?? wrong[0];
  return { ...found, example: needed(example, 'wrong answer passed from one step to the next') };
}

/** The prompt that the lab would build for one more step, Check. No model has seen it. */
export function promptOfCheck({ problem, from, output, call }: Handover, policy: MemoryPolicy): string {
  const memory = [
    { operator: from, output },
    { operator: call.by, output: call.reply.text },
  ];
  const { messages } = stepPrompt(
    { task: starter, problem, examples: [], policy, promptTokens: Infinity },
    { wanted: 'text', instruction: 'Check the solution.', input: call.reply.text, examples: 0, memory },
  );
  return messages.at(-1)?.content ?? '';
}

export function memoryLesson(recording: Recording): Lesson {
  const { chain, handovers, example } = chainOf(recording);
  const [first, last] = [example.from, example.call.by];
  const wrong = handovers.filter(({ wasRight }) => !wasRight);
  const repeated = wrong.filter(({ rollout, offered }) => endsOn(rollout, offered)).length;
  const rescued = wrong.filter(({ rollout }) => solves(rollout)).length;
  const astray = wrong.length - repeated - rescued;
  const most = Math.max(repeated, rescued, astray);
  const alone = wrong.flatMap(({ rollout, offered }) =>
    rolloutsOf(recording.view, 'search', 0)
      .filter(({ problem }) => problem === rollout.problem)
      .map((one) => ({ solved: solves(one), same: endsOn(one, offered) })),
  );
  const countAlone = (what: 'solved' | 'same') => alone.filter((one) => one[what]).length || 'none';
  const steps = [...recording.traces.values()].flatMap((trace) => trace.steps);
  const isDeep = steps.some((step) => step.kind === 'call' && (step.memory?.seen.length ?? 0) > 1);
  return {
    intro: [
      'A model remembers nothing from one call to the next. A workflow gives it a memory, by pasting the earlier outputs into the next prompt.',
      `In #${chain.id}, ${last} is shown the output of ${first}. On ${wrong.length} of the ${plural(handovers.length, 'problem')} that it was tried on, that output ended on a wrong answer.`,
    ],
    question: `What does ${last} mostly do with a wrong answer in its memory?`,
    guesses: [
      { title: 'It repeats it', right: repeated === most },
      { title: 'It puts it right', right: rescued === most },
      { title: 'It goes wrong in its own way', right: astray === most },
    ],
    reveal: [
      `${last} repeated the wrong answer on ${repeated} of those ${wrong.length}, and put ${rescued || 'none'} right.`,
      `In #0 it has no memory. There it gave that same wrong answer on ${countAlone('same')} of them, and solved ${countAlone('solved')}.`,
    ],
    explain: [
      'Memory is only text in a prompt. The model may use it, ignore it or be misled by it, and it is wiped after each problem.',
      'Without memory, an operator sees the problem and its own input. With it, it sees every earlier output. In a chain, that is more only from the third step on.',
      isDeep
        ? 'Switch memory on and off to see what one more step would be sent.'
        : 'No call in this run saw more than one earlier output, so it cannot show whether memory helps. The third step shown here is simulated.',
    ],
    formula: {
      tex: String.raw`\begin{aligned} o_k &= f_k(\text{input}_k, P_k, M_{k-1}) \\ M_k &= M_{k-1} \cup \{o_k\} \end{aligned}`,
      words:
        'Operator k makes its output o from its input, its prompt P and the memory M so far. That output then joins the memory.',
    },
    notes: [
      'Ask what memory costs. Every earlier output is read again by every later call, and a prompt can hold only so much.',
      `This run’s memory is “${recording.run.settings.memory}”. “Full” shows everything, “budgeted” shows what fits, newest first, and “off” shows only the input.`,
      `An output of ${first} counts as right here when the last number in it is the expected answer.`,
    ],
  };
}
