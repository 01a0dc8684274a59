import { describe, expect, it } from 'vitest';
import { meanScore } from '../../src/core/log/scores';
import { topOf } from '../../src/core/forecast/forecast';
import { rolloutsOf } from '../../src/core/log/view';
import { weightOf } from '../../src/core/settings/cost';
import { jittered, MODEL, nodeLab } from '../support/node-lab';
import { ANSWERS, middling } from '../support/middling-model';

const MEASURED = {
  proposer: 'measured',
  rounds: 2,
  validationSize: 16,
  confirmSize: 8,
  testSize: 100,
  cases: 1,
  paths: 1,
} as const;

describe('a measured search', async () => {
  const lab = await nodeLab(middling);
  const { id, run, summary, view, events } = await lab.search(MEASURED);
  const inRound = (wanted) => view.candidates.filter(({ round }) => round === wanted);

  it('is the default for a small optimizer alone', async () => {
    const proposerOf = async (given) =>
      (await lab.service.plan({ task: 'starter', model: MODEL, ...given })).settings.proposer;
    const large = { optimizer: { kind: 'openai', name: 'large' } };
    const own = { startFrom: { code: 'export default (problem, { ops }) => ops.Program(problem);' } };
    expect(await Promise.all([{}, large, { preset: 'paper' }, own].map(proposerOf))).toEqual([
      'measured',
      'rewrite',
      'rewrite',
      'guided',
    ]);
  });

  it('halves arms that include the extracted operators and the model’s own solutions', () => {
    expect(inRound(1).map(({ proposal }) => proposal!.change)).toEqual(
      expect.arrayContaining(['ListFacts, then Solve', 'Compute, as a program']),
    );
    const met = inRound(1).map(({ evaluation }) => evaluation!.problems);
    expect(new Set(met)).toEqual(new Set([4, 16]));
    const scores = (problems) =>
      inRound(1)
        .filter(({ evaluation }) => evaluation!.problems === problems)
        .map(({ id }) => meanScore(rolloutsOf(view, 'search', id).filter(({ problem }) => problem < 4)));
    expect(Math.max(...scores(4))).toBeLessThan(Math.min(...scores(16)));
    const own = inRound(1)
      .find(({ proposal }) => proposal!.change.includes('wrote itself'))!
      .proposal!.workflow.examples!.slice(4);
    expect(own[0]).toEqual({
      input: expect.any(String),
      solution: 'One step.',
      answer: String(ANSWERS.get(own[0]!.input)),
    });
  });

  it('scores its combinations with no call, and wins with one', () => {
    const [from, to] = ['combined', 'search-ended'].map((wanted) =>
      events.findIndex(({ type }) => type === wanted),
    );
    expect(events.slice(from, to).filter(({ type }) => type === 'called')).toEqual([]);
    expect(view.combinations.length).toBeGreaterThan(50);
    expect(inRound(2).map(({ id }) => id)).toContain(summary.best!.id);
    expect(summary.test!.claims.cot).toBe('better');
    expect(summary.spent.tokens).toBeLessThan(topOf(run).tokens);
  });

  it('tests a vote of about the winner’s cost beside it', () => {
    const [winner, vote] = [summary.best!.id, 'vote'].map((entrant) =>
      rolloutsOf(view, 'test', entrant).reduce((sum, { cost }) => sum + weightOf(cost), 0),
    );
    expect(vote / winner).toBeGreaterThan(0.75);
    expect(vote / winner).toBeLessThan(1.33);
  });

  it('lets a winner that shows its own solutions be the start of another run', async () => {
    const lab = await nodeLab((request) => {
      const taught = request.messages.some(({ content }) => content.startsWith('One step.'));
      return taught
        ? `The answer is ${ANSWERS.get(/^Problem: (.*)/.exec(request.messages.at(-1).content)![1])}.`
        : middling(request);
    });
    const { best } = (await lab.search({ ...MEASURED, rounds: 1, testSize: 10 })).summary;
    expect(best!.code).toMatch(/examples: \[4/);
    expect((await lab.search({ startFrom: { code: best!.code }, testOnly: true })).summary.best!.test).toBe(
      1,
    );
  });

  it('tests a cheaper point that the user picks, beside its own winner', async () => {
    const [cheapest] = summary.front!;
    await expect(lab.service.pick(id, 99, {})).rejects.toThrow('no full score');
    await lab.service.pick(id, cheapest!.id, {});
    const picked = (await lab.outcome(id)).summary;
    expect(picked).toMatchObject({
      status: 'finished',
      best: { id: cheapest!.id },
      test: { searchChoice: summary.best!.test, cot: summary.test!.cot },
    });
    expect(picked.test!.verdict).toContain(`You picked it over #${summary.best!.id}`);
    expect((await lab.service.parcel(id)).about.candidate).toBe(cheapest!.id);
    await lab.service.pick(id, summary.best!.id, {});
    expect((await lab.outcome(id)).summary.test!.verdict).toBe(
      `${summary.test!.verdict} Several winners have been tried on this test, so it may flatter the last.`,
    );
    expect((await lab.service.importRun(await lab.service.exportRun(id))).best).toEqual(summary.best);
  });
});

it('ends the same however it is timed, and when it is paused in each of its stages', async () => {
  const settings = { ...MEASURED, rounds: 3, testSize: 4 };
  const whole = await (await nodeLab()).search(settings);
  let calls = 0;
  const lab = await nodeLab((request) => {
    if (++calls % 40 === 0) void lab.service.halt(id, 'paused');
    return jittered(request);
  });
  const id = await lab.start(settings);
  let pauses = 0;
  for (; (await lab.service.settled(id)).status === 'paused'; pauses++) await lab.service.resume(id, {});
  const { view, summary } = await lab.outcome(id);
  expect(pauses).toBeGreaterThan(3);
  expect([view.candidates, view.combinations, summary.test]).toEqual([
    whole.view.candidates,
    whole.view.combinations,
    whole.summary.test,
  ]);
});

it.each([
  [3000, { proposer: 'measured', testSize: 120 }],
  [300, { proposer: 'guided', testSize: 24 }],
])('under a cap of %i calls, with no sizes given, finishes as %j', async (calls, expected) => {
  const lab = await nodeLab();
  const { run, summary } = await lab.outcome(
    await lab.service.start({ task: 'starter', model: MODEL, caps: { calls } }, {}),
  );
  expect([run.settings, summary.status]).toMatchObject([expected, 'finished']);
});

it('hands over to a fallback model, whose key goes nowhere and whose calls are its own', async () => {
  const fallback = { kind: 'openai', name: 'large', apiKey: 'sk-secret' } as const;
  const lab = await nodeLab((request, model) =>
    model === 'large'
      ? `The answer is ${ANSWERS.get(/^Problem: (.*)/.exec(request.messages.at(-1).content)![1])}.`
      : middling(request),
  );
  const { id, run, view } = await lab.search({ ...MEASURED, fallback, testSize: 4 });
  const handing = view.combinations.filter(({ change }) => /where.* ask #9$/.test(change));
  const alone = view.combinations.find(({ change }) => change === 'Ask #9')!;
  expect([view.candidates[9]!.arm, alone.score]).toEqual(['fallback', 1]);
  expect(handing.some(({ score, tokens }) => score > 0.85 && tokens < alone.tokens)).toBe(true);
  expect(view.spentOnSearch.fallback.calls).toBeGreaterThanOrEqual(16);
  const parcel = await lab.service.parcel(id, 9);
  expect(parcel.contents.server.fallback).toMatchObject({
    model: 'large',
    baseUrl: 'https://api.openai.com/v1',
  });
  expect(JSON.stringify([run, parcel])).not.toContain('sk-secret');
  await lab.service.openTrial('trial', id, { parent: 9 }, {});
  const [input, answer] = [...ANSWERS][0]!;
  expect(await lab.service.solve('trial', input)).toMatchObject({
    value: String(answer),
    cost: { fallback: { calls: 1 } },
  });
});
