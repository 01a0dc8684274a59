import { charsIn, estimatePromptTokens, type Message } from '../model/model';
import { clipped } from '../replies/text';
import { GAME, recall, type MemoryEntry } from '../workflow/memory';
import type { Example } from '../workflow/workflow';
import { EXAMPLE_SHARE, examplesFor, fitted, shown, type Ask, type Setting } from './step-examples';
import { filledIn } from './placeholders';
import { PROGRAM_REQUEST, programOpening } from './program-prompt';
import { typingOf, type Typing } from './typed-reply';

/** The share of the room for a prompt that a problem and its examples may take, where they can be shortened. */
const PROBLEM_SHARE = 0.75;

function textOpening(
  setting: Setting,
  ask: Ask,
  examples: readonly Example[],
  format = setting.task.format,
): Message[] {
  const { task, promptTokens } = setting;
  const turns = (): Message[] => examples.flatMap((example) => shown(setting, ask, example));
  if (ask.prompt) {
    const content = filledIn(ask.prompt.system ?? '', { ...setting, input: setting.problem }, task);
    return [...(ask.prompt.system ? [{ role: 'system', content } as const] : []), ...turns()];
  }
  const system = `Task: ${task.description}\n${format}`;
  const exampleTokens = EXAMPLE_SHARE * promptTokens;
  if (task.maxSteps) {
    // As a reply, a whole play-through would teach the model to imagine the game instead of playing it.
    const games = examples.map(
      ({ input, solution }) =>
        `A game that was won:\n${clipped(input, charsIn(exampleTokens / 3))}\n${clipped(solution, charsIn(exampleTokens))}`,
    );
    return [{ role: 'system', content: [system, ...games].join('\n\n') }];
  }
  return [{ role: 'system', content: system }, ...turns()];
}

/** The earlier output that an input is, if any. A game's history is its turns, and stands for the last of them. */
function sourceOf({ memory, input }: Ask): MemoryEntry | undefined {
  const turns = memory.filter(({ operator }) => operator === GAME);
  if (turns.map(({ output }) => output).join('\n') === input) return turns.at(-1);
  return memory.findLast(({ output }) => output === input);
}

/**
 * An operator always sees the problem and its input; memory adds the rest. What is the same for every problem comes
 * first, for engines with a prefix cache, but the instruction comes last, where a small model still heeds it.
 */
export function stepPrompt(
  setting: Setting,
  ask: Ask,
): { messages: Message[]; typed?: Typing; memory: { seen: string[]; leftOut: string[] } } {
  const { problem, policy, promptTokens } = setting;
  const examples = examplesFor(setting, ask);
  const typed = typingOf(setting.task, ask, examples);
  const opening =
    ask.wanted === 'program'
      ? programOpening(setting.task)
      : textOpening(setting, ask, examples, typed?.format);
  // The user's own message is sent as it is, and only what an edit has asked for follows it.
  const head = ask.prompt
    ? filledIn(ask.prompt.user, { ...setting, input: problem }, setting.task)
    : `Problem: ${fitted(setting, problem, PROBLEM_SHARE * promptTokens - estimatePromptTokens(opening))}`;
  const tail = ask.prompt
    ? [ask.instruction, typed?.format ?? ''].filter(Boolean)
    : [ask.wanted === 'program' ? `${ask.instruction} ${PROGRAM_REQUEST}` : ask.instruction];
  // An input that is an earlier output is shown once, in its place in memory.
  const source = policy === 'off' ? undefined : sourceOf(ask);
  const input = source || ask.input === problem || !ask.input ? [] : [`Input:\n${ask.input}`];

  const showing = (entries: readonly MemoryEntry[]): Message[] => {
    const outputs = entries.map((entry) => {
      const isInput = entry === source && entries.at(-1) !== source;
      return `Output of ${entry.operator}${isInput ? ' (your input)' : ''}:\n${entry.output}`;
    });
    const content = [head, ...outputs, ...input, ...tail].join('\n\n');
    return [...opening, { role: 'user', content }];
  };

  const others = ask.memory.filter((entry) => entry !== source);
  const spareTokens = promptTokens - estimatePromptTokens(showing(source ? [source] : []));
  const { seen, leftOut } = recall(policy, others, spareTokens);
  const recalled = ask.memory.filter((entry) => entry === source || seen.includes(entry));
  const names = (entries: MemoryEntry[]) => entries.map(({ operator }) => operator);
  return {
    messages: showing(recalled),
    typed,
    memory: { seen: names(recalled), leftOut: names(leftOut) },
  };
}
