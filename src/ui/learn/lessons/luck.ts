import { archiveOf } from '../../../core/log/archive';
import { detectableGain } from '../../../core/statistics';
import { plural } from '../../../core/words';
import { formatP, formatPercent, formatScore, listed } from '../../wording/format';
import type { Lesson } from './lesson';
import { needed, testOf, type Recording } from './recording';

const NEAR_POINTS = 10;

export function luckLesson(recording: Recording): Lesson {
  const { view } = recording;
  const { winner, cot, size } = testOf(recording);
  const archive = archiveOf(view);
  const { id, score, problems } = needed(
    archive.find((candidate) => candidate.id === winner.entrant),
    'winner',
  );
  const points = 100 * (winner.accuracy.mean - score);
  const [fell, rose] = [points < -NEAR_POINTS, points > NEAR_POINTS];
  const { better, worse, p, claim } = cot.difference;
  const rivals = view.finalists.filter((other) => other !== id).map((other) => `#${other}`);
  const playOff = rivals.length > 0 ? ` It was chosen after a play-off with ${listed(rivals)}.` : '';
  return {
    intro: [
      `This lesson has a recording of its own, of a smaller search. It scored ${plural(archive.length, 'workflow')} and picked #${id}, which had solved ${formatScore(score, problems)} of the search problems, or ${formatPercent(score)}.${playOff}`,
      `Then #${id} was tested on ${size} problems that the search had never seen.`,
    ],
    question: 'How does its score on the test compare?',
    guesses: [
      { title: `More than ${NEAR_POINTS} points lower`, right: fell },
      { title: 'About the same', right: !fell && !rose },
      { title: `More than ${NEAR_POINTS} points higher`, right: rose },
    ],
    reveal: [
      `It solved ${formatScore(winner.accuracy.mean, size)}, or ${formatPercent(winner.accuracy.mean)}. ${
        points < 0 ? 'That is below its search score.' : 'So this run shows no sign of overfitting.'
      }`,
      `Step-by-step prompting solved ${formatScore(cot.accuracy.mean, size)}. #${id} did better on ${plural(better, 'problem')} and worse on ${worse}. ${
        claim !== 'open'
          ? `That is unlikely to be chance (${formatP(p)}).`
          : `Two equally good workflows would split that unevenly, or more so, ${formatPercent(p)} of the time. So no gain has been shown.`
      }`,
    ],
    explain: [
      'On average, a winner’s search score is too high: it was picked partly for being lucky on those very problems. That is overfitting, and one run may or may not show it.',
      'In this simulation every workflow is equally good, yet the best one seems to have improved. Try more workflows, and then more problems.',
      'Luck does not carry over to fresh problems. That is why only the test score is a result.',
    ],
    formula: {
      tex: String.raw`\operatorname{E}[\text{best}] = \frac{1}{n} \sum_{j=0}^{n-1} \bigl(1 - F(j)^k\bigr)`,
      words:
        'The average winning score among k equally good workflows, each scored on n problems. F(j) is the binomial chance that one of them solves j problems or fewer.',
    },
    notes: [
      `Have everyone toss a coin ${problems} times, and crown whoever gets the most heads. Then let the champion toss again.`,
      `“No gain shown” does not mean “no gain”. A test of ${size} problems reliably detects only a gain of about ${Math.round(100 * detectableGain(size))} points or more.`,
      'The simulation scores each workflow independently. Real ones share their problems and much of their code, so they differ less by luck than it shows.',
    ],
  };
}
