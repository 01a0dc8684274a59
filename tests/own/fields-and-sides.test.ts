import { describe, expect, it } from 'vitest';
import { datasetFrom } from '../../src/tasks/own/importing';
import { fieldsScorer, marksByField } from '../../src/tasks/own/scorers/fields';
import { nodeLab, script } from '../support/node-lab';
import { roleOf } from '../support/scripted-model';

const inputsOf = (rows: { input: string }[]) => rows.map(({ input }) => input);

describe('the user’s own split', () => {
  const TRAIN = 'text,answer\nalpha one,1\nbeta two,2\nShared  row,3\ngamma,4';

  it('takes a second file with its columns in any order, and keeps a shared row out of the search', async () => {
    const { dataset, warnings } = await datasetFrom(TRAIN, {
      testFile: '\ufeffAnswer;Text\r\n3;shared row\r\n5;delta\r\n',
    });
    expect([inputsOf(dataset.validation), inputsOf(dataset.test)]).toEqual([
      ['alpha one', 'beta two', 'gamma'],
      ['shared row', 'delta'],
    ]);
    expect(warnings).toContain('Also in the test, and so kept out of the search: row 4.');
  });

  it.each([
    ['text,result\na,1\nb,2', /^In the test file\. There is no column "answer"/],
    ['text,answer\na,1\nb,', /^In the test file\. Row 3, column "answer"/],
  ])('names the test file when %j is at fault', async (testFile, message) => {
    await expect(datasetFrom(TRAIN, { testFile })).rejects.toThrow(message);
  });

  it.each([
    ['split', {}],
    ['side', { columns: { split: 'side' } }],
  ])('follows a column called %s, and never shows it', async (name, options) => {
    const { dataset } = await datasetFrom(
      `text,${name},answer\nab,Train,1\ncd,test,2\nef,dev,3\ngh,TEST,4`,
      options,
    );
    expect([inputsOf(dataset.validation), inputsOf(dataset.test)]).toEqual([
      ['ab', 'ef'],
      ['cd', 'gh'],
    ]);
  });

  it('refuses a side that it does not know', async () => {
    await expect(datasetFrom('text,split,answer\nab,train,1\ncd,test,2\nef,tset,3')).rejects.toThrow(
      /Row 4, column "split": "tset" is not/,
    );
  });

  it.each([
    ['entraînement', 'test'],
    ['train', 'Prüfung'],
    ['', 'test'],
  ])('does not split at random when the sides are "%s" and "%s"', async (first, second) => {
    await expect(
      datasetFrom(`text,split,answer\nab,${first},1\ncd,${second},2\nef,${first},3\ngh,${second},4`),
    ).rejects.toThrow(/column "split"/);
  });
});

describe('an answer of fields', () => {
  const SHEET = `mail;code;total;due;paid;items
First mail;007;1.234,50 €;31/01/2025;yes;["nuts","bolts"]
Second mail;012;2,5;03/02/2025;no;["tape"]
Third mail;113;-7;;No;[]
Fourth mail;240;10;4 March 2025;YES;["glue"]`.replace(/\[.*\]/g, (list) => `"${list.replaceAll('"', '""')}"`);
  const columns = { input: 'mail', fields: ['code', 'total', 'due', 'paid', 'items'] };
  const rowsOf = ({ dataset }) =>
    Object.fromEntries(
      [...dataset.validation, ...dataset.test].map(({ input, answer }) => [input, JSON.parse(answer)]),
    );

  it('is inferred from several columns', async () => {
    const made = await datasetFrom(SHEET, { columns });
    expect(made.dataset.fields).toEqual([
      { name: 'code', type: 'text' },
      { name: 'total', type: 'number' },
      { name: 'due', type: 'date', optional: true },
      { name: 'paid', type: 'boolean' },
      { name: 'items', type: 'list' },
    ]);
    expect(rowsOf(made)).toMatchObject({
      'First mail': { code: '007', total: 1234.5, due: '2025-01-31', paid: true, items: ['nuts', 'bolts'] },
      'Second mail': { total: 2.5, due: '2025-02-03' },
      'Third mail': { total: -7, due: null, paid: false, items: [] },
    });
  });

  it('refuses dates whose order nothing shows', async () => {
    await expect(datasetFrom(SHEET.replace('31/01', '11/01'), { columns })).rejects.toThrow(
      /"11\/01\/2025" in the field "due" may be 2025-01-11 or 2025-11-01/,
    );
  });

  it('is read from JSON objects, under a schema that can be edited', async () => {
    const lines = [1, 2, 3, 4]
      .map((n) => JSON.stringify({ text: `Mail ${n}`, answer: { who: 'Ida', count: n, note: 'x' } }))
      .join('\n');
    const fields = [
      { name: 'count', type: 'text' as const },
      { name: 'who', type: 'text' as const },
    ];
    expect(rowsOf(await datasetFrom(lines, { scorer: 'fields', fields }))['Mail 2']).toEqual({
      count: '2',
      who: 'Ida',
    });
  });

  const FIELDS = [
    { name: 'total', type: 'number' },
    { name: 'due', type: 'date' },
    { name: 'items', type: 'list' },
    { name: 'who', type: 'text' },
  ] as const;
  const RIGHT = '{"total":1200,"due":"2025-03-04","items":["a","b"],"who":null}';

  it.each([
    [
      'Here:\n```json\n{"Total":"$1,200.00","due":"March 4th, 2025","items":"B, a"}\n```',
      [true, true, true, true],
    ],
    ['{"total":1201,"due":"03/04/2025","items":["a"],"who":"Ida"}', [false, false, false, false]],
    ['No idea.', [false, false, false, false]],
  ])('compares each field of %j by its type', (reply, marks) => {
    expect(marksByField(FIELDS, reply, RIGHT)).toEqual(marks);
  });

  it('scores the share of the fields', () => {
    const problem = { id: '', input: '', solution: '', answer: RIGHT };
    expect(
      fieldsScorer(FIELDS).score('{"total":1200,"due":"2025-03-05","items":["b","a"]}', problem, undefined!),
    ).toBe(0.75);
  });

  it('holds the search’s replies to the schema', async () => {
    const lab = await nodeLab((request) => {
      if (roleOf(request) !== 'executor') return script(request);
      const count = Number(/(\d+) crates/.exec(request.messages.at(-1)!.content)![1]);
      return request.schema ? JSON.stringify({ count, thing: 'crates' }) : `There are ${count} crates.`;
    });
    const rows = Array.from({ length: 40 }, (_, n) => `Send ${n + 2} crates,${n + 2},crates`);
    const { id: task } = await lab.service.importDataset(['mail,count,thing', ...rows].join('\n'), {
      columns: { fields: ['count', 'thing'] },
    });
    const { summary } = await lab.search({ task, proposer: 'measured', rounds: 1 });
    expect(summary).toMatchObject({
      best: { test: 1, code: expect.stringContaining('fields: true') },
      test: { cot: 0 },
    });
    expect(lab.requests.map(({ schema }) => schema?.properties)).toContainEqual({
      count: { type: 'number' },
      thing: { type: 'string' },
    });
  });
});
