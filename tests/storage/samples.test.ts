import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { openDB } from 'idb';
import { expect, it, vi } from 'vitest';
import { PROTOCOL } from '../../src/core/methods/protocol';
import { journalKey } from '../../src/models/journal/journal';
import { openDatabase } from '../../src/storage/database';
import { readRunFile } from '../../src/storage/run-file';
import { VERSION } from '../../src/storage/run-file/format';
import { nodeLab, script } from '../support/node-lab';
import { contentsOf, type Contents } from '../support/storage';

/** What earlier versions stored, with a scripted model on the starter task or a made-up table. Add samples, and never change one.
 * Those that say `release`, `finished` or `paused` were made with 247acd8. */
const SAMPLES = {
  'database-4-release.json.gz': 'c9942feff0c82b69e11bfa37e28d1923818d530ff4f03b60184500e823a46533',
  'database-4.json.gz': 'c431112a046f1ef67b426fcef61dabe29f14ec0c5e0f4dc9f5c8810dbf773d7f',
  'database-5.json.gz': 'c0cb7d228e2c8205bda794b09724313f43b20e60c76a83c2019038fc68a4c369',
  'operators-1-release.json.gz': '31aeeb410c1fda7e9e60c9d163a27ba2d07cac4044822ed06df8ec7b92538843',
  'operators-1.json.gz': 'ce5711ffaf52be5cb3df048676145a9fb7d54d06767daf2e745415abbeb58f42',
  'run-1-finished.a2flow.json.gz': '1d7b396e82f5a564d130787f31e9c3a870b8f54daf5da18d932b27bc73913fad',
  'run-1-paused.a2flow.json.gz': '7d9938534ba34783d60a3b49f79b8c687dba48b924e7858206b7114cd570f9fe',
  'run-1.a2flow.json.gz': '16abab86509eb2a2846292f1efd0766e011c93ce3bb2cec33ebfd63a1e0989d0',
  'run-2-fields.a2flow.json.gz': '8e496640e5a5efbbe04cab9a1d0a538a9e2b770f7f22f0f85746fc3eb07b2bb0',
  'run-2-judged.a2flow.json.gz': '4b44acf7697b3a50d0ed8729b1d5d83e61adcf7eee6fc87dae044fa9f2071dcc',
  'run-2.a2flow.json.gz': 'c809a33f503c319f0a259575409c1a17af9307b651198784f04c1993dcff4ed1',
};
const FOLDER = new URL('samples/', import.meta.url);
const bytesOf = (name: string) => readFileSync(new URL(name, FOLDER));
const jsonOf = (name: string) => JSON.parse(gunzipSync(bytesOf(name)).toString());

type Lab = Awaited<ReturnType<typeof nodeLab>>;

/** Lays a sample out as its own version did, with no code of today's. */
async function laidOut(sample: string) {
  const { version, stores }: { version: number; stores: Contents } = jsonOf(sample);
  const name = crypto.randomUUID();
  const old = await openDB(name, version, {
    upgrade(database) {
      for (const [store, records] of Object.entries(stores)) {
        const created = database.createObjectStore(store);
        for (const [key, value] of records) void created.put(value, key);
      }
    },
  });
  old.close();
  return { name, stores };
}

async function labOn(sample: string) {
  const { name, stores } = await laidOut(sample);
  const lab = await nodeLab(undefined, { database: name });
  await lab.service.runs();
  return { lab, stores };
}

/** Every field of an event, under the name that it has now. */
const asNow = ({ parent, ...event }) =>
  event.type === 'proposed' && parent !== undefined
    ? { ...event, id: event.round, parents: parent === null ? [] : [parent] }
    : event;

async function expectToResume(lab: Lab, id: string) {
  const [before, asked] = [await lab.outcome(id), lab.requests.length];
  expect(before.summary.status).toBe('paused');
  await lab.service.resume(id, {});
  const after = await lab.outcome(id);
  expect(after.summary).toMatchObject({ status: 'finished', test: { size: 4 } });
  expect(after.events.slice(0, before.events.length)).toEqual(before.events);
  expect(lab.requests.length - asked).toBe(after.view.fresh.calls - before.view.fresh.calls);
  expect(after.summary.rescored).toBe(
    before.run.protocol !== PROTOCOL && before.view.wouldCost.calls > 0 ? true : undefined,
  );
  return after;
}

it("has the samples unchanged, and one of today's database and run file", async () => {
  const sha256 = (name: string) => createHash('sha256').update(bytesOf(name)).digest('hex');
  expect(Object.fromEntries(readdirSync(FOLDER).map((name) => [name, sha256(name)]))).toEqual(SAMPLES);
  const { version } = await openDatabase(crypto.randomUUID());
  expect(Object.keys(SAMPLES)).toEqual(
    expect.arrayContaining([`database-${version}.json.gz`, `run-${VERSION}.a2flow.json.gz`]),
  );
});

