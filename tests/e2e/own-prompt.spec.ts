import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messages, PROMPT, sorter } from '../own/orders';
import { PYTHON, solveInPython } from '../support/python';
import { scriptedServer } from '../support/scripted-server';
import { expectAccessible } from './accessible';
import { expect, openLab, test } from './fixtures';
import { button, chooseServer, field } from './locators';

const csv = (name: string, text: string) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

test('takes two files and a prompt, gives a verdict against that prompt, and exports Python', async ({
  page,
  labUrl,
}, info) => {
  test.skip(!PYTHON, 'No Python for exported files: set A2FLOW_PYTHON');
  let reply = sorter;
  const server = await scriptedServer((request) => reply(request));
  const dialog = page.getByRole('dialog');
  await openLab(page, labUrl);
  await button(page, 'Import a table').click();
  await dialog.getByLabel('Choose a file').setInputFiles(csv('train.csv', messages(90)));
  await dialog
    .getByLabel('Or add your own test file')
    .setInputFiles(csv('test.csv', `${messages(30, 500)}\nCase 0,About my card today,card_arrival`));
  await dialog.getByRole('checkbox', { name: 'subject' }).check();
  await expect(dialog).toContainText('Also in the test, and so kept out of the search: row 2.');
  await expect(dialog).toContainText('89 problems to search on, and 31 to test on');
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath('import.png') });
  await button(dialog, 'Use this data').click();

  await field(page, 'Start from my own prompt').check();
  await field(page, 'System message').fill(PROMPT.system);
  await field(page, 'User message').fill('{{text}}');
  await expect(page.getByText('The prompt has {{text}}, which is no input column').first()).toBeVisible();
  await field(page, 'User message').fill('{{subject}}: {{body}}');
  await chooseServer(page, server.model);
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath('setup.png'), fullPage: true });
  await button(page, 'Start').click();

  await expect(page.locator('.verdict')).toContainText(
    /^#\d+ solved 31 of 31, and your prompt 11\. That gain is unlikely/,
  );
  expect(server.answered.map((request) => request.messages)).toContainEqual([
    { role: 'system', content: PROMPT.system },
    { role: 'user', content: 'Case 501: About my balance today' },
  ]);
  await expect(page.getByRole('heading', { name: /^Use #\d+$/ })).toBeInViewport();
  await expect(button(page, 'Export as code')).toBeInViewport();
  await field(page, 'Expected label').selectOption('top_up');
  await expect(page.getByText('10 rows. Pick an answer')).toBeVisible();
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath('results.png'), fullPage: true });
  await field(page, 'Show').selectOption('Regressions only, against Your prompt');
  await expect(page.getByText('0 rows. Pick an answer')).toBeVisible();

  await page.getByRole('tab', { name: 'Search' }).click();
  await button(page, '#2 4 nearest examples, and one of their labels').click();
  await page.screenshot({ path: info.outputPath('search.png'), fullPage: true });
  await button(page, 'Export as code').click();
  await button(dialog, 'Python').click();
  const folder = info.outputPath('python');
  for (const name of ['train_workflow_2.py', 'train_workflow_2_pool.json']) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(dialog, `Download ${name}`).click(),
    ]);
    await download.saveAs(join(folder, name));
  }
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath('export.png') });
  const problems = [{ subject: 'Help', body: 'I forgot my code' }];
  expect(await solveInPython(folder, { train_workflow_2: problems })).toMatchObject({
    train_workflow_2: [{ answer: 'pin_blocked' }],
  });
  await page.keyboard.press('Escape');

  await page.getByRole('tab', { name: 'Results' }).click();
  await page.evaluate(async () => window.lab.pick((await window.lab.runs())[0]!.id, 2));
  reply = () => 'top_up';
  await button(page, 'Test the winner again').click();
  await button(dialog, 'Start the new run').click();
  await expect(page.getByText(/against the earlier run on the same 31 problems/)).toContainText(
    '0 got better, and 21 worse',
  );
  await page.getByRole('link', { name: 'Compare the two runs' }).click();
  await expect(page.getByRole('group', { name: 'Rows that changed from A to B' })).toContainText('Worse');
  await server.close();
});

