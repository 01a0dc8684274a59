import { archiveOf, ranked } from '../../../core/log/archive';
import type { EventOf } from '../../../core/log/events';
import { plural } from '../../../core/words';
import { operatorsUsed } from '../../../core/workflow/syntax';
import type { Workflow } from '../../../core/workflow/workflow';
import { formatScore, listed } from '../../wording/format';
import type { Lesson } from './lesson';
import { needed, type Recording } from './recording';

/** What was drafted from each case, in the order of the cases. */
export function caseDrafts({ view }: Recording): EventOf<'drafted'>[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return view.drafts.filter(({ stage }) => stage === 'case').sort((a, b) => compare(a.step, b.step));
}

/** What A2Flow's paper reports for GSM8K. */
const KEPT_IN_THE_PAPER = 4;

export function operatorsLesson(recording: Recording): Lesson {
  const { view, run } = recording;
  const kept = needed(view.operators?.length ? view.operators : null, 'extracted operator');
  const cases = caseDrafts(recording);
  const drafted = cases.flatMap(({ operators }) => operators).length;
  const dropped = view.drafts.flatMap(({ reflections }) => reflections).filter(({ repaired }) => !repaired);
  const winner = needed(view.candidates[view.chosen?.winner ?? -1]?.proposal, 'winner').workflow;
  const extractedIn = (workflow: Workflow): string[] =>
    operatorsUsed(workflow).flatMap(({ name }) => (kept.some((one) => one.name === name) ? name : []));
  const used = extractedIn(winner);
  const archive = archiveOf(view);
  const best = ranked(archive).find(({ workflow }) => extractedIn(workflow)[0]);
  const start = needed(archive[0], 'scored starting workflow');
  const runnerUp = best
    ? ` The best that does is #${best.id}, “${best.change}”. It solved ${formatScore(best.score, best.problems)}, against ${formatScore(start.score, start.problems)} for #0.`
    : '';
  const example = dropped.find(({ operator }) => operator);
  return {
    intro: [
      'An operator is a named, reusable step: one model call, and sometimes a tool. Workflows are built from operators.',
      `No person wrote these. The model read ${plural(cases.length, 'solved problem')} and named the steps that might recur. ${plural(drafted, 'draft')} passed the checks. Next it merges those that do the same job.`,
    ],
    question: 'How many operators are left at the end?',
    guesses: [
      { title: 'One or two', right: kept.length <= 2 },
      { title: 'Three to six', right: kept.length > 2 && kept.length <= 6 },
      { title: 'Seven or more', right: kept.length > 6 },
    ],
    reveal: [
      `The ${drafted} drafts became ${plural(kept.length, 'operator')}: ${listed(kept.map(({ name }) => name))}.`,
      'The funnel runs from left to right. Pick any box to see its instruction, and what it was made from.',
    ],
    explain: [
      `Extraction has three stages: draft from cases, cluster by job, then merge along ${plural(run.settings.paths, 'separate path')} and once more across them. The aim is a few steps that suit any problem of this kind.`,
      kept.length < KEPT_IN_THE_PAPER
        ? `This small model kept few. In the A2Flow paper, a far larger one ends with ${KEPT_IN_THE_PAPER} for school word problems. Read what was kept: would it suit every problem?`
        : 'Read what was kept: would it suit every problem?',
      used.length > 0
        ? `The winner of this run calls ${listed(used)}.`
        : `The winner of this run calls no extracted operator.${runnerUp}`,
    ],
    formula: {
      tex: String.raw`\begin{aligned} p_i &= \operatorname{path}_i(\operatorname{cluster}(D)) \\ O &= \operatorname{merge}(p_1, \dots, p_m) \end{aligned}`,
      words: `D is all the drafts, and O the operators that are kept. Each function is a prompt to the model. A path merges three times over, and this run has m = ${run.settings.paths} paths.`,
    },
    notes: [
      'Before the reveal, have pairs sort the drafts into groups that do the same job, and compare their groups with the model’s.',
      `Every draft is checked, and the model gets to repair a faulty one. ${
        example
          ? `${example.operator} was dropped, after being told: “${example.errors.at(-1)}”`
          : 'No draft had to be dropped in this run.'
      }`,
      'Solve is not extracted: it is the one step that every search starts from. The cases are never test problems.',
    ],
  };
}
