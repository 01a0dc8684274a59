import { estimatePromptTokens, type Message } from '../model';
import type { Problem, TaskBrief } from '../task';
import { recall, type MemoryEntry, type MemoryPolicy } from './memory';

/** One model call of an operator. */
export interface Ask {
  wanted: 'text' | 'program';
  instruction: string;
  input: string;
  examples: number;
  memory: MemoryEntry[];
}

export interface Setting {
  task: TaskBrief;
  /** The problem's input. */
  problem: string;
  examples: readonly Problem[];
  policy: MemoryPolicy;
  /** The window, less the room kept for the reply. */
  promptTokens: number;
}

const PROGRAM_REQUEST = 'Reply with a short JavaScript program that prints the answer.';

function textOpening({ task, examples }: Setting, ask: Ask): Message[] {
  return [
    { role: 'system', content: `Task: ${task.description}\n${task.format}` },
    ...examples.slice(0, ask.examples).flatMap(({ input, solution, answer }): Message[] => [
      { role: 'user', content: `Problem: ${input}\n\n${ask.instruction}` },
      { role: 'assistant', content: `${solution}\n${task.stateAnswer(answer)}` },
    ]),
  ];
}

function programOpening({ task }: Setting): Message[] {
  return [
    { role: 'system', content: `Task: ${task.description}\nYou answer with a program, which is then run.` },
    {
      role: 'user',
      content: `Problem: A hall has 12 rows of 15 chairs. 40 chairs are taken. How many are free?\n\n${PROGRAM_REQUEST}`,
    },
    {
      role: 'assistant',
      content: '```js\nconst chairs = 12 * 15;\nconst free = chairs - 40;\nconsole.log(free);\n```',
    },
  ];
}

/**
 * An operator always sees the problem and its input; memory adds the rest. What is the same for every problem comes
 * first, for engines with a prefix cache, but the instruction comes last, where a small model still heeds it.
 */
export function stepPrompt(
  setting: Setting,
  ask: Ask,
): { messages: Message[]; memory: { seen: string[]; leftOut: string[] } } {
  const { problem, policy, promptTokens } = setting;
  const opening = ask.wanted === 'program' ? programOpening(setting) : textOpening(setting, ask);
  const instruction = ask.wanted === 'program' ? `${ask.instruction} ${PROGRAM_REQUEST}` : ask.instruction;
  // An input that is an earlier output is shown once, in its place in memory.
  const source = policy === 'off' ? undefined : ask.memory.findLast(({ output }) => output === ask.input);
  const input = source || ask.input === problem || !ask.input ? [] : [`Input:\n${ask.input}`];

  const showing = (entries: readonly MemoryEntry[]): Message[] => {
    const outputs = entries.map((entry) => {
      const isInput = entry === source && entries.at(-1) !== source;
      return `Output of ${entry.operator}${isInput ? ' (your input)' : ''}:\n${entry.output}`;
    });
    const content = [`Problem: ${problem}`, ...outputs, ...input, instruction].join('\n\n');
    return [...opening, { role: 'user', content }];
  };

  const others = ask.memory.filter((entry) => entry !== source);
  const spareTokens = promptTokens - estimatePromptTokens(showing(source ? [source] : []));
  const { seen, leftOut } = recall(policy, others, spareTokens);
  const shown = ask.memory.filter((entry) => entry === source || seen.includes(entry));
  const names = (entries: MemoryEntry[]) => entries.map(({ operator }) => operator);
  return { messages: showing(shown), memory: { seen: names(shown), leftOut: names(leftOut) } };
}
