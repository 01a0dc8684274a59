import { readFile } from 'node:fs/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Locator, Page } from '@playwright/test';
import { LESSONS } from '../../src/ui/learn/lessons/lessons';
import { provenanceOf, RECORDINGS } from '../../src/ui/learn/lessons/provenance';
import { CONTENTS } from '../../src/ui/state/lesson-contents';
import { recordingFor } from '../support/recording';
import { expectAccessible } from './accessible';
import { expect, exported, test } from './fixtures';
import { button, chooseServer } from './locators';

const bytes = await readFile(`public/${RECORDINGS.main.path}`);
const recording = await recordingFor(RECORDINGS.main);
const link = (page: Page | Locator, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const lessonOf = (page: Page) => page.getByRole('region', { name: 'The lesson' });

test.use({ viewport: { width: 1024, height: 768 } });

test('shows the recording and gives every lesson, with no WebGPU, no other origin and no model', async ({
  page,
  context,
  labUrl,
}) => {
  const [requests, errors]: string[][] = [[], []];
  context.on('request', (request) => requests.push(request.url()));
  page.on('pageerror', ({ message }) => errors.push(message));
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'gpu'));
  await page.goto(labUrl);
  expect(await page.evaluate(() => 'gpu' in navigator)).toBe(false);

  await expect(link(page, 'Run your own search')).toBeInViewport();
  await expect(button(page, 'Play')).toBeInViewport();
  await expect(page.getByText(/It builds on #3 \(.*\) and #5 \(/)).toBeVisible();
  await expect(page.getByRole('treeitem', { name: /Winner/i })).toBeInViewport();
  await expectAccessible(page);
  await button(page, 'Play').click();
  await expect(page.getByRole('treeitem')).toHaveCount(1);
  await page.getByRole('slider').press('Home');
  await button(page, 'Step').click();
  await page
    .getByRole('button', { name: /^Problem 1:/ })
    .first()
    .click();
  await expect(page.getByRole('dialog')).toContainText(
    recording.traces.get('search/0/0/0')!.rollout!.problem,
  );
  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: 'Results' }).click();
  await expect(page.getByRole('heading', { name: 'The test problems', exact: true })).toBeVisible();
  await expect(button(page, 'Add rounds')).toHaveCount(0);

  await link(page, 'Take the six lessons').click();
  for (const { slug, title } of CONTENTS) {
    const { guesses, reveal, explain } = LESSONS[slug](await recordingFor(provenanceOf(slug)));
    const right = guesses.find((guess) => guess.right)!;
    await expect(page.getByRole('heading', { level: 1 })).toContainText(title);
    await page.getByRole('radio', { name: right.title }).check();
    if (slug === 'workflows') await expectAccessible(page);
    await link(page, 'Reveal').click();
    await expect(lessonOf(page)).toContainText(right.result ?? 'As you predicted');
    await expect(lessonOf(page)).toContainText(reveal[0]);
    await link(page, 'Explain').click();
    await expect(lessonOf(page)).toContainText(explain[0]);
    await page.getByText('The formula').click();
    await expect(lessonOf(page).locator('math')).toBeVisible();
    if (slug === 'parents') {
      await page.getByRole('slider', { name: /^λ/ }).fill('1');
      const chances = page.getByRole('list', { name: 'Chances' }).locator('strong');
      await expect.poll(async () => new Set(await chances.allTextContents()).size).toBe(1);
      await expect(page.getByText('Simulated')).toBeVisible();
    }
    await expectAccessible(page);
    await link(lessonOf(page), /^(Next|Beat the search)$/).click();
  }

  await expect(button(page, 'Hand it in for the test')).toBeVisible();
  expect(await page.evaluate(() => window.lab.runs())).toEqual([]);
  const isOurs = (url: string) =>
    url.startsWith(labUrl) &&
    /^$|\.(js|css|svg|png|webmanifest|json|json\.gz)$/.test(url.slice(labUrl.length));
  expect(requests.filter((url) => !isOurs(url) || url.includes('/models/'))).toEqual([]);
  expect(errors).toEqual([]);
});

test('the lesson on memory shows each run’s own prompts', async ({ page, labUrl }) => {
  const scene = page.getByRole('region', { name: 'The run' });
  await page.goto(`${labUrl}#/learn/memory/reveal`);
  const marks = scene.getByRole('button', { name: /^Problem 11:/ });
  for (const [place, words] of ['Output of Solve:', 'Input:\nThe program printed: 60'].entries()) {
    await marks.nth(place).click();
    await expect(page.getByRole('dialog')).toContainText(words);
    await page.keyboard.press('Escape');
  }
  await link(page, 'Explain').click();
  await expect(scene).toContainText('Output of Solve');
  await button(page, 'Memory off').click();
  await expect(scene).toContainText('Input:');
  await expect(scene).not.toContainText('Output of Solve');
});

test('a first visit loads under 150 kB of script', async ({ page, labUrl }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto(labUrl, { waitUntil: 'networkidle' });
  await expect(page.getByText('Ways to one answer')).toBeVisible();
  const sizes = (await Promise.all(scripts)).map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
});

