import katex from 'katex';
import { describe, expect, test } from 'vitest';
import { randomFor } from '../../src/core/random';
import { mean } from '../../src/core/statistics';
import { drawContest, expectedBest } from '../../src/ui/learn/lessons/equal-workflows';
import { LESSONS } from '../../src/ui/learn/lessons/lessons';
import { comparisonOf } from '../../src/ui/learn/lessons/memory';
import { provenanceOf, RECORDINGS } from '../../src/ui/learn/lessons/provenance';
import { recordingOf } from '../../src/ui/learn/lessons/recording';
import { CONTENTS } from '../../src/ui/state/lesson-contents';
import { recordingFor } from '../support/recording';

const recordings = await Promise.all([RECORDINGS.main, RECORDINGS.luck, RECORDINGS.memory].map(recordingFor));
const [recording, lucky, remembering] = recordings;
const lessonOf = (slug) =>
  LESSONS[slug](recordings.find(({ provenance }) => provenance === provenanceOf(slug)));
const answerOf = (lesson) => lesson.guesses.filter(({ right }) => right).map(({ title }) => title);

test.each(CONTENTS)('$title has an answer, whole sentences and a formula that typesets', ({ slug }) => {
  const lesson = lessonOf(slug);
  expect(answerOf(lesson).length).toBeGreaterThan(0);
  expect(answerOf(lesson).length).toBeLessThan(lesson.guesses.length);
  expect(JSON.stringify(lesson)).not.toMatch(/undefined|NaN|null|Infinity|\[object/);
  expect(katex.renderToString(lesson.formula.tex, { displayMode: true })).toContain('<math');
});

// These figures were counted from the run file's events by other means. A new recording needs new ones.
describe('of these recordings', () => {
  test.each([...recordings, remembering.control])(
    'the account of $provenance.path is its own',
    ({ provenance, run }) => expect(provenance.runId).toBe(run.id),
  );

  test.each([
    [
      'workflows',
      'It fixes some and breaks others',
      '#5 fixed 10 problems and broke 1. It scored 26/32, against 17/32',
    ],
    ['operators', 'Three to six', 'The 11 drafts became 5 operators: IdentifyGiven, WriteNumbers,'],
    [
      'memory',
      'That of Solve, from its memory',
      'on 10 of those 12. The same problems were run with memory off, and then it did so on 3. In all, memory fixed 3 problems and broke 2: 22/32 against 21/32.',
    ],
    ['parents', '66%', 'against 5% for #0, 22% for #10 and 6% for #5 (rounded). The draw fell on #9.'],
    ['luck', 'About the same', '17/24, or 71%. So this run shows no sign of overfitting.'],
    [
      'cost',
      'More than twice as many',
      '#10 used 993 tokens, step-by-step prompting used 277 tokens and the vote used 989',
    ],
    ['optimizer', 'On #0: Show the 3 nearest examples', 'recorded one'],
  ])('%s reveals “%s”', (slug, answer, words) => {
    const lesson = lessonOf(slug);
    expect(answerOf(lesson)).toEqual([answer]);
    expect(lesson.reveal.join(' ')).toContain(words);
  });

  test('the lessons own up to what it does not show', () => {
    expect(LESSONS.operators(recording).explain.join(' ')).toMatch(
      /calls no extracted operator.*#6.*21\/32, against 17\/32/,
    );
    expect(LESSONS.memory(remembering).reveal.join(' ')).toContain('That could be chance');
    expect(LESSONS.optimizer(recording).guesses[2].result).toContain('8/16 before it was dropped');
    expect(LESSONS.optimizer(recording).explain[0]).toContain('2 edits of its own, and none scored above');
    expect(LESSONS.luck(lucky).reveal.join(' ')).toContain('no gain has been shown');
  });
});

test('a lesson follows another recording, and refuses one that lacks its subject', () => {
  const { file } = recording;
  const failing = (event) =>
    event.type === 'rolled-out' && event.part === 'test' && event.entrant === recording.view.chosen!.winner
      ? { ...event, outcome: { ...event.outcome, score: 0 } }
      : event;
  const overfitted = LESSONS.luck(recordingOf({ ...file, events: file.events.map(failing) }));
  expect(answerOf(overfitted)).toEqual(['More than 10 points lower']);
  expect(overfitted.reveal.join(' ')).toMatch(/below its search score.*unlikely to be chance/);

  const unsearched = recordingOf({ ...file, events: file.events.slice(0, 1) });
  for (const { slug } of CONTENTS) expect(() => LESSONS[slug](unsearched)).toThrow(/The recorded run has no/);
});

test('the runs with memory and without differ only from the last prompt on', () => {
  const { control, example } = comparisonOf(remembering);
  const earlierSteps = ({ traces }) =>
    Object.fromEntries([...traces].map(([key, { steps }]) => [key, steps.slice(0, -1)]));
  expect(earlierSteps(control)).toEqual(earlierSteps(remembering));
  expect(example.on.call.messages.at(-1).content).toContain('Output of Solve');
  expect(example.off.call.messages.at(-1).content).not.toContain('Output of Solve');
});

test('the lesson on memory uses operators that the main recording extracted', () => {
  const { operators } = remembering.run.settings.startFrom;
  const extracted = recording.view.operators.map(({ name, code }) => ({ name, code }));
  expect(operators).toHaveLength(2);
  expect(extracted).toEqual(expect.arrayContaining(operators));
});

test('the best of equal workflows is what counting and drawing give', () => {
  expect(expectedBest({ workflows: 1, problems: 300, chance: 0.3 })).toBeCloseTo(0.3);
  // Of two workflows on two problems, the best solves none in 1 case of 16, and both in 7.
  expect(expectedBest({ workflows: 2, problems: 2, chance: 0.5 })).toBeCloseTo((8 + 2 * 7) / 16 / 2);
  const contest = { workflows: 5, problems: 12, chance: 0.5 };
  const random = randomFor('contests');
  const drawn = Array.from({ length: 3000 }, () => Math.max(...drawContest(contest, random)) / 12);
  expect(mean(drawn)).toBeCloseTo(expectedBest(contest), 2);
});
