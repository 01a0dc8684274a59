import { readFile } from 'node:fs/promises';
import { expectAccessible } from './accessible';
import { expect, openLab, test } from './fixtures';

test('an experiment from the form, interrupted by a reload, finishes with the same table', async ({
  browser,
  page,
  labUrl,
  server,
}) => {
  const elsewhere = await browser.newContext();
  const calm = await elsewhere.newPage();
  await openLab(calm, `${labUrl}#/runs`);
  const undisturbed = await calm.evaluate(
    async (model) => {
      const { id, status } = await window.lab.experiment({
        methods: ['cot', 'cot-sc-counted', 'react', 'a2flow'],
        tasks: ['starter'],
        models: [model],
        settings: { rounds: 2, validationSize: 4, testSize: 6 },
      });
      return { status, table: await window.lab.exportExperiment(id) };
    },
    { ...server.model, apiKey: 'sk-calm' },
  );
  await elsewhere.close();
  const total = server.answered.splice(0).length;
  expect(undisturbed).toEqual({
    status: 'finished',
    table: expect.stringMatching(/\| A2Flow +\| +\d+\.\d \|/),
  });
  expect(server.authorizations.at(-1)).toBe('Bearer sk-calm');

  await openLab(page, `${labUrl}#/experiments/new`);
  const box = (name: string | RegExp) => page.getByRole('checkbox', { name, exact: true });
  await box('AFlow').uncheck();
  await box('ReAct').check();
  await box('GSM8K').uncheck();
  await box(/^Starter/).check();
  await page.getByRole('radio', { name: 'Local server' }).check();
  const fields = {
    'Server address': server.model.baseUrl,
    'Model name': server.model.name,
    Rounds: '2',
    'Search problems': '4',
    'Test problems': '6',
  };
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
  await expect(page.getByRole('region', { name: 'Your experiment' })).toContainText(
    /Runs\s*3.*Left out\s*ReAct on/s,
  );
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Test connection' }).click();
  await expect(page.getByRole('region', { name: 'Your experiment' })).not.toContainText('not measured yet');
  server.answered.length = 0;

  // In the last run. The server holds back every later reply, so those are in flight at the reload.
  server.holdAfter = total - 12;
  await page.getByRole('button', { name: 'Start' }).click();
  await expect.poll(() => server.answered.length).toBe(total - 12);
  await expect(page.getByRole('link', { name: 'Open this run' })).toBeVisible();
  await page.reload();
  await expect(page.getByText('The page was closed or reloaded').first()).toBeVisible();
  await expectAccessible(page);

  server.holdAfter = Infinity;
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(page.locator('main header').getByText('Finished')).toBeVisible({ timeout: 60_000 });
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the results as Markdown' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toBe(undisturbed.table);
  expect(await page.evaluate(async () => (await window.lab.runs()).length)).toBe(3);
});
