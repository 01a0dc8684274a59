import type { Rollout } from '../../../core/log/events';
import type { CallStep } from '../../../core/log/trace';
import { rolloutsOf } from '../../../core/log/view';
import { winnersApart } from '../../../core/results/between-runs';
import { resultOf, type Standing } from '../../../core/results/result';
import { tokensOf } from '../../../core/settings/cost';
import { formatCount, plural } from '../../../core/words';
import { starter } from '../../../tasks/starter/starter';
import { inProblemOrder } from '../../trace/marks';
import { formatP, formatScore } from '../../wording/format';
import type { Lesson } from './lesson';
import { needed, traceOf, type Recording } from './recording';

/** Whose answer the last step ended on. */
export const SOURCES = ['memory', 'input', 'neither'] as const;
type Source = (typeof SOURCES)[number];

interface Ending {
  rollout: Rollout;
  call: CallStep;
  source: Source;
}

/** A problem on which the last step's input gave one answer, and the output that only memory shows it gave another. */
interface Dispute {
  expected: string;
  on: Ending;
  off: Ending;
}

interface Comparison {
  control: Recording;
  /** The operators behind the output in memory, the input and the last call. */
  names: { memory: string; input: string; last: string };
  disputes: Dispute[];
  example: Dispute;
}

const testedIn = ({ view }: Recording): Rollout[] => inProblemOrder(rolloutsOf(view, 'test', 0));

function lastCallOf(recording: Recording, rollout: Rollout | undefined): Omit<Ending, 'source'> {
  const call = rollout && traceOf(recording, rollout).steps.findLast((step) => step.kind === 'call');
  return needed(rollout && call && { rollout, call }, 'test of a workflow');
}

function answerBy(operator: string, recording: Recording, rollout: Rollout): string | undefined {
  const step = traceOf(recording, rollout).steps.findLast((one) => one.kind !== 'act' && one.by === operator);
  const output = step?.kind === 'call' ? step.reply.text : step?.kind === 'tool' ? step.result : '';
  return starter.scorers.corrected.extract(output)?.value;
}

/** One workflow on the same problems, with memory and without. */
export function comparisonOf(recording: Recording): Comparison {
  const control = needed(recording.control, 'twin without memory');
  const [withMemory, without] = [testedIn(recording), testedIn(control)];
  const { by: last, memory: shown } = lastCallOf(recording, withMemory[0]).call;
  const [memory = '', input = ''] = shown?.seen ?? [];
  const disputes = withMemory.flatMap((rollout, i): Dispute[] => {
    const offered = [memory, input].map((operator) => answerBy(operator, recording, rollout));
    if (offered[0] === offered[1]) return [];
    const endingOf = (run: Recording, own: Rollout | undefined): Ending => {
      const end = lastCallOf(run, own);
      return { ...end, source: SOURCES[offered.indexOf(answerBy(last, run, end.rollout))] ?? 'neither' };
    };
    const { expected } = traceOf(recording, rollout).rollout;
    return [{ expected, on: endingOf(recording, rollout), off: endingOf(control, without[i]) }];
  });
  // The shortest of those that memory turned is the easiest to read.
  const [example] = disputes
    .filter(({ on, off }) => on.source !== off.source)
    .sort((a, b) => tokensOf(a.on.rollout.cost) - tokensOf(b.on.rollout.cost));
  return {
    control,
    names: { memory, input, last },
    disputes,
    example: needed(example, 'answer that memory changed'),
  };
}

export function memoryLesson(recording: Recording): Lesson {
  const { control, names, disputes } = comparisonOf(recording);
  const { memory, input, last } = names;
  const count = (side: 'on' | 'off', source: Source): number =>
    disputes.filter((dispute) => dispute[side].source === source).length;
  const most = Math.max(...SOURCES.map((source) => count('on', source)));
  const { better, worse, claim, p, size } = needed(winnersApart(control, recording), 'test result');
  const standingOf = ({ view }: Recording): Standing => needed(resultOf(view), 'test result').winner;
  const [on, off] = [standingOf(recording), standingOf(control)];
  const solved = ({ accuracy }: Standing): string => formatScore(accuracy.mean, size);
  const tokens = ({ cost }: Standing): string => formatCount(tokensOf(cost));
  return {
    intro: [
      'A model remembers nothing from one call to the next. A workflow gives it a memory, by pasting the earlier outputs into the next prompt.',
      `In this lesson’s own recording, ${memory} and ${input} each work the problem out, and ${last} has the last word. Its input is the result of ${input}. Only memory shows it what ${memory} wrote.`,
      `The first two disagreed on ${disputes.length} of the ${plural(size, 'problem')}.`,
    ],
    question: `Whose answer does ${last} mostly end on there?`,
    guesses: [
      { title: `That of ${memory}, from its memory`, right: count('on', 'memory') === most },
      { title: `That of ${input}, its input`, right: count('on', 'input') === most },
      { title: 'One of its own', right: count('on', 'neither') === most },
    ],
    reveal: [
      `${last} ended on the answer of ${memory} on ${count('on', 'memory')} of those ${disputes.length}. The same problems were run with memory off, and then it did so on ${count('off', 'memory') || 'none'}.`,
      `In all, memory fixed ${plural(better, 'problem')} and broke ${worse}: ${solved(on)} against ${solved(off)}. That ${claim === 'open' ? 'could' : 'is unlikely to'} be chance (${formatP(p)}).`,
    ],
    explain: [
      'Memory is only text in a prompt, and it is wiped after each problem. A model can take a wrong answer from it as readily as a right one.',
      'Without memory, an operator sees the problem and its own input. With it, it sees every earlier output. In a chain, that is more only from the third step on.',
      `Switch memory on and off to see what ${last} was sent, and what it replied.`,
    ],
    formula: {
      tex: String.raw`\begin{aligned} o_k &= f_k(\text{input}_k, P_k, M_{k-1}) \\ M_k &= M_{k-1} \cup \{o_k\} \end{aligned}`,
      words:
        'Operator k makes its output o from its input, its prompt P and the memory M so far. That output then joins the memory.',
    },
    notes: [
      `Ask what memory costs. Every earlier output is read again by every later call. Here a problem took ${tokens(on)} tokens with memory, and ${tokens(off)} without.`,
      `This run’s memory is “${recording.run.settings.memory}”. “Full” shows everything, “budgeted” shows what fits, newest first, and “off” shows only the input.`,
      `${memory} and ${input} start together, so neither sees the other. Their replies are the same in both runs, and only the prompt of ${last} differs.`,
    ],
  };
}
