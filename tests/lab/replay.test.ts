import { afterEach, describe, expect, it, vi } from 'vitest';
import { nodeLab } from '../support/node-lab';
import { findingsOf, loadRecording } from '../support/recording';
import { roleOf } from '../support/scripted-model';

const { file, settings, events, replay } = await loadRecording();

afterEach(() => vi.restoreAllMocks());

describe("a recording of a real model's replies", () => {
  it('replays through extraction, search and test to the same findings', async () => {
    const { search, requests } = await nodeLab(replay);
    const replayed = await search(settings);
    expect(replayed.summary.reason).toBeUndefined();
    expect(findingsOf(replayed.events)).toEqual(findingsOf(events));
    expect(new Set(requests.map(roleOf))).toEqual(new Set(['extractor', 'optimizer', 'executor']));
    expect(requests).toHaveLength(events.filter(({ type }) => type === 'called').length);
  });

  it('fails loudly on a request that it lacks', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const { summary } = await (await nodeLab(replay)).search({ ...settings, seed: settings.seed + 1 });
    expect(summary).toMatchObject({
      status: 'failed',
      reason: expect.stringContaining('The recording lacks this request'),
    });
  });

  it('opens as a run file', async () => {
    expect(await (await nodeLab()).service.importRun(file)).toMatchObject({
      status: 'finished',
      test: { size: settings.testSize },
    });
  });
});
