import { archiveOf, ranked, type ScoredCandidate } from '../../../core/log/archive';
import { rolloutsOf } from '../../../core/log/view';
import { operatorsUsed } from '../../../core/workflow/syntax';
import { changesBetween, describeChanges, type Changes } from '../../run/story/changes';
import { formatScore } from '../../wording/format';
import type { Lesson } from './lesson';
import { needed, type Recording } from './recording';

/** The starting workflow, and the best single edit of it. */
export function firstPair({ view }: Recording): {
  start: ScoredCandidate;
  child: ScoredCandidate;
  changes: Changes;
} {
  const archive = archiveOf(view);
  const start = needed(archive[0], 'scored starting workflow');
  const child = needed(
    ranked(archive).find(({ parents }) => parents[0] === start.id),
    'fully scored edit of the starting workflow',
  );
  const changes = changesBetween(rolloutsOf(view, 'search', start.id), rolloutsOf(view, 'search', child.id));
  return { start, child, changes };
}

export function workflowsLesson(recording: Recording): Lesson {
  const { start, child, changes } = firstPair(recording);
  const [fixes, breaks] = [changes.fixed.length > 0, changes.broken.length > 0];
  const [before, after] = [start, child].map(({ score, problems }) => formatScore(score, problems));
  return {
    intro: [
      'A language model turns a prompt into a reply. A workflow is a short program that decides which prompts to send, and what to do with the replies.',
      `Workflow #0 sends one prompt: “${operatorsUsed(start.workflow)[0]?.instruction}” It solved ${before} word problems. #${child.id} uses the same model, with one edit: “${child.change}”.`,
    ],
    question: 'What does the edit do on the same problems?',
    guesses: [
      { title: 'Nothing: the model is the same', right: !fixes && !breaks },
      { title: 'It fixes some and breaks none', right: fixes && !breaks },
      { title: 'It fixes some and breaks others', right: fixes && breaks },
      { title: 'It only breaks some', right: !fixes && breaks },
    ],
    reveal: [
      `#${child.id} ${describeChanges(changes)}. It scored ${after}, against ${before} for #0.`,
      'Each mark is one problem. Pick one to read the exact prompt and reply.',
    ],
    explain: [
      'The model learnt nothing: its weights never change. Only the text that it was sent is different, and that can change what it writes.',
      'Nobody can tell from the code alone which edit will help. So the search makes an edit, runs it on the problems and counts.',
    ],
    formula: {
      tex: String.raw`s(W) = \frac{1}{n} \sum_{j=1}^{n} \operatorname{score}\bigl(W(x_j),\, y_j\bigr)`,
      words: `A workflow W is run on each problem x and marked against its answer y. Here n is ${start.problems}, and each mark is 1 or 0. The search looks for the W with the highest s.`,
    },
    notes: [
      'Ask for a show of hands before the reveal. Then open a wrong answer, and have the class find the line where it goes wrong.',
      'Listen for “it was trained” or “it learnt”. Nothing here trains the model.',
      `#${child.id} is shown because it is the best edit of #0 in this run. Lesson 5 asks how to tell such a lead from luck.`,
    ],
  };
}