it.each(Object.keys(SAMPLES).filter((name) => name.startsWith('database')))(
  'opens %s whole, and resumes its paused runs',
  async (sample) => {
    const { lab, stores } = await labOn(sample);
    const { runs, events, ...rest } = stores;
    const now = await contentsOf(lab.database);
    expect(now).toMatchObject(
      Object.fromEntries(Object.entries(rest).filter(([, records]) => records.length > 0)),
    );
    expect(now.events).toEqual(events!.map(([key, batch]) => [key, batch.map(asNow)]));
    for (const [id, { run, summary }] of runs!) {
      const logged = events!.flatMap(([[owner], batch]) => (owner === id ? batch : []));
      const calls = logged.filter(({ type }) => type === 'called').length;
      // A verdict is worked out again, with its claims.
      const test = summary.test && {
        test: { ...summary.test, verdict: expect.any(String), claims: expect.any(Object) },
      };
      expect(now.runs!.find(([key]) => key === id)![1]).toMatchObject({
        run,
        summary: { ...summary, ...test, spent: { calls } },
      });
      expect((await readRunFile(await lab.service.exportRun(id))).calls).toHaveLength(calls);
    }
    expect(await lab.service.operatorSets()).toHaveLength(stores.operatorSets!.length);
    await expectToResume(lab, runs!.find(([, { run }]) => run.status === 'paused' && !run.imported)![0]);
  },
);

it('asks again for no reply that the first release stored, though it scores the run again', async () => {
  const { lab, stores } = await labOn('database-4-release.json.gz');
  await expectToResume(lab, 'ba39afda05');
  const stored = new Set(stores.calls!.map(([[, key]]) => key));
  expect(lab.requests.filter((request) => stored.has(journalKey('scripted', request)))).toEqual([]);
});

it('leaves the old version whole when a migration fails', async () => {
  const { name, stores } = await laidOut('database-4-release.json.gz');
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await expect(openDatabase(name)).rejects.toThrow('no room');
  expect((await contentsOf(name)).events).toEqual(stores.events);
  expect(await (await nodeLab(undefined, { database: name })).service.runs()).toHaveLength(3);
});

it('goes on with the imported run, the imported task and the experiment of version 4', async () => {
  const { lab } = await labOn('database-4.json.gz');
  expect(await lab.service.datasets()).toMatchObject([{ id: 'own-e118b777771902a1', name: 'Sums' }]);
  await expectToResume(lab, '364fd594b3');
  await lab.service.startExperiment('a5bad7bc67', {});
  expect(await lab.service.experimentSettled('a5bad7bc67')).toMatchObject({
    status: 'finished',
    rows: [
      { method: 'CoT', measured: { score: { mean: 0.25 } } },
      { method: 'IO', measured: { problems: 4 } },
    ],
  });
});

it('keeps one copy of a file that is imported twice, until that copy has changed', async () => {
  const lab = await nodeLab();
  const bring = async () => (await lab.service.importRun(new Blob([bytesOf('run-1.a2flow.json.gz')]))).id;
  const id = await bring();
  expect([await bring(), (await lab.service.runs()).length]).toEqual([id, 1]);
  await expectToResume(lab, id);
  expect(await bring()).not.toBe(id);
});

it.each(Object.keys(SAMPLES).filter((name) => name.startsWith('operators')))(
  'opens %s whole',
  async (sample) => {
    const operators = jsonOf(sample);
    const set = await (await nodeLab()).service.importOperatorSet(new Blob([JSON.stringify(operators)]));
    expect(set.operators).toMatchObject(operators.operators);
  },
);

it.each(Object.keys(SAMPLES).filter((name) => name.startsWith('run')))(
  'opens %s whole, and goes on with it',
  async (sample) => {
    const lab = await nodeLab((request) =>
      request.purpose === 'judge' ? '{"verdict":"wrong"}' : script(request),
    );
    const { id, status, candidates } = await lab.service.importRun(new Blob([bytesOf(sample)]));
    const { run, dataset, events, traces, calls } = jsonOf(sample);
    const { run: now, ...lists } = await readRunFile(await lab.service.exportRun(id));
    expect(lists).toEqual({ dataset, events: events.map(asNow), traces, calls });
    expect(now).toMatchObject({ ...run, imported: true, ...(run.journal && { journal: id }) });
    if (status === 'paused') return void (await expectToResume(lab, id));
    await lab.service.addRounds(id, 1, {});
    expect(await lab.service.settled(id)).toMatchObject({ status: 'finished', candidates: candidates + 1 });
  },
);
