import { tickets, ticketScript } from '../own/tickets';
import { workbook } from '../own/workbook';
import { scriptedServer } from '../support/scripted-server';
import { expectAccessible } from './accessible';
import { expect, exported, openLab, test } from './fixtures';
import { button, chooseServer, field } from './locators';

const TINY = { Rounds: 1, 'Search problems': 4, 'Test problems': 12, Cases: 2, Paths: 1 };

test('imports a file, searches on it, and offers its operators to another task', async ({
  page,
  labUrl,
}, testInfo) => {
  const server = await scriptedServer(ticketScript);
  const dialog = page.getByRole('dialog');
  await page.goto(`${labUrl}#/lab`);
  await button(page, 'Import a table').click();
  await expect(dialog).toContainText('up to 50 MB');
  await expectAccessible(page);

  const saved = `Tickets for May\n\n${tickets(24).replaceAll(',', ';')}\nNobody has read this one;\n`;
  const buffer = Buffer.from(`\uFEFF${saved}`, 'utf16le');
  await field(page, 'Choose a file').setInputFiles({ name: 'Tickets.csv', mimeType: 'text/csv', buffer });
  await expect(dialog.getByRole('alert')).toContainText('Row 28, column "Category": this cell is empty');
  await button(page, 'Leave such rows out').click();
  await expect(dialog).toContainText(/3 labels[^]*billing 12/);
  await field(page, 'What is the task?').fill('Route a ticket to its team.');
  await expectAccessible(page);
  await button(page, 'Use this data').click();
  await expect(dialog).toBeHidden();

  await page.reload();
  await expect(page.getByRole('radio', { name: 'Tickets' })).toBeChecked();
  await chooseServer(page, server.model);
  await page.getByRole('heading', { name: 'Advanced' }).click();
  for (const [label, value] of Object.entries(TINY)) await field(page, label).fill(String(value));
  // Measuring would find the classifier, which leaves no confusion to show.
  await field(page, 'Proposer').selectOption('guided');
  await button(page, 'Start').click();

  await expect(page.getByText(/On 11 unseen problems/).first()).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tickets');
  await expect(page.getByRole('row', { name: /Majority baseline/ })).toContainText(/billing.*36%\s*0\.18/);
  await expect(page.getByRole('row', { name: /^shipping/ }).getByRole('cell')).toHaveText([
    '3',
    '0',
    '0',
    '0',
    '0.00',
  ]);
  await expectAccessible(page);
  expect(server.answered.at(-1)!.messages[0]!.content).toContain('Route a ticket to its team.');

  await page.getByRole('link', { name: 'Lab', exact: true }).click();
  await page.getByRole('radio', { name: 'Starter problems' }).check();
  await button(page, 'Operator library').click();
  await dialog.getByText('ListFacts, Compute, Verify').click();
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  await download.saveAs(testInfo.outputPath('set.json'));
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await expect(dialog).toContainText('No operators yet');
  await field(page, 'Import a set').setInputFiles(testInfo.outputPath('set.json'));
  await button(page, 'Use in a search').click();
  await expect(page.getByRole('region', { name: 'Your run' })).toContainText(
    'Start from 3 operators found on Tickets',
  );

  await field(page, 'Operators').selectOption({ index: 0 });
  await page.getByRole('heading', { name: 'Advanced' }).click();
  await page.getByRole('button', { name: /^Reset/ }).click();
  await field(page, 'Minutes').fill('0.00001');
  await button(page, 'Start').click();
  const offer = page.getByRole('button', { name: /^Skip extraction with the operators from Tickets/ });
  await expect(offer).toBeVisible();
  await expectAccessible(page);
  await offer.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Starter problems');
  const { id } = await page.evaluate(async () => window.lab.stop((await window.lab.runs())[0]!.id));
  expect((await exported(page, id)).run.settings.operators).toHaveLength(3);
  await server.close();
});

