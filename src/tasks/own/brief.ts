import { describeFields } from '../../core/replies/fields';
import type { Scorer, TaskBrief } from '../../core/task';
import { correctedMathScorer } from '../scorers/corrected-math';
import { labelScorer, oneOf } from '../scorers/label';
import { statedAs } from '../scorers/statement';
import { columnsIn, type DatasetCard, type ScorerKind } from './dataset';
import { choiceScorer } from './scorers/choice';
import { codeScorer } from './scorers/code';
import { exactScorer } from './scorers/exact';
import { f1Scorer } from './scorers/f1';
import { fieldsScorer } from './scorers/fields';
import { judgeScorer } from './scorers/judge';
import { ownNumberScorer } from './scorers/number';
import { shortenOwn } from './shorten';

/** Plain data that holds no row, so it can be written into an exported workflow. */
export type OwnDescription = Pick<
  DatasetCard,
  | 'id'
  | 'name'
  | 'description'
  | 'scorer'
  | 'code'
  | 'labels'
  | 'decimalComma'
  | 'fields'
  | 'rubric'
  | 'layout'
>;

const SCORINGS: Record<ScorerKind, (own: OwnDescription) => { scorer: Scorer; wanted: string }> = {
  number: ({ decimalComma }) => ({ scorer: ownNumberScorer(decimalComma), wanted: 'the number' }),
  math: () => ({ scorer: correctedMathScorer, wanted: 'the answer in \\boxed{}' }),
  exact: () => ({ scorer: exactScorer, wanted: 'the answer alone' }),
  f1: () => ({ scorer: f1Scorer, wanted: 'the answer alone, as briefly as you can' }),
  label: ({ labels }) => ({
    scorer: labelScorer(labels),
    wanted: oneOf(labels),
  }),
  choice: () => ({ scorer: choiceScorer, wanted: 'the letter of your choice' }),
  fields: ({ fields = [] }) => ({ scorer: fieldsScorer(fields), wanted: describeFields(fields) }),
  judge: ({ rubric = '' }) => ({ scorer: judgeScorer(rubric), wanted: '' }),
  code: ({ code }) => ({ scorer: codeScorer(code), wanted: 'the answer alone' }),
};

/** The best score against any of a problem's accepted answers. */
function acceptingAll(scorer: Scorer): Scorer {
  return {
    ...scorer,
    async score(output, problem, running) {
      const answers = [problem.answer, ...(problem.alsoRight ?? [])];
      return Math.max(
        ...(await Promise.all(
          answers.map((answer) => scorer.score(output, { ...problem, answer }, running)),
        )),
      );
    },
  };
}

export function ownBrief(own: OwnDescription): TaskBrief {
  const { id, name, description } = own;
  const { scorer: ofOne, wanted } = SCORINGS[own.scorer](own);
  const scorer = acceptingAll(ofOne);
  return {
    id,
    name,
    description,
    ...statedAs(wanted),
    ...(own.scorer === 'math' && { stateAnswer: (answer) => `The answer is $\\boxed{${answer}}$.` }),
    ...(own.scorer === 'fields' && { fields: own.fields }),
    ...(own.scorer === 'judge' && {
      judged: true,
      format: 'Your whole reply is the answer.',
      stateAnswer: (answer) => answer,
    }),
    ...(own.layout && { columns: columnsIn(own.layout) }),
    tools: own.scorer === 'number' ? ['runJs'] : [],
    maxCalls: 24,
    ...(own.scorer === 'label' && { labels: own.labels }),
    // No paper scored this task, so both names mean the user's scorer.
    scorers: { paper: scorer, corrected: scorer },
    shorten: shortenOwn,
  };
}
