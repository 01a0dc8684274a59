import type { ScorerKind } from '../../tasks/own/dataset';

export const SCORER_NAMES: Record<ScorerKind, { title: string; hint: string }> = {
  number: { title: 'Number', hint: 'Right when the value is the same.' },
  math: { title: 'Formula', hint: 'The same value, in any LaTeX.' },
  exact: { title: 'Exact match', hint: 'The same text, in any case.' },
  f1: { title: 'Token F1', hint: 'Part marks for shared words.' },
  label: { title: 'Label', hint: 'The model is given the labels.' },
  choice: { title: 'Multiple choice', hint: 'The letter of the right option.' },
  fields: { title: 'Fields', hint: 'A mark for each part of the answer.' },
  judge: { title: 'A judge', hint: 'A model marks it by your rubric.' },
  code: { title: 'JavaScript function', hint: 'Your own rule, run in the sandbox.' },
};
