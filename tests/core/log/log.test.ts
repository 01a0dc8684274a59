import { describe, expect, it } from 'vitest';
import { RunLog } from '../../../src/core/log/log';
import { meanScore } from '../../../src/core/log/scores';
import { applyEvent, rolloutsOf } from '../../../src/core/log/view';
import { called, fold, proposed, rolledOut, scored } from '../../ui/fixtures';

const logOf = (past, appended = []) =>
  new RunLog(past, { append: (event) => appended.push(event), trace: async () => undefined });
const held = (event) => ({ ...event, calls: undefined });
const tested = (view) => rolloutsOf(view, 'test', 0);

describe('rollouts', () => {
  const events = [
    rolledOut(3, scored(0.25, { extracted: 'a "long" answer, on\ntwo lines', marked: false })),
    rolledOut(0, scored(0, { truncated: true })),
    { ...rolledOut(0, { kind: 'no-answer' }), pass: 1 },
    rolledOut(1, { kind: 'crashed', message: 'TypeError' }),
    rolledOut(2, { kind: 'over-limit', limit: 'time' }),
  ];

  it('come back as they were logged, but for their calls', () => {
    const log = logOf(events);
    expect(tested(log.view)).toEqual(events.map(held));
    expect(events.map((event) => log.find(event))).toEqual(events.map(held));
    expect(log.find({ ...events[0], pass: 1 })).toBeUndefined();
    expect(log.find({ ...events[0], entrant: 'cot' })).toBeUndefined();
  });

  it('have a mean in which one with no answer counts as 0', () => {
    expect(meanScore(rolloutsOf(fold(...events), 'test', 0))).toBe(0.25 / 5);
  });

  it('leave an earlier view as it was, even when two logs go on from it', () => {
    const earlier = fold(events[0]);
    const [one, other] = [applyEvent(earlier, events[1]), applyEvent(earlier, events[2])];
    expect(tested(one)).toEqual([events[0], events[1]].map(held));
    expect(tested(other)).toEqual([events[0], events[2]].map(held));
    expect(tested(earlier)).toEqual([held(events[0])]);
  });

  it('stay the same objects as their list grows', () => {
    const earlier = fold(events[0]);
    const [first] = tested(earlier);
    expect(tested(applyEvent(earlier, events[1]))[0]).toBe(first);
  });

  it('are tested anew in a reopened search', () => {
    const log = logOf([...events, { type: 'reopened', leg: 1, after: 0, testSeen: true, before: null }]);
    expect(log.find(events[0])).toBeUndefined();
    log.add(events[1]);
    expect(log.find(events[0])).toBeUndefined();
    expect(log.find(events[1])).toEqual({ ...held(events[1]), leg: 1 });
  });
});

describe('calls', () => {
  it('are logged once each', () => {
    const keys = ['0'.repeat(23) + '1', '1' + '0'.repeat(23), '1' + '0'.repeat(22) + '1', '1', 'call'];
    const appended = [];
    const log = logOf([], appended);
    for (const key of [...keys, ...keys]) log.add({ ...called(0), key });
    expect(appended.map(({ key }) => key)).toEqual(keys);
  });

  it('count towards the first round that needed them, whichever finished first', () => {
    const using = (part, entrant, ...calls) => ({
      ...rolledOut(0, scored(1)),
      part,
      entrant,
      calls: calls.map((n) => `call-${n}`),
    });
    const { calls } = logOf([
      { ...called(0), role: 'extractor' },
      { ...called(1), role: 'optimizer' },
      ...[2, 3, 4, 5, 6].map(called),
      { type: 'drafted', stage: 'merge', step: 'merge', operators: [], reflections: [], calls: ['call-0'] },
      proposed(1, 0, { calls: ['call-1'] }),
      using('search', 1, 2, 3),
      using('search', 0, 2),
      using('search', 2, 2, 3),
      using('search', 'cot', 4),
      using('confirm', 0, 5),
    ]);
    const counts = (last) => Object.values(calls.spentThrough(last)).map((cost) => cost.calls);
    expect([counts(0), counts(1), counts(2)]).toEqual([
      [1, 0, 1, 0, 0],
      [2, 1, 1, 0, 0],
      [2, 1, 1, 0, 0],
    ]);
    expect(calls.spentThrough(1).executor).toEqual({ calls: 2, promptTokens: 20, generatedTokens: 40 });
  });
});
