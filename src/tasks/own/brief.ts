import type { Scorer, TaskBrief } from '../../core/task';
import { correctedNumberScorer } from '../scorers/corrected-number';
import type { DatasetCard, ScorerKind } from './dataset';
import { codeScorer } from './scorers/code';
import { exactScorer } from './scorers/exact';
import { f1Scorer } from './scorers/f1';
import { choiceScorer, labelScorer } from './scorers/label';
import { shortenOwn } from './shorten';

/** Plain data that holds no row, so it can be written into an exported workflow. */
export type OwnDescription = Pick<DatasetCard, 'id' | 'name' | 'description' | 'scorer' | 'code' | 'labels'>;

const SCORINGS: Record<ScorerKind, (own: OwnDescription) => { scorer: Scorer; wanted: string }> = {
  number: () => ({ scorer: correctedNumberScorer, wanted: 'the number' }),
  exact: () => ({ scorer: exactScorer, wanted: 'the answer alone' }),
  f1: () => ({ scorer: f1Scorer, wanted: 'the answer alone, as briefly as you can' }),
  label: ({ labels }) => ({
    scorer: labelScorer(labels),
    wanted: `exactly one of these labels: ${labels.join(labels.some((label) => label.includes(',')) ? '; ' : ', ')}`,
  }),
  choice: () => ({ scorer: choiceScorer, wanted: 'the letter of your choice' }),
  code: ({ code }) => ({ scorer: codeScorer(code), wanted: 'the answer alone' }),
};

export function ownBrief(own: OwnDescription): TaskBrief {
  const { id, name, description } = own;
  const { scorer, wanted } = SCORINGS[own.scorer](own);
  return {
    id,
    name,
    description,
    format: `When you give the final answer, end with "The answer is" and ${wanted}.`,
    stateAnswer: (answer) => `The answer is ${answer}${/[\p{L}\p{N}]$/u.test(answer) ? '.' : ''}`,
    tools: own.scorer === 'number' ? ['runJs'] : [],
    maxCalls: 24,
    // No paper scored this task, so both names mean the user's scorer.
    scorers: { paper: scorer, corrected: scorer },
    shorten: shortenOwn,
  };
}
