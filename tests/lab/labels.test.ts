import { describe, expect, it } from 'vitest';
import { withDefaults } from '../../src/core/methods/catalogue';
import { divide } from '../../src/core/settings/division';
import { comparableInput } from '../../src/core/settings/shaping';
import { banking77 } from '../../src/tasks/benchmarks/banking77';
import { dataFile, ensureData } from '../support/data-folder';
import { MODEL, nodeLab, script } from '../support/node-lab';
import { splitsOf } from '../support/problems';

const TOPICS = {
  billing: 'invoice refund charge',
  shipping: 'parcel courier delivery',
  technical: 'crash login password',
};
const TABLE = `text,label\n${Object.entries(TOPICS)
  .flatMap(([label, words]) =>
    [...Array(40).keys()].map((n) => `About my ${words.split(' ')[n % 3]} in case ${n},${label}`),
  )
  .join('\n')}`;

/** In prose it always says billing. Held to labels, it copies the last example, or takes the last label. */
function copycat(request) {
  if (request.purpose !== 'solve') return script(request);
  if (!request.schema) return 'It is hard to say. The answer is billing.';
  const last = request.messages.findLast(({ role }) => role === 'assistant');
  return last?.content ?? JSON.stringify({ label: request.schema.properties.label.enum.at(-1) });
}

async function labelled() {
  const lab = await nodeLab(copycat);
  return { lab, task: (await lab.service.importDataset(TABLE, { name: 'Tickets' })).id };
}
const solving = (body: string) => ({ code: `export default async (problem, { ops, classify }) => ${body};` });

