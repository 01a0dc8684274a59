import { USUAL_EXAMPLES } from '../settings/division';
import type { Call } from './plan';
import type { Example, Workflow } from './workflow';

export type Pool = readonly Example[];

/** What `examples: 2` counts into, and `examples: [0, 5]` picks from. */
export function examplesOf({ examples }: Pick<Workflow, 'examples'>, pool: Pool): Example[] {
  return examples ?? pool.slice(0, USUAL_EXAMPLES).map(exampleOf);
}

export function exampleOf({ input, solution, answer, cells }: Example): Example {
  return { input, solution, answer, ...(cells && { cells }) };
}

export function placesOf(wanted: NonNullable<Call['examples']>): number[] {
  return Array.isArray(wanted) ? wanted : [...Array(Math.min(wanted, USUAL_EXAMPLES)).keys()];
}

/** A workflow that shows examples keeps their text, so that it sends the same prompts wherever it goes. */
export function storingExamples({ examples, ...workflow }: Workflow, pool: Pool): Workflow {
  return /\bexamples\b/.test(workflow.code)
    ? { ...workflow, examples: examplesOf({ examples }, pool) }
    : workflow;
}

/** Such code means nothing without its own list of examples. */
export function picksExamples({ code }: Pick<Workflow, 'code'>): boolean {
  return /\bexamples\W*:\s*\[/.test(code);
}
