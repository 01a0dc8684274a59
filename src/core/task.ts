export interface Problem {
  /** A hash of the content, so that two data sets never share results through a row number. */
  id: string;
  /** The only field that a workflow ever sees. */
  input: string;
  answer: string;
  /** The worked solution in plain prose, without the line that states the final answer. */
  solution: string;
  /** The number of steps, where the task knows it. */
  level?: number;
}

export type ScorerName = 'paper' | 'corrected';

export interface Answer {
  /** In a normal form: two outputs agree when their values are equal. */
  value: string;
  /** The output marked this as its final answer, rather than merely ending with it. */
  marked: boolean;
}

export interface Scorer {
  /** Null when the output holds no answer. */
  extract(output: string): Answer | null;
  /** From 0 to 1. */
  score(output: string, problem: Problem): number;
}

export type ToolName = 'runJs';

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
}

export interface Splits {
  /** In published order. */
  validation: Problem[];
  test: Problem[];
}
