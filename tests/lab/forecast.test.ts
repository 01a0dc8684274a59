import { describe, expect, it } from 'vitest';
import { topOf } from '../../src/core/forecast/forecast';
import { applyEvent, emptyView } from '../../src/core/log/view';
import { outlookOf, summaryOf } from '../../src/core/summary/summary';
import { MODEL, nodeLab, script, small } from '../support/node-lab';
import { guidedRun } from '../support/recording';
import { replyOf, roleOf } from '../support/scripted-model';
import { findingsOf } from '../support/substance';

const QUICK = { task: 'starter', model: MODEL };

describe('the top of the forecast', () => {
  it.each([1, 2, 3])('is above what a quick run with seed %i spends', async (seed) => {
    const { service, outcome } = await nodeLab();
    const { summary, run } = await outcome(
      await service.start({ ...QUICK, seed }, {}, { heldToForecast: true }),
    );
    expect(summary.status).toBe('finished');
    expect(run.allowance).toEqual(topOf(run));
  });

  it("is above what the real model's recorded run spent", async () => {
    const { run, events } = await guidedRun();
    const { spent } = summaryOf(run, events.reduce(applyEvent, emptyView));
    expect(topOf(run).calls).toBeGreaterThan(spent.calls);
    expect(topOf(run).tokens).toBeGreaterThan(spent.tokens);
  });

  it('holds when the model proves far dearer: the run pauses there, and ends the same once resumed', async () => {
    const dear = (request) => ({ ...replyOf(request, script(request)), generatedTokens: 9000 });
    const { service, search, outcome } = await nodeLab(dear);
    const { id, run, summary } = await outcome(await service.start(small(), {}, { heldToForecast: true }));
    expect(summary).toMatchObject({ status: 'paused', reason: expect.stringMatching(/allowed\. Resume/) });
    expect(summary.spent.tokens).toBeLessThanOrEqual(topOf(run).tokens);

    await service.resume(id, {});
    expect(findingsOf((await outcome(id)).events)).toEqual(findingsOf((await search()).events));
  });
});

it('gives a time left that is near the truth from the first, however short the replies', async () => {
  const terse = (request) => ({
    ...replyOf(request, script(request)),
    generatedTokens: roleOf(request) === 'executor' ? 4 : 20,
  });
  const { run, events, summary } = await (
    await nodeLab(terse)
  ).search({ ...QUICK, rounds: 6, validationSize: 16, testSize: 24 });
  const MS_A_CALL = 500;
  let view = emptyView;
  const ratios = events.flatMap((event) => {
    view = applyEvent(view, event);
    const { calls } = view.fresh;
    const { leftMs } = outlookOf({ ...run, activeMs: calls * MS_A_CALL }, view);
    return leftMs === null || calls > summary.spent.calls / 2
      ? []
      : leftMs / ((summary.spent.calls - calls) * MS_A_CALL);
  });
  expect(ratios.length).toBeGreaterThan(50);
  expect(Math.max(...ratios)).toBeLessThan(3);
  // Until an edit has been scored, the size of the workflows to come is a guess.
  expect(Math.min(...ratios)).toBeGreaterThan(1 / 6);
  expect(Math.min(...ratios.slice(-50))).toBeGreaterThan(1 / 2);
});
