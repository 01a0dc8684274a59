import { sameWords, wordsIn } from '../replies/text';
import type { Draft } from './forms';
import type { Operator } from './operator';

export type Lineage = Pick<Operator, 'sources' | 'cases'>;

const LEAST_TELLING_LETTERS = 4;

export function joinLineages(lineages: readonly Lineage[]): Lineage {
  return {
    sources: [...new Set(lineages.flatMap(({ sources }) => sources))],
    cases: [...new Set(lineages.flatMap(({ cases }) => cases))],
  };
}

/** The inputs that the model named, and any whose name or instruction it kept. If there is none, all of them. */
export function lineageOf(draft: Draft, inputs: readonly Operator[]): Lineage {
  const sources = inputs.filter(
    ({ name, instruction }) =>
      draft.from.includes(name) || name === draft.name || sameWords(instruction, draft.instruction),
  );
  return joinLineages(
    (sources.length > 0 ? sources : inputs).map(({ id, cases }) => ({ sources: [id], cases })),
  );
}

function likeness(draft: Draft, input: Operator): number {
  const telling = (text: string) =>
    new Set(wordsIn(text).filter(({ length }) => length >= LEAST_TELLING_LETTERS));
  const [ours, theirs] = [telling(draft.instruction), telling(input.instruction)];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return (2 * shared) / Math.max(1, ours.size + theirs.size) + (draft.from.includes(input.name) ? 0.25 : 0);
}

/** Each input's tool passes to the one draft most like it, so that merging never spreads a tool. */
export function withInheritedTools(drafts: readonly Draft[], inputs: readonly Operator[]): Draft[] {
  const heirs = inputs
    .filter(({ tool }) => tool)
    .map(
      (input) =>
        drafts
          .filter((draft) => likeness(draft, input) > 0)
          .sort((a, b) => likeness(b, input) - likeness(a, input))[0],
    );
  return drafts.map((draft) => ({ ...draft, tool: heirs.includes(draft) ? 'runJs' : 'none' }));
}
