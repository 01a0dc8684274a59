import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { gsm8k } from '../../src/tasks/benchmarks/gsm8k';
import { scriptFor } from '../support/scripted-model';
import { scriptedServer, type ScriptedServer } from '../support/scripted-server';
import { expectAccessible } from './accessible';
import { expect, openLab, serveLab, test } from './fixtures';
import { button, chooseServer, field, tab } from './locators';

const SMALL = { Rounds: 2, 'Search problems': 6, 'Test problems': 8, Cases: 2, Paths: 1 };
const VERDICT = /On 8 unseen problems/;

const badge = (page: Page, text: string) => page.locator('main header').getByText(text, { exact: true });

async function setUp(
  page: Page,
  url: string,
  server: ScriptedServer,
  advanced: Record<string, number> = SMALL,
) {
  await page.goto(`${url}#/lab`);
  await chooseServer(page, server.model);
  await page.getByRole('heading', { name: 'Advanced' }).click();
  for (const [label, value] of Object.entries(advanced)) await field(page, label).fill(String(value));
}

async function startStarter(page: Page) {
  await page.getByRole('radio', { name: 'Starter problems' }).check();
  await button(page, 'Start').click();
}

test('goes from set-up to a result on the starter task', async ({ page, context, labUrl, server }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await setUp(page, labUrl, server);
  await expect(page.getByRole('region', { name: 'Your run' })).toContainText(/Price\s*unknown/);
  await expectAccessible(page);
  expect(server.authorizations).toEqual([]);
  await startStarter(page);

  await expect(page.getByText(VERDICT)).toBeVisible();
  await expect(badge(page, 'Finished')).toBeVisible();
  await expect(page.getByText('Each lead is a paired difference')).toContainText('Scorer: corrected');
  await button(page, 'Copy report').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('Known answers: 3 of 3 right');

  await tab(page, 'Operators').click();
  await expect(page.getByRole('heading', { name: '3 operators kept' })).toBeVisible();
  await page.reload();
  await expect(tab(page, 'Operators')).toHaveAttribute('aria-selected', 'true');
  await tab(page, 'Search').click();
  await button(page, '#2 Write a program and run it').click();
  await expect(page.getByRole('region', { name: 'The selected candidate' })).toContainText(
    'ops.Program(problem)',
  );
});

test('an open list of runs shows one that a script makes', async ({ page, labUrl, server }) => {
  await openLab(page, `${labUrl}#/runs`);
  await expect(page.getByRole('heading', { name: 'No runs yet' })).toBeVisible();
  await page.evaluate(
    (model) => window.lab.search({ task: 'starter', method: 'cot', testSize: 2, model }),
    server.model,
  );
  await expect(page.getByRole('listitem')).toContainText('scripted');
});

test('finds a workflow for GSM8K, tests it further, exports, deletes and imports it', async ({
  page,
  labUrl,
  server,
  dataFolder,
}, testInfo) => {
  test.skip(!dataFolder, 'GSM8K is not here: set A2FLOW_DATA');
  await setUp(page, labUrl, server);
  await button(page, 'Start').click();
  await expect(page.getByText(VERDICT)).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('GSM8K');

  await field(page, 'Test problems in all').fill('12');
  await button(page, 'Test on more problems').click();
  const verdict = (await page.getByText(/On 12 unseen problems/).textContent())!;
  await expect(badge(page, 'Finished')).toBeVisible();

  const file = testInfo.outputPath('run.a2flow.json.gz');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export the run').click(),
  ]);
  await download.saveAs(file);

  await page.getByRole('link', { name: 'Runs' }).click();
  await expect(page.getByRole('heading', { name: 'Runs', exact: true })).toBeVisible();
  await expect(page.getByRole('listitem')).toContainText(/GSM8K with scripted[^]*\/12 unseen problems/);
  await expectAccessible(page);
  await button(page, 'Delete').click();
  await button(page, 'Keep it').click();
  await button(page, 'Delete').click();
  await button(page, 'Delete the run').click();
  await expect(page.getByRole('heading', { name: 'No runs yet' })).toBeVisible();

  const picker = page.getByLabel('Import a run file');
  await picker.setInputFiles({ name: 'cut.json', mimeType: 'application/json', buffer: Buffer.from('{"ru') });
  await expect(page.getByRole('alert')).toContainText(/file/);
  await picker.setInputFiles(file);
  await expect(page.getByText(verdict)).toBeVisible();
  await expect(badge(page, 'Imported')).toBeVisible();
  await expect(page.getByText('This run came from a file').first()).toContainText(server.model.baseUrl);
});

