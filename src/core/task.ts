import type { Sandbox } from './sandbox';

/** One game, from its start. It is deterministic, and a command that it does not allow changes nothing. */
export interface Environment {
  step(command: string): { observation: string; won: boolean };
}

export interface Problem {
  /** A hash of the content, so that two data sets never share results through a row number. */
  id: string;
  /** The only text that a workflow is given. In a game, the first observation. */
  input: string;
  /** Where the input was made of several columns: each by its name, for a prompt that places them itself. */
  cells?: Record<string, string>;
  answer: string;
  /** Further answers that are just as right. */
  alsoRight?: string[];
  /** The worked solution without the line that states the final answer, or a winning play-through. May be empty. */
  solution: string;
  /** The number of steps, where the task knows it. */
  level?: number;
  /** For a classification, its label. A run's samples then keep the labels' shares. */
  stratum?: string;
  /** For a code task. A workflow may run the public tests; only the scorer reads the hidden ones. */
  tests?: { public: PublicTests; hidden: string };
  /** For an interactive task: a fresh game. */
  environment?: () => Environment;
}

export interface PublicTests {
  entryPoint: string;
  /** Python statements, each of which fails by raising. */
  statements: string[];
}

/** For a scorer or a tool that has to run code. */
export interface Running {
  sandbox: Sandbox;
  signal: AbortSignal;
  /** In a run with a judge: its score from 0 to 1. Rejects with a `Fault` if it gives none. */
  judge?(matter: Matter): Promise<number>;
}

/** What a judge is shown. */
export interface Matter {
  rubric: string;
  problem: string;
  reference: string;
  answer: string;
}

export const FIELD_TYPES = ['text', 'number', 'date', 'boolean', 'list'] as const;

/** One part of an answer that is a JSON object. */
export interface Field {
  name: string;
  type: (typeof FIELD_TYPES)[number];
  /** Some rows leave it empty. */
  optional?: boolean;
}

export type ScorerName = 'paper' | 'corrected';

export interface Answer {
  /** In a normal form: two outputs agree when their values are equal. */
  value: string;
  /** The output marked this as its final answer, rather than merely ending with it. */
  marked: boolean;
  /** As the model wrote it, which is what a user is given. Absent where that is `value`. */
  written?: string;
}

export interface Scorer {
  /** Null when the output holds no answer. In an interactive task the answer is the next command. `input` is the problem's. */
  extract(output: string, input?: string): Answer | null;
  /** From 0 to 1. A game is scored by whether it was won, so this is not asked. */
  score(output: string, problem: Problem, running: Running): number | Promise<number>;
  /** What is wrong with an output, where that is more than its answer not being the expected one. */
  feedback?(output: string, problem: Problem, running: Running): Promise<string>;
}

export const TOOL_NAMES = ['runJs', 'runTests'] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

/** What is known of a task before any download. */
export interface TaskBrief {
  id: string;
  name: string;
  /** One sentence that every model reads: what kind of problem this is. */
  description: string;
  /** How to state the final answer. Every method gets the same words. */
  format: string;
  /** A final line in that format, for worked examples and for a program's result. */
  stateAnswer(answer: string): string;
  tools: readonly ToolName[];
  /** The most model calls that one rollout may make. */
  maxCalls: number;
  scorers: Record<ScorerName, Scorer>;
  /** Set for a classification: every answer is one of these. */
  labels?: readonly string[];
  /** Set where an answer is a JSON object with these fields. */
  fields?: readonly Field[];
  /** A model scores the answers, which are too free to be counted in a vote. */
  judged?: true;
  /** In an imported task, the columns that make up the input. */
  columns?: readonly string[];
  /** Set for an interactive task: the most commands in one game, failed ones included. */
  maxSteps?: number;
  /** In a game: its commands in words, and as a pattern that a JSON Schema can hold. */
  commands?: { guide: string; pattern: string };
  /** Behind the `runTests` tool. `report` is a few lines for a model to read. */
  runTests?(
    output: string,
    problem: { input: string; tests: PublicTests },
    running: Running,
  ): Promise<{ passed: boolean; report: string }>;
  /** Fits an input that is too long for the model, and says in the text itself what was left out. */
  shorten?(input: string, maxChars: number): string;
}

export interface Splits {
  /** In published order. */
  validation: Problem[];
  test: Problem[];
}