test('presents a linked step by clicker, from a host that unzips the recording', async ({ page, labUrl }) => {
  await page.route(`**/${RECORDINGS.main.path}`, (route) => route.fulfill({ body: gunzipSync(bytes) }));
  await page.goto(`${labUrl}#/learn/parents/reveal?hide=1&present=1`);
  await expect(lessonOf(page)).toContainText('The leader had');
  await expect(page.locator('body')).toHaveCSS('font-size', '24px');
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expect(page.getByText('Teacher’s notes')).toHaveCount(0);
  await expect(async () => {
    await page.keyboard.press('PageDown');
    expect(page.url()).toContain('/parents/explain?hide=1');
  }).toPass({ intervals: [50] });
  await page.keyboard.press('Escape');
  await expect(page.locator('body')).toHaveCSS('font-size', '16px');
});

test('continues the recording, and pays only for the student’s edit', async ({ page, labUrl, server }) => {
  await page.goto(`${labUrl}#/learn/continue`);
  await chooseServer(page, server.model);
  await button(page, 'Score my edit').click();
  await expect(page.getByRole('alert')).toContainText('Write your instruction');
  await page.getByLabel('Your instruction').fill('Name each quantity first.');
  await button(page, 'Score my edit').click();

  const own = recording.view.candidates.length;
  await expect(page.getByText(/^Your edit has been scored/)).toBeVisible();
  await expect(page.getByText(`#${own} scored`).first()).toBeVisible();
  await expect(page.getByText('a lead in the tree may come from the model')).toBeVisible();
  await expect(page.getByText(/^Imported$|came from a file/)).toHaveCount(0);
  const [{ id }] = await page.evaluate(() => window.lab.runs());
  const added = (await exported(page, id)).events.slice(recording.file.events.length);
  const rollouts = added.filter((event) => event.type === 'rolled-out');
  expect(rollouts.map(({ part, entrant }) => [part, entrant])).toEqual(
    Array(recording.run.settings.validationSize).fill(['search', own]),
  );
  expect(added.filter((event) => event.type === 'called' && event.role !== 'executor')).toEqual([]);

  await page.goto(labUrl);
  await expect(button(page, 'Start')).toBeVisible();
});

test('runs a class link once its model is chosen, and plots the class', async ({
  browser,
  page,
  labUrl,
  server,
}) => {
  const { baseUrl, name } = server.model;
  const settings = 'task=starter&rounds=1&validationSize=4&testSize=4&cases=1&paths=1';
  await page.goto(`${labUrl}#/lab?${settings}&seed=each&hide=1&server=${baseUrl}&model=${name}`);
  await expect(page.getByText('Nothing is sent there')).toContainText(baseUrl);
  await expect(page.getByRole('radio', { name: 'On this device' })).toBeChecked();
  await expect(page.getByRole('heading', { name: 'Advanced' })).toHaveCount(0);
  await button(page, 'Choose this model').click();
  expect(server.authorizations).toEqual([]);
  await button(page, 'Start').click();
  await expect(page.getByText(/On 4 unseen problems/)).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export the run').click(),
  ]);

  await link(page, 'Lab').click();
  await link(page, 'Go back to them').click();
  await expect(page.getByRole('radio', { name: 'GSM8K' })).toBeChecked();
  await page.getByText('Share these settings').click();
  await expect(page.getByLabel('Link to these settings')).toHaveValue(/#\/lab\?task=gsm8k.*seed=each/);

  await page.goto(`${labUrl}#/learn/class`);
  await expect(page.getByRole('heading', { name: 'Drop the class’s run files' })).toBeVisible();
  const files = [await readFile(await download.path()), bytes, bytes, Buffer.from('notes')];
  const dataTransfer = await page.evaluateHandle(
    (contents) => {
      const transfer = new DataTransfer();
      contents.forEach((content, i) =>
        transfer.items.add(new File([new Uint8Array(content)], `run-${i}.json.gz`)),
      );
      return transfer;
    },
    files.map((file) => [...file]),
  );
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText('run-3.json.gz: This file cannot be opened');
  await expect(page.getByText('Over 1 run,')).toHaveCount(2);
  await expect(page.getByText('It is the same run as run-1')).toBeVisible();
  await expect(page.getByText('not all scored on the same problems')).toBeVisible();
  await expect(page.locator('svg text', { hasText: 'run-0' })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Remove run-0').click();
  await expect(page.getByText('not all scored')).toHaveCount(0);
  const colleague = await (await browser.newContext()).newPage();
  await colleague.goto(page.url());
  await page.goto(`${labUrl}#/learn/class`);
  await page.reload();
  for (const one of [page, colleague])
    await expect(one.getByRole('button', { name: /^Remove/ })).toHaveCount(2);
  const shared = colleague.url();

  await button(page, 'Remove run-2').click();
  await page.goto(`${labUrl}#/learn`);
  await page.goto(shared);
  await expect(page.getByText('This browser holds another plot, of 1 file')).toBeVisible();
  await button(page, 'Clear the plot').click();
  await button(page, 'Show that plot').click();
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(1);

  await page.goto(`${labUrl}#/learn`);
  await page.goto(shared);
  await button(page, 'Replace it with this one').click();
  await page.goto(`${labUrl}#/learn/class`);
  await page.reload();
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(2);

  await colleague.goto(shared.slice(0, -9));
  await expect(colleague.getByRole('alert')).toContainText('may have been cut short');
  await colleague.context().close();
});