test('keeps the size typed for a larger test while the run changes', async ({ page, labUrl, server }) => {
  await setUp(page, labUrl, server);
  await startStarter(page);
  await expect(badge(page, 'Finished')).toBeVisible();
  await field(page, 'Test problems in all').fill('12');

  await page.evaluate(async () => window.lab.renameRun((await window.lab.runs())[0]!.id, 'Renamed'));
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Renamed');
  expect(await field(page, 'Test problems in all').inputValue()).toBe('12');

  await button(page, 'Test on more problems').click();
  await expect(page.getByText(/On 12 unseen problems/)).toBeVisible();
  await expect(field(page, 'Test problems in all')).toHaveValue('24');
});

test('pauses, resumes, takes a new key after a refusal, and finishes early', async ({
  page,
  labUrl,
  server,
}) => {
  server.holdAfter = 40;
  await setUp(page, labUrl, server, { ...SMALL, Rounds: 20 });
  await startStarter(page);
  await expect.poll(() => server.answered.length).toBe(40);
  await expect(badge(page, 'LIVE')).toBeVisible();
  await expect(tab(page, 'Search')).toHaveAttribute('aria-selected', 'true');

  await button(page, 'Pause').click();
  await expect(button(page, 'Resume')).toBeFocused();
  await expect(button(page, 'Resume')).toHaveAccessibleDescription(new RegExp(server.model.baseUrl));
  await expectAccessible(page);

  server.status = 401;
  await button(page, 'Resume').click();
  await field(page, 'API key, if it needs one').fill('sk-second');
  await expect(badge(page, 'Paused')).toBeVisible();
  Object.assign(server, { status: 200, holdAfter: 50 });
  await button(page, 'Resume').click();
  await expect.poll(() => server.answered.length).toBe(50);
  expect(server.authorizations.at(-1)).toBe('Bearer sk-second');

  await tab(page, 'Operators').click();
  server.holdAfter = Infinity;
  await button(page, 'Finish now and test').click();
  await expect(badge(page, 'Finished')).toBeVisible();
  await expect(tab(page, 'Operators')).toHaveAttribute('aria-selected', 'true');
  await tab(page, 'Search').click();
  await expect(page.getByText('You ended the search early.')).toBeVisible();
  await tab(page, 'Results').click();
  await expect(page.getByText(VERDICT)).toBeVisible();
});

test('resumes a run that reached its cap once the cap is raised', async ({ page, labUrl, server }) => {
  server.holdAfter = 6;
  await setUp(page, labUrl, server, { ...SMALL, 'Cap on minutes': 0.02 });
  await startStarter(page);
  await expect(page.getByText(/^The run reached its cap/)).toBeVisible();
  server.holdAfter = Infinity;
  await field(page, 'Cap on minutes').fill('10');
  await page.keyboard.press('Enter');
  await expect(page.getByText(VERDICT)).toBeVisible();
});

test.describe('when GSM8K cannot be reached', () => {
  let site: Awaited<ReturnType<typeof serveLab>>;
  test.beforeEach(async ({ page, server }) => {
    site = await serveLab();
    await setUp(page, site.url, server);
    await button(page, 'Start').click();
    await expect(page.getByRole('alert')).toContainText('Could not download');
  });
  test.afterEach(() => site.close());

  test('offers the starter task in one click', async ({ page }) => {
    await button(page, 'Use the starter task').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Starter problems');
  });

  test('takes the files from the user', async ({ page, dataFolder }) => {
    test.skip(!dataFolder, 'GSM8K is not here: set A2FLOW_DATA');
    await page.getByText('Supply the files yourself', { exact: true }).click();
    await page
      .getByLabel('Choose files')
      .setInputFiles(gsm8k.files.map(({ file }) => join(dataFolder!, file)));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('GSM8K');
  });
});

