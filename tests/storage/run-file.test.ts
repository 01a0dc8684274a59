import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { openDatabase } from '../../src/storage/database';
import { jittered, MODEL, nodeLab } from '../support/node-lab';
import { substanceOf } from '../support/substance';

const origin = await nodeLab();
const original = await origin.search({ model: { ...MODEL, apiKey: 'sk-secret' } });
const file = await origin.service.exportRun(original.id);
const textOf = async (blob: Blob) => gunzipSync(await blob.arrayBuffer()).toString();
const text = await textOf(file);

describe('the run file', () => {
  it('comes back unchanged from an empty browser, and holds no key', async () => {
    const { service } = await nodeLab();
    expect(await service.importRun(file)).toEqual(original.summary);
    const again = JSON.parse(await textOf(await service.exportRun(original.id)));
    const first = JSON.parse(text);
    expect(again).toEqual({ ...first, run: { ...first.run, imported: true } });
    expect(first).toMatchObject({ format: 'a2flow-lab-run', version: 1 });
    expect(first.calls).toHaveLength(original.summary.spent.calls);
    expect(text).not.toContain('sk-secret');
  });

  it.each([
    ['plain', text],
    ['with a byte-order mark', `\uFEFF${text}`],
    ['in UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ])('opens %s', async (_, content) => {
    expect((await (await nodeLab()).service.importRun(new Blob([content]))).best).toEqual(
      original.summary.best,
    );
  });

  it('never overwrites a stored run', async () => {
    const { service } = await nodeLab();
    const ids = [(await service.importRun(file)).id, (await service.importRun(file)).id];
    expect(new Set(ids).size).toBe(2);
    expect(await service.runs()).toHaveLength(2);
  });

  it.each([
    ['cut short', file.slice(0, 4000), /cut short/],
    ['plain and cut short', new Blob([text.slice(0, 5000)]), /cut short/],
    ['empty', new Blob([]), /empty/],
    ['something else', new Blob(['{"hello": 1}']), /not a run file/],
    ['newer', new Blob([text.replace('"version":1', '"version":2')]), /version 2.*newer lab/],
    ['damaged', new Blob([text.replace('"pass":0', '"pass":"x"')]), /damaged at events\.\d+\.pass/],
  ])('is refused when %s, and nothing is stored', async (_, bad, message) => {
    const { service } = await nodeLab();
    await expect(service.importRun(bad)).rejects.toThrow(message);
    expect(await service.runs()).toEqual([]);
  });

  it('resumes elsewhere without repeating a call, and lends its replies to no other run', async () => {
    const first = await nodeLab(async (request) => {
      if (first.requests.length >= 30)
        void first.service.halt((await first.service.runs())[0]!.id, 'stopped');
      return jittered(request);
    });
    const { id, summary } = await first.search();
    const second = await nodeLab();
    await second.service.importRun(await first.service.exportRun(id));
    expect(second.opened).toEqual([]);
    await second.service.resume(id, {});
    expect(substanceOf((await second.outcome(id)).events)).toEqual(substanceOf(original.events));
    expect(second.requests).toHaveLength(original.summary.spent.calls - summary.spent.calls);
    expect((await second.search()).view.fresh.calls).toBe(summary.spent.calls);
  });
});

it('removes a run but keeps its operators', async () => {
  const lab = await nodeLab();
  const { id } = await lab.search();
  await lab.service.remove(id);
  const database = await openDatabase(lab.database);
  expect(
    await Promise.all((['runs', 'events', 'traces'] as const).map((store) => database.count(store))),
  ).toEqual([0, 0, 0]);
  expect((await database.get('operatorSets', id))!.operators).toHaveLength(3);
});
