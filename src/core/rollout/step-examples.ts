import { charsIn, estimatePromptTokens, type Message } from '../model/model';
import type { OwnPrompt } from '../settings/own-parts';
import type { TaskBrief } from '../task';
import { placesOf } from '../workflow/examples';
import type { MemoryEntry, MemoryPolicy } from '../workflow/memory';
import type { Example } from '../workflow/workflow';
import { filledIn } from './placeholders';

/** One model call of an operator. */
export interface Ask {
  wanted: 'text' | 'program';
  instruction: string;
  input: string;
  examples: number | number[];
  nearest?: number;
  labels?: string | null;
  fields?: boolean;
  /** The messages to send, in place of the lab's own. */
  prompt?: OwnPrompt;
  command?: boolean;
  fallback?: boolean;
  memory: MemoryEntry[];
}

export interface Setting {
  task: TaskBrief;
  /** The problem's input. */
  problem: string;
  cells?: Record<string, string>;
  examples: readonly Example[];
  /** The pool's rows that are most like the problem. */
  nearest?(count: number): Example[];
  policy: MemoryPolicy;
  /** The window, less the room kept for the reply. */
  promptTokens: number;
}

/** The share of the room for a prompt that one worked example may take, where it can be shortened. */
export const EXAMPLE_SHARE = 0.1;

export function fitted({ task }: Setting, input: string, tokens: number): string {
  return task.shorten?.(input, charsIn(tokens)) ?? input;
}

const MOST_NEAREST = 32;

/** The share of the room that all the nearest examples may take. */
const NEAREST_SHARE = 0.5;

/** The nearest comes last, beside the problem. Those that do not fit the window are the furthest. */
export function examplesFor(setting: Setting, ask: Ask): Example[] {
  const { examples, nearest = () => [], promptTokens } = setting;
  if (!ask.nearest) return placesOf(ask.examples).flatMap((place) => examples[place] ?? []);
  let room = NEAREST_SHARE * promptTokens;
  return nearest(Math.min(ask.nearest, MOST_NEAREST))
    .filter((example) => (room -= estimatePromptTokens(shown(setting, ask, example))) >= 0)
    .reverse();
}

/** A longer message holds instructions, which each example would repeat. */
const SHORT_MESSAGE_CHARS = 500;

export function shown(setting: Setting, ask: Ask, example: Example): Message[] {
  const { task, promptTokens } = setting;
  const { input, solution, answer } = example;
  const text = fitted(setting, input, EXAMPLE_SHARE * promptTokens);
  const typed =
    ask.labels && task.labels ? JSON.stringify({ label: answer }) : ask.fields && task.fields && answer;
  const [user, assistant] = ask.prompt
    ? [
        ask.prompt.user.length > SHORT_MESSAGE_CHARS
          ? text
          : filledIn(ask.prompt.user, { ...example, input: text }, task),
        answer,
      ]
    : [
        `Problem: ${text}${typed ? '' : `\n\n${ask.instruction}`}`,
        `${solution}\n${task.stateAnswer(answer)}`.trimStart(),
      ];
  return [
    { role: 'user', content: user },
    { role: 'assistant', content: typed || assistant },
  ];
}
