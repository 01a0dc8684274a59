import { expect, openLab, test } from './fixtures';
import { chooseServer, field } from './locators';

test('refuses a method that does not suit, tests a baseline, and shows an ADAS archive', async ({
  page,
  labUrl,
  server,
}) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const plan = page.getByRole('region', { name: 'Your run' });
  await openLab(page, labUrl);
  await page.getByRole('radio', { name: 'Starter problems' }).check();
  await chooseServer(page, server.model);
  await page.getByRole('heading', { name: 'Advanced' }).click();
  await field(page, 'Search problems').fill('2');
  await field(page, 'Test problems').fill('3');

  await page.getByLabel('Start from my own workflow').check();
  await field(page, 'Ready-made workflow').selectOption({ label: 'MultiPersona' });
  await page.getByRole('button', { name: 'Replace the code with it' }).click();
  await expect(page.getByText('a sceptical examiner')).toBeVisible();
  await page.getByLabel('Start from my own workflow').uncheck();

  await field(page, 'Method').selectOption({ label: 'Baseline: ReAct' });
  await expect(plan).toContainText('ReAct plays a game');
  await field(page, 'Method').selectOption({ label: 'Baseline: MedPrompt' });
  await expect(plan).toContainText('Test MedPrompt on 3 unseen problems.');
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(page.getByText(/On 3 unseen problems MedPrompt solved \d: /)).toBeVisible();
  await page.getByRole('tab', { name: 'Workflow' }).click();
  await expect(page.getByText('3 samples').first()).toBeVisible();

  const adas = { task: 'starter', method: 'adas', rounds: 1, validationSize: 2, testSize: 2 } as const;
  const { id } = await page.evaluate((settings) => window.lab.search(settings), {
    ...adas,
    model: server.model,
  });
  await page.goto(`${labUrl}#/runs/${id}`);
  await page.getByRole('tab', { name: 'Search' }).click();
  await expect(page.getByRole('treeitem')).toHaveCount(5);
  expect(errors).toEqual([]);
});
