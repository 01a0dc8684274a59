import { describe, expect, it } from 'vitest';
import { Fault } from '../../src/core/fault';
import { Flaw } from '../../src/core/rollout/flaw';
import { readTable } from '../../src/files/tables/read-table';
import { problemColumns } from '../../src/tasks/own/problem-columns';
import { Predictions } from '../../src/ui/hands-on/predictions.svelte';
import { spotIn, spotOf } from '../../src/ui/hands-on/spots';
import { homeFor } from '../../src/ui/hands-on/starting-copy';
import { winnersApart } from '../../src/core/results/between-runs';
import { compared, differingSettings } from '../../src/ui/runs/comparison';
import { nodeLab, script, STARTER } from '../support/node-lab';
import { textOf } from '../support/scripted-model';

let failOn = '(nothing)';
const lab = await nodeLab((request) => {
  if (textOf(request).includes(failOn)) throw new Fault('The server went away. Start it again.');
  return script(request);
});
const base = await lab.search({ rounds: 0, concurrency: 1 });

describe('faults in place', () => {
  const workflow = (body: string) => `export default async function solve(problem, { ops }) {\n  ${body}\n}`;

  it.each([
    ['return ops.Solve(probelm);', 'probelm'],
    ['return ops.Missing(problem);', 'ops.Missing'],
    ['return ops.Solve(problem;', ';'],
  ])('marks the fault in %s', (body, marked) => {
    const { start, end } = spotIn(workflow(body), ['Solve'])!;
    expect(workflow(body).slice(start, end)).toBe(marked);
  });

  it('marks the line that crashed in the trial run, in the operator that holds it', async () => {
    const code =
      'export default async function Solve(input, { ask }) {\n  input.a.b;\n  return ask("Go.");\n}';
    expect(spotIn(code)).toBeNull();
    const refused = await lab.service.enter(base.id, { parent: 0, operators: [{ name: 'Solve', code }] }, {});
    const { reason, operator } = (refused as { flaw: Flaw }).flaw;
    const { start, end } = spotOf(new Flaw(reason, operator), code);
    expect([operator, code.slice(start, end)]).toEqual(['Solve', 'input.a.b;']);
  });
});

it('puts an operator that no workflow calls in front of the start', () => {
  const operator = base.view.operators![0]!;
  expect(homeFor(operator, base.view)).toEqual({
    parent: 0,
    code: expect.stringMatching(/ops\.ListFacts\(problem\)[^]*ops\.Solve/),
  });
});

it('predicts each distinct row once, keeps what it has when the model fails, and goes on', async () => {
  const [first, second] = STARTER.test.map(({ input }) => input);
  const table = await readTable(`id\tquestion\n1\t${first}\n2\t\n3\t${second}\n4\t${first}\n`);
  const predictions = new Predictions({
    file: new File([], 'sums.tsv'),
    reading: {},
    table,
    columns: problemColumns(table),
  });
  const plan = { runId: base.id, edit: { parent: 0 }, keys: {} };
  const asked = lab.requests.length;
  const column = (name: string) =>
    predictions.sheet().rows.map((row) => row[predictions.sheet().columns.indexOf(name)]);

  failOn = second!;
  await expect(predictions.make(lab.service, plan)).rejects.toThrow('went away');
  expect(column('remark')).toEqual([null, 'The input is empty.', 'Not run yet.', null]);
  failOn = '(nothing)';
  await predictions.make(lab.service, plan);
  const [one, two] = lab.requests.slice(asked).map((request) => /(\d+)\.$/.exec(script(request))![1]);
  expect(column('prediction')).toEqual([one, null, two, one]);
  expect([lab.requests.length - asked, predictions.left]).toEqual([2, 0]);
});

it('pairs two winners on the problems that both ran, and only when the test is the same', async () => {
  const [longer, reshuffled] = [
    await lab.search({ rounds: 0, concurrency: 1, testSize: 12 }),
    await lab.search({ rounds: 0, splitSeed: 1 }),
  ];
  const [a, b, c] = [base, longer, reshuffled].map(({ run, view }) => compared(run, view));
  expect(winnersApart(a!, b!)).toMatchObject({ size: 6, mean: 0 });
  expect(winnersApart(a!, c!)).toBeNull();
  expect(differingSettings([base.run, longer.run])).toEqual([['testSize', '6', '12']]);
});
