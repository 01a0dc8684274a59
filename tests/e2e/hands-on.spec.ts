import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import type { Locator, Page } from '@playwright/test';
import Papa from 'papaparse';
import { writeRunFile } from '../../src/storage/run-file';
import { splitsOf } from '../support/problems';
import { guidedRun } from '../support/recording';
import type { ScriptedServer } from '../support/scripted-server';
import { expectAccessible } from './accessible';
import { expect, openLab, test } from './fixtures';
import { button, node } from './locators';

let imports = 0;

/** The recording of a real run, with its models swapped for the scripted one, so that it can go on, and briefly. */
async function importRealRun(page: Page, { model }: ScriptedServer): Promise<string> {
  const content = await guidedRun();
  Object.assign(content.run.settings, {
    model,
    optimizer: model,
    extractor: model,
    confirmSize: 0,
    testSize: 4,
  });
  // Otherwise a second import would give the first run again.
  content.run.activeMs = ++imports;
  const bytes = Buffer.from(await (await writeRunFile(content)).arrayBuffer());
  return page.evaluate(
    async (base64) =>
      (await window.lab.importRun(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]))).id,
    bytes.toString('base64'),
  );
}

async function downloaded(page: Page, trigger: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test('goes from an edited copy to its place in the tree, adds rounds, and compares the run with its original', async ({
  page,
  labUrl,
  server,
}) => {
  await openLab(page, labUrl);
  await importRealRun(page, server);
  await page.goto(`${labUrl}#/runs/${await importRealRun(page, server)}`);
  await page.getByRole('tab', { name: 'Search' }).click();
  await node(page, 1).click();
  await button(page, 'Edit a copy').click();

  const dialog = page.getByRole('dialog');
  const editor = dialog.getByRole('textbox', { name: 'Code of the workflow' });
  const code = (last: string) => `export default async function solve(problem, { ops, vote }) {
  const plan = await ops.Solve(problem, 'Only sketch a plan.');
  return vote(3, () => ops.Solve(${last}));
}`;
  await editor.fill(code('paln'));
  await expect(dialog.locator('.cm-lintRange-error')).toHaveText('paln');
  await expect(dialog.getByRole('status')).toContainText(/Line 3\s+The code uses "paln"/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Edit a copy').click();
  await expect(editor).toContainText('paln');

  await editor.fill(code('plan'));
  await dialog.getByLabel('What you changed').fill('Sketch, then vote');
  await button(dialog, 'Enter into the search').click();
  await expect(dialog).toBeHidden();
  await expect(node(page, 5)).toHaveAccessibleName(/^#5, \d+\/12.*Sketch, then vote/);
  const levels = await Promise.all(
    [1, 5].map(async (id) => Number(await node(page, id).getAttribute('aria-level'))),
  );
  expect(levels[1]).toBe(levels[0]! + 1);

  await page.getByRole('tab', { name: 'Results' }).click();
  await expect(page.getByText(/after its test split had been seen/).first()).toBeVisible();
  await page.getByLabel('Rounds to add').fill('1');
  await button(page, 'Add rounds').click();
  await page.getByRole('tab', { name: 'Search' }).click();
  await expect(node(page, 6)).toBeVisible();
  await expect
    .poll(() => page.evaluate(async () => (await window.lab.runs()).map(({ status }) => status)))
    .toEqual(['finished', 'finished']);

  await page.getByRole('link', { name: 'Runs' }).click();
  await button(page.getByRole('listitem').filter({ hasText: 'already seen' }), 'Rename').click();
  await expect(dialog.getByLabel('Name')).toBeFocused();
  await page.keyboard.type('<b>By hand</b>\n');
  await expect(page.getByRole('link', { name: '<b>By hand</b>' })).toBeVisible();
  await expect(page.getByText(/The lab uses [\d.]+ [kM]B/)).toBeVisible();
  for (const box of await page.getByRole('checkbox').all()) await box.check();
  await expectAccessible(page);
  await button(page, 'Compare').click();
  await expect(page.getByRole('row', { name: /^Winner against/ })).toContainText(
    'points on 4 shared problems',
  );
  await expect(page.getByRole('row', { name: /^rounds (4 6|6 4)$/ })).toBeVisible();
  await expectAccessible(page);
});

test('gives one answer for a typed problem, for a row of a file and from the exported module', async ({
  page,
  labUrl,
  server,
}) => {
  const [first, second] = (await splitsOf('starter')).test.map(({ input }) => input) as [string, string];
  await openLab(page, labUrl);
  await page.goto(`${labUrl}#/runs/${await importRealRun(page, server)}`);
  const dialog = page.getByRole('dialog');

  await button(page, 'Try it').click();
  await dialog.getByLabel('Your problem').fill(first);
  await button(dialog, 'Solve it').click();
  const answer = await dialog.locator('h3:text-is("Answer") + pre').textContent();
  expect(answer).toMatch(/^\d+$/);
  await expect(dialog.getByText('Raw reply').first()).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await button(page, 'Run on a file').click();
  const rows = Papa.unparse([
    ['ref', 'question'],
    ['=1+1', first],
    ['b', second],
  ]);
  await dialog
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'sums.csv', mimeType: 'text/csv', buffer: Buffer.from(rows) });
  await button(dialog, 'Predict').click();
  await expect(dialog).toContainText('2 of 2 problems done');
  const csv = await readFile(await downloaded(page, button(dialog, 'Download CSV')), 'utf8');
  expect(Papa.parse(csv, { header: true }).data).toMatchObject([
    { ref: "'=1+1", question: first, prediction: answer },
    { ref: 'b' },
  ]);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await button(page, 'Export as code').click();
  const module = await downloaded(page, dialog.getByRole('button', { name: /^Download .*\.mjs$/ }));
  await expectAccessible(page);
  const env = { A2FLOW_BASE_URL: server.model.baseUrl };
  expect((await promisify(execFile)(process.execPath, [module, first], { env })).stdout).toBe(`${answer}\n`);
});
