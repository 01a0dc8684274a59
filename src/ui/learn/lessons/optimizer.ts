import { archiveOf, type ScoredCandidate } from '../../../core/log/archive';
import { rolloutsOf } from '../../../core/log/view';
import { plural } from '../../../core/words';
import { changesBetween, describeChanges, type Changes } from '../../run/story/changes';
import { formatScore } from '../../wording/format';
import type { Lesson } from './lesson';
import { needed, type Recording } from './recording';

const MOST_OFFERED = 6;

export interface RecordedEdit {
  child: ScoredCandidate;
  parent: ScoredCandidate;
  changes: Changes;
  /** Over the parent, on the problems that the child met. */
  gain: number;
}

function allEdits({ view }: Recording): RecordedEdit[] {
  const scored = archiveOf(view);
  return scored.flatMap((child) =>
    scored
      .filter(({ id }) => id === child.parents[0])
      .map((parent) => {
        const changes = changesBetween(
          rolloutsOf(view, 'search', parent.id),
          rolloutsOf(view, 'search', child.id),
        );
        return {
          child,
          parent,
          changes,
          gain: (changes.fixed.length - changes.broken.length) / child.problems,
        };
      }),
  );
}

/** The first edits, last first so that they are not in the order of the story. Leaving out the dropped would flatter them. */
export function recordedEdits(recording: Recording): RecordedEdit[] {
  const edits = allEdits(recording);
  needed(edits[1], 'second scored edit');
  return edits.slice(0, MOST_OFFERED).reverse();
}

export function optimizerLesson(recording: Recording): Lesson {
  const edits = recordedEdits(recording);
  const best = Math.max(...edits.map(({ gain }) => gain));
  const models = allEdits(recording).filter(({ child }) => recording.view.candidates[child.id]?.pool[0]);
  const count = (sign: number, among = edits): number | string =>
    among.filter(({ gain }) => Math.sign(gain) === sign).length || 'none';
  return {
    intro: [
      'The optimizer edits workflows. It has a parent, its score and a few of its failures to go on. Now that is you: choose an edit.',
    ],
    question: 'Which edit will gain the most?',
    guesses: edits.map(({ child, parent, changes, gain }) => {
      const [own, parents] = [child.score, child.score - gain].map((score) =>
        formatScore(score, child.problems),
      );
      return {
        title: `On #${parent.id}: ${child.change}`,
        right: gain === best,
        result: `Your edit is #${child.id}. It scored ${own}${child.complete ? '' : ' before it was dropped'}, against ${parents} for its parent: it ${describeChanges(changes)}. ${gain === best ? 'No other edit here did better.' : 'Another edit did better.'}`,
      };
    }),
    reveal: [
      'You could choose only among edits that the real search tried, so each result is a recorded one.',
    ],
    explain: [
      `Of these ${plural(edits.length, 'edit')}, ${count(1)} scored above the parent, ${count(0)} the same and ${count(-1)} below. Later the model made ${plural(models.length, 'edit')} of its own, and ${count(1, models)} scored above the parent. An edit that sounds sensible need not help.`,
      'So the search trusts no edit. It first tries standard ones side by side, drops those that fall behind and combines the rest. Only then does it ask a model for ideas, and it scores those too.',
      'With a model at hand, you can go on from here with an edit of your own.',
    ],
    formula: {
      tex: String.raw`\Delta = \frac{\text{fixed} - \text{broken}}{n}`,
      words: 'An edit’s gain over its parent, on the same n problems.',
    },
    notes: [
      'Have students read the failures and name the mistake before they choose. Then pick the last box in the tree, and open “The optimizer’s call” to compare their diagnosis with the model’s.',
      'The lessons give some of these results away. For a blind try, set this exercise first.',
    ],
  };
}
