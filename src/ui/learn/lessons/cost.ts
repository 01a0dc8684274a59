import type { Standing } from '../../../core/results/result';
import { tokensOf, totalOf } from '../../../core/settings/cost';
import { formatCount, formatRoughly, plural } from '../../../core/words';
import { paretoFront } from '../../../core/front';
import { formatScore, listed } from '../../wording/format';
import type { Lesson } from './lesson';
import { needed, testOf, type Recording } from './recording';

export function costLesson(recording: Recording): Lesson {
  const { view } = recording;
  const { winner, cot, vote, size } = testOf(recording);
  const change = needed(view.candidates[Number(winner.entrant)]?.proposal, 'winner').change;
  const method = (name: string, { cost, accuracy }: Standing) => ({
    name,
    cost: tokensOf(cost),
    mean: accuracy.mean,
  });
  const methods = [
    method(`workflow #${winner.entrant}`, winner),
    method('step-by-step prompting', cot),
    method('the vote', vote),
  ];
  const times = tokensOf(winner.cost) / tokensOf(cot.cost);
  const front = paretoFront(methods);
  const solved = ({ accuracy }: Standing): string => formatScore(accuracy.mean, size);
  const searchTokens = tokensOf(totalOf(view.spentOnSearch));
  const isUnclear = [cot, vote].every(({ difference }) => difference.claim === 'open');
  const usage = ({ cost }: Standing): string =>
    `reads ${formatCount(cost.promptTokens)} tokens a problem and writes ${formatCount(cost.generatedTokens)}`;
  return {
    intro: [
      'A model’s work is counted in tokens, the pieces of words that it reads and writes. Tokens cost time, energy and money.',
      `Three methods took the test: the winner, #${winner.entrant} (“${change}”); plain step-by-step prompting; and a vote, which asks step by step several times and takes the commonest answer.`,
    ],
    question: 'How many tokens does the winner use, against step-by-step prompting?',
    guesses: [
      { title: 'Fewer', right: times < 1 },
      { title: 'Up to twice as many', right: times >= 1 && times <= 2 },
      { title: 'More than twice as many', right: times > 2 },
    ],
    reveal: [
      `On average, ${listed(methods.map(({ name, cost }) => `${name} used ${formatCount(cost)} tokens`))}.`,
      `Up and to the left is better. The vote is there to spend what the winner does. It solved ${solved(vote)}, and the winner ${solved(winner)}.`,
    ],
    explain: [
      `A method is on the Pareto front when nothing is both cheaper and better. Here that is ${listed(front.map(({ name }) => name))}.${
        isUnclear
          ? ` But ${plural(size, 'problem')} are too few to tell the winner’s accuracy from the others’.`
          : ''
      }`,
      `Finding a workflow has a cost too. This search took ${formatRoughly(searchTokens)} tokens, enough for step-by-step prompting on about ${formatRoughly(searchTokens / tokensOf(cot.cost))} problems. It pays only if the winner is used many times.`,
    ],
    formula: {
      tex: String.raw`\text{tokens in all} = S + N c`,
      words: `S is the search, paid once, and c the cost of each of the N problems that the winner then solves. Here S is ${formatCount(searchTokens)} and c is ${formatCount(tokensOf(winner.cost))}.`,
    },
    notes: [
      'Ask which method they would choose for a million homework hints, and which for one medical dose.',
      `#${winner.entrant} ${usage(winner)}. Step-by-step prompting ${usage(cot)}. Reading is usually faster and cheaper than writing, so a count of both is only a rough price.`,
      'The vote is the control for cost: it asks whether the winner does better than simply spending more on the plain prompt.',
    ],
  };
}