describe('a search on a classification', () => {
  it('measures the single calls first, and owns up when no model is needed', async () => {
    const { lab, task } = await labelled();
    const { summary, view } = await lab.search({ task, proposer: 'measured', rounds: 2, testSize: 24 });
    expect(
      view.candidates.filter(({ round }) => round === 1).map(({ proposal }) => proposal!.change),
    ).toEqual([
      'Reply with a label alone',
      ...[4, 8].map((count) => `${count} nearest examples, and one of their labels`),
      'ListFacts, then a label',
      'Ask a classifier, and no model',
    ]);
    expect(summary.best).toMatchObject({ test: 1, code: expect.stringContaining('classify') });
    expect(summary.test).toMatchObject({
      noModel: 1,
      claims: { cot: 'better', vote: 'better', noModel: 'open' },
    });
    expect(summary.test!.verdict).toMatch(
      /With no model at all, a linear classifier solved 24.*needs no language model/,
    );
  });

  it.each([
    { preset: 'paper', passes: 1, testPasses: 1, cases: 1, paths: 1 },
    { proposer: 'random' },
  ] as const)('makes one edit a round under %j', async (given) => {
    const { lab, task } = await labelled();
    expect((await lab.search({ task, rounds: 1, ...given })).view.candidates).toHaveLength(2);
  });

  it('does not say that no model is needed where a control with one does better', async () => {
    const kindOf = (text: string) => (Number(/case (\d+)/.exec(text)![1]) % 3 ? 'plain' : 'triple');
    const lab = await nodeLab(({ schema, messages }) =>
      schema ? '{}' : `The answer is ${kindOf(messages.at(-1)!.content)}.`,
    );
    const rows = [...Array(80).keys()].map((n) => `About case ${n},${kindOf(`case ${n}`)}`);
    const { id: task } = await lab.service.importDataset(`text,label\n${rows.join('\n')}`);
    const startFrom = solving("ops.Solve(problem, { labels: 'any' })");
    const { test } = (await lab.search({ task, startFrom, testOnly: true, controls: true, testSize: 24 }))
      .summary;
    expect([test!.cot, test!.noModel! > 0 && test!.noModel! < 1]).toEqual([1, true]);
    expect(test!.verdict).not.toContain('needs no language model');
  });

  it('keeps room for the test under a cap, though its first round has six candidates', async () => {
    const { lab, task } = await labelled();
    const { summary } = await lab.search({
      task,
      proposer: 'measured',
      rounds: 6,
      validationSize: 24,
      testSize: 8,
      caps: { calls: 300 },
    });
    expect(summary).toMatchObject({ status: 'finished', test: { size: 8 } });
  });

  it('goes by words where the embedding model cannot be had, unless embeddings were asked for', async () => {
    const { lab, task } = await labelled();
    expect((await lab.search({ task, rounds: 0 })).run.settings.nearness).toBe('words');
    expect((await lab.search({ task, rounds: 0, nearness: 'embeddings' })).summary).toMatchObject({
      status: 'paused',
      reason: expect.stringMatching(/^Could not download .* the embedding model.* by words\.$/),
    });
  });

  it.each([
    [0.01, 'billing'],
    [5, 'technical'],
  ])(
    'with a weight of %s on a model that is sure of another label, a blend gives %s',
    async (weight, label) => {
      const { lab, task } = await labelled();
      const code = `export default (problem, { ops, classify, blend }) => blend(${weight}, classify, () => ops.Solve(problem, { labels: 'any' }));`;
      const { id } = await lab.search({ task, startFrom: { code }, testOnly: true, testSize: 1 });
      await lab.service.openTrial('trial', id, { parent: 0 }, {});
      expect((await lab.service.solve('trial', 'About my refund')).answer).toBe(label);
    },
  );

  it('says so if the optimizer then gives no usable edit', async () => {
    const lab = await nodeLab((request) => (request.purpose === 'diagnose' ? 'No idea.' : copycat(request)));
    const { summary } = await lab.search({
      task: (await lab.service.importDataset(TABLE)).id,
      proposer: 'measured',
      rounds: 5,
    });
    expect(summary).toMatchObject({ status: 'stopped', reason: expect.stringContaining('no usable edit') });
  });

  it('exports the pool only with a workflow that consults it, and keeps it after a deletion only for the winner', async () => {
    const { lab, task } = await labelled();
    const startFrom = solving(
      "ops.Solve(problem, { instruction: 'Find the nearest topic, and classify it.' })",
    );
    const { id } = await lab.search({ task, startFrom, rounds: 0 });
    expect((await lab.service.parcel(id, 0)).contents.pool).toEqual([]);
    await lab.service.enter(
      id,
      { parent: 0, ...solving("ops.Solve(problem, { nearest: 2 }).then(() => 'None.')") },
      {},
    );
    await lab.service.settled(id);
    expect((await lab.service.parcel(id, 1)).contents.pool.length).toBeGreaterThan(4);
    await lab.service.deleteDataset(task);
    expect((await lab.outcome(id)).run.deletedTask!.examples).toHaveLength(4);
    await expect(lab.service.parcel(id, 1)).rejects.toThrow('were deleted');
  });

  it('shows the nearest rows of the pool, the nearest last, and holds the reply to their labels', async () => {
    const { lab, task } = await labelled();
    const startFrom = solving("ops.Solve(problem, { nearest: 3, labels: 'shown' })");
    const { id, summary } = await lab.search({ task, startFrom, testOnly: true, testSize: 9 });
    expect(summary.best!.test).toBe(1);
    const { pool } = (await lab.service.parcel(id, 0)).contents;
    for (const { messages, schema } of lab.requests) {
      const said = (who: string) => messages.filter(({ role }) => role === who).map(({ content }) => content);
      const [shown, asked] = [said('user').slice(0, -1), said('user').at(-1)!];
      expect(shown.map((text) => pool.some(({ input }) => text === `Problem: ${input}`))).toEqual([
        true,
        true,
        true,
      ]);
      expect(pool.filter(({ input }) => asked.includes(`${input}\n`))).toEqual([]);
      expect(new Set(schema!.properties.label.enum)).toEqual(
        new Set(said('assistant').map((text) => JSON.parse(text).label)),
      );
    }
    await lab.service.deleteDataset(task);
    expect((await lab.service.parcel(id, 0)).contents.pool).toEqual(pool);
  });

  it.each([
    ['starter', "ops.Solve(problem, { labels: 'any' })", 'no labels'],
    ['starter', 'ops.Solve(await classify())', 'no labels'],
    [undefined, "ops.Solve(problem, { labels: 'nearest' })", '"any" or "shown"'],
  ])('on %s refuses %s', async (other, body, message) => {
    const { lab, task } = await labelled();
    await expect(lab.start({ task: other ?? task, startFrom: solving(body) })).rejects.toThrow(message);
  });
});

const folder = dataFile('banking77/train.csv') && (await ensureData());

describe.skipIf(!folder)('Banking77', async () => {
  const splits = folder ? await splitsOf('banking77', folder) : { validation: [], test: [] };

  it('has its published rows and labels, less the training rows that repeat another', () => {
    expect({ validation: splits.validation.length, test: splits.test.length }).toEqual(banking77.sizes);
    expect(new Set(splits.test.map(({ answer }) => answer))).toEqual(new Set(banking77.labels));
    const inputs = new Set(splits.test.map(({ input }) => comparableInput(input)));
    expect(splits.validation.filter(({ input }) => inputs.has(comparableInput(input)))).toEqual([]);
    const { extract } = banking77.scorers.corrected;
    expect(banking77.labels!.map((label) => extract(banking77.stateAnswer(label))?.value)).toEqual(
      banking77.labels,
    );
  });

  it.each([
    [undefined, 600],
    [200, 200],
  ])('with labelledRows %s lets a search use %i rows', (labelledRows, count) => {
    const { cases, examples, search, confirm } = divide(
      splits,
      withDefaults({ task: 'banking77', model: MODEL, labelledRows }),
    ).validation;
    expect(new Set([...cases, ...examples, ...search, ...confirm]).size).toBe(count);
    expect(examples.length + search.length + confirm.length).toBe(count);
  });
});
