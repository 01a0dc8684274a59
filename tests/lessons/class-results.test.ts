import { expect, test } from 'vitest';
import { cautionsOn, classResultOf, groupsOf } from '../../src/ui/learn/class/class-results';
import { RECORDINGS } from '../../src/ui/learn/lessons/provenance';
import { recordingFor } from '../support/recording';

const { run, view, history } = await recordingFor(RECORDINGS.luck);
const handedIn = (file, { id = file, name, ...settings } = {}) =>
  classResultOf(
    { view, run: { ...run, id, name, settings: { ...run.settings, ...settings } } },
    `${file}.a2flow.json.gz`,
  );
const labelsOf = (...results) => groupsOf(results).map((group) => group.map(({ label }) => label));

test('a point has its run’s scores, and an unfinished run is refused', () => {
  expect(handedIn('ada')).toMatchObject({ file: 'ada', search: 8 / 12, test: 17 / 24, cot: 13 / 24 });
  expect(() => classResultOf({ run, view: history.stops[1]!.view }, 'cut')).toThrow(/Let it finish/);
});

test('no two points share a label', () => {
  const name = 'Homework';
  expect(
    labelsOf(handedIn('a', { name }), handedIn('b', { name }), handedIn('c'), handedIn('c', { id: 'd' })),
  ).toEqual([['Homework (a)', 'Homework (b)', 'c, file 3', 'c, file 4']]);
});

test('a second file of one run is kept, and names the first', () => {
  const [group] = groupsOf([handedIn('a'), handedIn('b', { id: 'a' })]);
  expect(group!.map(({ label, repeats }) => [label, repeats])).toEqual([
    ['a', undefined],
    ['b', 'a'],
  ]);
});

test.each([
  { task: 'gsm8k' },
  { splitSeed: 7 },
  { maxLevel: 3 },
  { validationSize: 8 },
  { method: 'gepa' },
  { model: { kind: 'openai', name: 'large' } },
])('a run with %j is kept apart', (unlike) => {
  expect(labelsOf(handedIn('odd', unlike), handedIn('a', { seed: 1 }), handedIn('b', { seed: 2 }))).toEqual([
    ['a', 'b'],
    ['odd'],
  ]);
});

test('runs that share a seed get a caution', () => {
  expect(cautionsOn([handedIn('a', { seed: 1 }), handedIn('b', { seed: 2 })])).toEqual([]);
  expect(cautionsOn([handedIn('a'), handedIn('b')])).toEqual([expect.stringContaining('share a seed')]);
});
