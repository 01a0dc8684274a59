import { MAX_NAME_CHARS, type Dataset, type ScorerKind } from './dataset';

export interface Splitting {
  /** The share of the rows that is held out for the test. */
  testPercent: number;
  seed: number;
}
export const DEFAULT_SPLITTING: Splitting = { testPercent: 50, seed: 42 };

export const DESCRIPTIONS: Record<ScorerKind, string> = {
  number: 'Solve a problem whose answer is a number.',
  math: 'Solve a maths problem.',
  exact: 'Answer a question that has one short, exact answer.',
  f1: 'Answer a question in a few words.',
  label: 'Choose the label that fits a text.',
  choice: 'Answer a multiple-choice question.',
  fields: 'Take the details out of a text.',
  judge: 'Answer a request.',
  code: 'Solve a problem.',
};

export function namesOf(source: Blob | string): Pick<Dataset, 'name' | 'source'> {
  if (!(source instanceof File)) return { name: 'My data', source: 'pasted text' };
  return {
    name: source.name.replace(/\.\w+$/, '').slice(0, MAX_NAME_CHARS) || 'My data',
    source: source.name,
  };
}