test('guards a job from the command line', async ({ script }, info) => {
  const folder = info.outputPath('job');
  await mkdir(folder, { recursive: true });
  let reply = sorter;
  const server = await scriptedServer((request) => reply(request));
  const files = {
    'train.csv': messages(30),
    'test.csv': messages(30, 500),
    'new.json': JSON.stringify({
      model: server.model,
      prompt: PROMPT,
      testOnly: true,
      nearness: 'words',
      import: { columns: { input: 'body', more: ['subject'] } },
    }),
    'again.json': JSON.stringify({ model: server.model }),
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  const search = (flags: string) =>
    new Promise<{ code: unknown; summary; error: string }>((resolve) =>
      execFile(
        process.execPath,
        [
          join(process.cwd(), 'scripts/commands/search.js'),
          ...`${flags} --json --port 0 --profile profile`.split(' '),
        ],
        { cwd: folder, env: { ...process.env, INIT_CWD: folder } },
        (failure, out, error) =>
          resolve({ code: failure?.code ?? 0, summary: out ? JSON.parse(out) : null, error }),
      ),
    );

  const first = await search(
    'new.json --table train.csv --test-table test.csv --min-score 0.3 --out first.gz',
  );
  expect(first).toMatchObject({ code: 0, summary: { best: { test: 1 / 3 }, test: { size: 30 } } });
  reply = script;
  const second = await search('again.json --from first.gz --retest --no-regression --min-score 0.3');
  expect(second).toMatchObject({ code: 3, summary: { against: { claim: 'worse', worse: 10 } } });
  expect(second.error).toMatch(/0\.0% is below 30\.0%[^]*33\.3 points behind the earlier run/);
  await server.close();
});

test('scores fields one by one, and lets the user check a judge', async ({ page, labUrl }, info) => {
  const server = await scriptedServer(({ schema }) =>
    Object(schema?.properties).verdict
      ? '{"reason":"Close.","verdict":"right"}'
      : '{"count":"7","thing":"Crates"}',
  );
  const rows = Array.from({ length: 60 }, (_, n) => `Send ${n + 10} crates,${n + 10},crates`);
  const dialog = page.getByRole('dialog');
  const testAlone = async () => {
    const { id } = await page.evaluate(async (model) => {
      const task = (await window.lab.datasets()).at(-1)!.id;
      return window.lab.search({ task, model, testOnly: true, testSize: 20 });
    }, server.model);
    await page.goto(`${labUrl}#/runs/${id}`);
  };
  await openLab(page, labUrl);
  await button(page, 'Import a table').click();
  await dialog
    .getByLabel('Choose a file')
    .setInputFiles(csv('orders.csv', ['mail,count,thing', ...rows].join('\n')));
  await field(page, 'Score by').selectOption('Fields');
  const columns = dialog.getByRole('group', { name: 'The columns of the answer' });
  await columns.getByLabel('count').check();
  await columns.getByLabel('thing').check();
  await expect(field(page, 'Field count').locator(':checked')).toHaveText('Number');
  await expect(field(page, 'Field thing')).toBeVisible();
  await page.screenshot({ path: info.outputPath('fields.png') });
  await button(dialog, 'Use this data').click();
  await expect(dialog).toHaveCount(0);
  await testAlone();
  await expect(page.getByRole('group', { name: 'Scores by field' }).getByRole('row')).toHaveText([
    /Field/,
    /count\s*0/,
    /thing\s*100/,
    /at once\s*0/,
  ]);

  await page.evaluate(
    (text) => window.lab.importDataset(text, { name: 'replies', scorer: 'judge' }),
    ['question,answer,x', ...rows].join('\n'),
  );
  await testAlone();
  for (let marked = 0; marked < 20; marked++) await button(page, marked < 15 ? 'Right' : 'Wrong').click();
  await expect(page.getByText('The judge agreed with you on 15 of 20')).toBeVisible();
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath('judge.png'), fullPage: true });
  await server.close();
});