test('takes data that is pasted, dropped or given by a script', async ({ page, labUrl }) => {
  await openLab(page, labUrl);
  const read = (bytes: Buffer) =>
    page.evaluate((all) => window.lab.readDataset(new File([new Uint8Array(all)], 'data')), [...bytes]);
  const rows = [{ input: 'Half of €5?', answer: '2.5' }];
  expect(
    await read(
      workbook({
        Data: [
          ['Question', 'Answer'],
          ['Half of €5?', 2.5],
        ],
      }),
    ),
  ).toEqual(rows);
  expect(await read(Buffer.from('question;answer\r\nHalf of \x805?;2,5\r\n', 'latin1'))).toEqual(rows);

  await button(page, 'Import a table').click();
  await field(page, 'Or paste the rows').fill('Sum\tTotal\nA thousand and five?\t1,005');
  await button(page, 'Read the pasted rows').click();
  await page.getByRole('button', { name: /^A point/ }).click();
  await expect(page.getByRole('cell', { name: '1005' })).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], 'dropped.csv'));
    return dragged;
  }, tickets(12));
  await page.getByRole('dialog').dispatchEvent('drop', { dataTransfer });
  await expect(field(page, 'Name')).toHaveValue('dropped');
  await page.keyboard.press('Escape');

  const code =
    'export default (answer, expected) => answer[0] === expected[0] && answer.length / expected.length';
  const { id, sizes } = await page.evaluate(
    ([text, code]) => window.lab.importDataset(text!, { name: 'Scripted', code }),
    [tickets(24), code],
  );
  await page.getByRole('radio', { name: 'Scripted' }).check();
  const outputs = [...Array(sizes.test).keys()].map((index) => ({
    split: 'test' as const,
    index,
    output: 'The answer is tech.',
  }));
  const scores = await page.evaluate(({ id, outputs }) => window.lab.score(id, outputs), { id, outputs });
  expect(new Set(scores)).toEqual(new Set([0, 4 / 9]));

  await button(page, 'Delete this data').click();
  await button(page, 'Delete the data').click();
  await expect(page.getByRole('radio', { name: 'GSM8K' })).toBeChecked();
  expect(await page.evaluate(() => window.lab.datasets())).toEqual([]);
});

test('stays responsive while it imports 200,000 rows', async ({ page, labUrl }) => {
  await openLab(page, labUrl);
  await button(page, 'Import a table').click();
  await expect(field(page, 'Choose a file')).toBeAttached();
  // Built outside the measurement, which is of the page's own work.
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], 'many.csv'));
    return dragged;
  }, tickets(200_000));
  const frozenMs = await page.evaluateHandle(() => {
    const longest = { ms: 0 };
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) longest.ms = Math.max(longest.ms, duration);
    }).observe({ type: 'longtask' });
    return longest;
  });
  await page.getByRole('dialog').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('dialog')).toContainText('problems to search on', { timeout: 90_000 });
  await button(page, 'Use this data').click();
  await expect(page.getByRole('radio', { name: 'many' })).toBeChecked({ timeout: 90_000 });
  const { ms } = await frozenMs.jsonValue();
  expect(ms).toBeLessThan(1000);
});

test('shows the columns that are chosen, and runs on any sheet from its first row', async ({
  page,
  labUrl,
}) => {
  const server = await scriptedServer(() => 'The answer is 0.75 mL of Vitamin K.');
  const dialog = page.getByRole('dialog');
  await openLab(page, labUrl);
  await button(page, 'Import a table').click();
  const rows = [1, 2, 3, 4].map((n) => ({
    question: `Dose ${n}?`,
    ward: 'East',
    answers: [`${n} mL of it`, `just ${n} mL`],
  }));
  await field(page, 'Or paste the rows').fill(JSON.stringify(rows));
  await button(page, 'Read the pasted rows').click();
  await expect(dialog.getByRole('cell', { name: '1 mL of it or just 1 mL' })).toBeVisible();
  await dialog.getByRole('checkbox', { name: 'ward' }).check();
  await expect(dialog.getByRole('columnheader', { name: 'ward input' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Use this data').click();
  await expect(dialog).toBeHidden();

  const id = await page.evaluate(async (model) => {
    const [task] = await window.lab.datasets();
    return (await window.lab.search({ task: task!.id, model, method: 'cot', testOnly: true })).id;
  }, server.model);
  expect(server.answered[0]!.messages.at(-1)!.content).toMatch(/Ward: East\n\nQuestion: Dose \d/);
  await page.goto(`${labUrl}#/runs/${id}`);
  await expect(button(page, 'Export the run and its data')).toBeVisible();
  await button(page, 'Run on a file').first().click();
  const buffer = workbook({
    May: [['Dose nine'], ['Dose ten'], ['Dose six']],
    June: [['Dose one'], ['Dose two']],
  });
  await dialog
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'doses.xlsx', mimeType: 'application/zip', buffer });
  await expect(dialog).toContainText('0 of 3 problems done');
  await dialog.getByLabel('Sheet').selectOption('June');
  await expect(dialog).toContainText('0 of 2 problems done');
  await button(dialog, 'Predict').click();
  await expect(dialog.getByRole('row', { name: /Dose one/ })).toContainText('0.75 mL of Vitamin K');
  await expectAccessible(page);
  await server.close();
});