test('names a server that cannot be reached, and keeps what was typed', async ({ page, labUrl }) => {
  const gone = await scriptedServer(scriptFor([]));
  await gone.close();
  await page.goto(`${labUrl}#/lab`);
  await chooseServer(page, gone.model);
  await button(page, 'Test connection').click();
  await expect(page.getByRole('alert')).toContainText(new URL(gone.model.baseUrl).host);
  await page.reload();
  await expect(field(page, 'Server address')).toHaveValue(gone.model.baseUrl);
});

test('lets the user decide when the model cannot fit the time given', async ({ page, labUrl, server }) => {
  server.latencyMs = 150;
  await page.goto(`${labUrl}#/lab`);
  await chooseServer(page, server.model);
  await field(page, 'Minutes').fill('0.1');
  await startStarter(page);
  await expect(page.getByRole('alert')).toContainText('too slow here for 0.1 min');
  expect(await page.evaluate(() => window.lab.runs())).toEqual([]);
  await page.getByRole('button', { name: 'Do the smallest run' }).click();
  await expect(page.getByRole('region', { name: 'Progress' })).toContainText(/Round\s*\d of 2/);
});

test('starts the run that the form shows, though the model proves fast', async ({ page, labUrl, server }) => {
  await page.goto(`${labUrl}#/lab`);
  await chooseServer(page, server.model);
  await page.getByRole('radio', { name: 'Starter problems' }).check();
  const shown = (await page.getByRole('region', { name: 'Your run' }).textContent())!;
  await button(page, 'Start').click();
  await expect(page.getByText(/On \d+ unseen problems/)).toContainText('On 120 unseen', { timeout: 180_000 });
  const [run] = await page.evaluate(() => window.lab.runs());
  expect(run!.spent.calls).toBeLessThanOrEqual(Number(/at most ([\d,]+)/.exec(shown)![1]!.replace(',', '')));
});

test('moves a paused run to another server', async ({ page, labUrl, server, script }) => {
  const other = await scriptedServer(script);
  server.holdAfter = 12;
  await setUp(page, labUrl, server);
  await startStarter(page);
  await button(page, 'Pause').click();
  await page.getByText('Address and concurrency').click();
  await field(page, 'Server address').fill(other.model.baseUrl);
  await field(page, 'Calls at once').fill('2');
  await button(page, 'Resume').click();
  await expect(page.getByText(VERDICT)).toBeVisible();
  await other.close();
  expect(other.answered.length).toBeGreaterThan(0);
});

test('keeps a key for the tab only, unless asked to remember it', async ({ page, context, labUrl }) => {
  const keyIn = (tab: Page) => field(tab, 'OpenAI API key');
  const onDevice = () => page.evaluate(() => JSON.stringify(localStorage));
  await page.goto(`${labUrl}#/lab`);
  await page.getByRole('radio', { name: 'API key' }).check();
  await keyIn(page).fill('sk-first');
  await page.reload();
  await expect(keyIn(page)).toHaveValue('sk-first');
  expect(await onDevice()).not.toContain('sk-first');

  await page.getByLabel('Remember on this device').check();
  const other = await context.newPage();
  await other.goto(`${labUrl}#/lab`);
  await expect(keyIn(other)).toHaveValue('sk-first');

  await page.getByLabel('Remember on this device').uncheck();
  expect(await onDevice()).not.toContain('sk-first');
});

test('opens with its defaults over a damaged set-up, and downloads nothing unasked', async ({
  page,
  context,
  labUrl,
}) => {
  const requests: string[] = [];
  context.on('request', (request) => requests.push(request.url()));
  await page.addInitScript(() => localStorage.setItem('a2flow-lab/setup', '{"task":'));
  await page.goto(`${labUrl}#/lab`);
  await expect(page.getByRole('radio', { name: 'GSM8K' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Recommended' })).toBeChecked();
  await page.evaluate(() => window.lab.runs());
  expect(requests.filter((url) => !url.startsWith(labUrl) || /\.(jsonl|gguf|wasm)$/.test(url))).toEqual([]);
});
