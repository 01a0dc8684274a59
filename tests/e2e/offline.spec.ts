import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { DIST_DIR, PROJECT_DIR } from '../../scripts/project/project.js';
import { serveSite } from '../../scripts/server/site-server.js';
import { SOLVE } from '../../src/core/workflow/operator';
import { dataFile } from '../support/data-folder';
import { tinyGguf } from '../support/tiny-gguf';
import { expectAccessible } from './accessible';
import { LAN_HOST } from './browser';
import { expect, openLab, test as base } from './fixtures';
import { button } from './locators';
import { nextBuild } from './next-build';
import { plainServer } from './plain-server';

const SMALL = { rounds: 1, validationSize: 2, testSize: 1, cases: 1, paths: 1, replyTokens: 24 };
const TINY = { kind: 'wllama', name: 'tiny', url: './models/tiny.gguf', contextTokens: 8192 };
/** Spares the model in the browser the long prompts of extraction and of the optimizer. */
const LIGHT = { model: TINY, proposer: 'random', operators: [{ name: 'Rework', code: SOLVE.code }] };
const RUNTIME = /wllama-|webllm-\S{8}\.js|pyodide|stdlib/;

const test = base.extend<object, { pack: string }>({
  pack: [
    async ({ dataFolder }, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'a2flow-pack-'));
      const [out, model] = [join(folder, 'pack'), join(folder, 'tiny.gguf')];
      await writeFile(model, tinyGguf());
      const data = dataFolder ? ['--data', dataFolder] : ['--tasks', 'none'];
      const command = ['scripts/commands/classroom.js', '--out', out, '--model', model, ...data];
      await promisify(execFile)(process.execPath, command, { cwd: PROJECT_DIR });
      await use(out);
      await rm(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

test.use({ serviceWorkers: 'allow', viewport: { width: 1366, height: 768 } });
test.beforeEach(({ dataFolder }) => test.skip(!dataFolder, 'GSM8K is not at hand'));

const search = (page: Page, settings: object) =>
  page.evaluate((given) => window.lab.search(given), { task: 'gsm8k', ...SMALL, ...settings });
const installed = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const line = (page: Page, title: string) =>
  page.getByRole('listitem').filter({ has: page.getByText(title, { exact: true }) });

async function reload(page: Page) {
  await page.reload();
  await page.waitForFunction(() => 'lab' in window);
}

test('a pack searches with no other origin, and again after one visit with its server stopped', async ({
  page,
  context,
  pack,
}) => {
  const site = await plainServer(pack);
  const requested: string[] = [];
  context.on('request', (request) => requested.push(request.url()));
  let loads = 0;
  page.on('load', () => loads++);

  await openLab(page, `${site.url}#/lab`);
  await expect(page.getByRole('radio', { name: /^tiny/ })).toBeChecked();
  expect(await search(page, LIGHT)).toMatchObject({ status: 'finished', test: { size: 1 } });
  await installed(page);
  expect(requested.filter((url) => /^https?:/.test(url) && !url.startsWith(site.url))).toEqual([]);
  expect(site.asked).toEqual(expect.arrayContaining(['models/tiny.gguf', 'data/gsm8k/gsm8k_test.jsonl']));
  expect([loads, await page.evaluate(() => crossOriginIsolated)]).toEqual([1, false]);

  await site.close();
  await reload(page);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  await expect(page.getByRole('radio', { name: /^tiny/ })).toBeChecked();
  // Other seeds, so that the journal cannot answer in the model's place.
  const offline = await search(page, { ...LIGHT, seed: 7, splitSeed: 7 });
  expect(offline).toMatchObject({ status: 'finished', candidates: 2, test: { size: 1 } });
  await page.getByRole('link', { name: 'Runs', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Compare' })).toBeVisible();
});

test('a lab served elsewhere installs a pack, and keeps it and the runs through an update', async ({
  page,
  pack,
  server,
}, { outputDir }) => {
  const site = await plainServer(DIST_DIR);
  await openLab(page, `${site.url}#/offline`);
  await installed(page);
  await expect(line(page, 'App')).toContainText('· Here');
  await button(page, 'Check that I can work offline').click();
  await expect(page.getByText('wllama: not all on this device')).toBeVisible();

  const folder = page.getByLabel('Choose a pack’s folder');
  await expect(folder).toBeEnabled();
  await folder.setInputFiles(pack);
  await expect(page.getByText('Installed GSM8K and tiny.')).toBeVisible();
  for (const title of ['GSM8K', 'tiny', 'wllama']) await expect(line(page, title)).toContainText('· Here');
  expect(site.asked.filter((path) => RUNTIME.test(path))).toEqual([]);
  await expectAccessible(page);

  await reload(page);
  server.holdAfter = 3;
  const running = search(page, { model: server.model });
  await expect.poll(() => server.answered.length).toBe(3);
  await nextBuild(DIST_DIR, (site.root = join(outputDir, 'next')));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await button(page, 'Update and reload').click();
  await expect(page.getByText('A run is going on')).toBeVisible();
  const [run] = await page.evaluate(() => window.lab.runs());
  expect(run!.status).toBe('running');
  await page.evaluate((id) => window.lab.pause(id), run!.id);
  await running;
  await expect(page.locator('html[data-next]')).toHaveCount(0);

  await site.close();
  await button(page, 'Update and reload').click();
  await expect(page.locator('html[data-next]')).toHaveCount(1);
  await button(page, 'Check that I can work offline').click();
  await expect(page.getByRole('heading', { name: 'You can work offline.' })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText(/tiny \(CPU.*worked through one problem of GSM8K/)).toBeVisible();
  server.holdAfter = Infinity;
  expect(await page.evaluate((id) => window.lab.resume(id), run!.id)).toMatchObject({ status: 'finished' });

  await button(page, 'Delete GSM8K').click();
  await button(page, 'Delete it').click();
  await expect(line(page, 'GSM8K')).toContainText('Not here');
  await button(page, 'Check that I can work offline').click();
  await expect(page.getByText('The data of GSM8K is not all on this device')).toBeVisible();
  await button(page, 'Delete tiny').click();
  await button(page, 'Delete it').click();
  await expect(line(page, 'tiny')).toHaveCount(0);
});

test('Python, once fetched, runs offline on a page that the service worker isolates', async ({
  page,
  dataFolder,
}) => {
  const published = dataFile('humaneval/humaneval_validate.jsonl');
  test.skip(!published, 'HumanEval is not at hand');
  const site = await serveSite({ port: 0, data: dataFolder, isolate: false });
  await openLab(page, `${site.url}#/offline`);
  await installed(page);
  for (const title of ['Python', 'HumanEval']) {
    await button(page, `Fetch ${title}`).click();
    await expect(line(page, title)).toContainText('· Here');
  }
  await site.close();
  await reload(page);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  const rows = await readFile(published!, 'utf8');
  const { prompt, canonical_solution: body } = JSON.parse(rows.slice(0, rows.indexOf('\n')));
  const outputs = [body, '    pass'].map((code) => ({
    split: 'validation',
    index: 0,
    output: `\`\`\`python\n${prompt}${code}\n\`\`\``,
  }));
  expect(await page.evaluate((given) => window.lab.score('humaneval', given), outputs)).toEqual([1, 0]);
});

test('on plain HTTP it says what is missing, and a search completes on an API and in wllama', async ({
  page,
  pack,
  server,
}) => {
  const site = await plainServer(pack);
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await openLab(page, `${site.url.replace('127.0.0.1', LAN_HOST)}#/learn`);
  const has = () => [isSecureContext, 'locks' in navigator, 'subtle' in crypto, 'serviceWorker' in navigator];
  expect(await page.evaluate(has)).toEqual([false, false, false, false]);
  await expect(page.getByRole('button', { name: 'Play' }).first()).toBeVisible();

  await page.getByRole('link', { name: 'What is missing' }).click();
  await expect(page.getByText('WebLLM cannot run')).toBeVisible();
  expect(await search(page, { model: server.model })).toMatchObject({ status: 'finished', candidates: 9 });
  expect(await search(page, LIGHT)).toMatchObject({ status: 'finished' });
  await reload(page);
  await expect(line(page, 'GSM8K')).toContainText('· Here');
  expect(errors).toEqual([]);
  await site.close();
});
