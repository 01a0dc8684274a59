import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { writeRunFile } from '../../src/storage/run-file';
import { guidedRun } from '../support/recording';
import { awkwardRun, MARKUP } from '../ui/awkward-run';
import { expectAccessible } from './accessible';
import { expect, openLab, test } from './fixtures';
import { button, node, tab } from './locators';

const marks = (page: Page, id: number) =>
  page.getByRole('toolbar', { name: `Problems of #${id}`, exact: true }).getByRole('button');

async function openRun(page: Page, url: string, file: Blob) {
  await openLab(page, url);
  await page.evaluate(
    async (base64) => {
      const { id } = await window.lab.importRun(
        new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]),
      );
      location.hash = `#/runs/${id}`;
    },
    Buffer.from(await file.arrayBuffer()).toString('base64'),
  );
  await expect(page.getByRole('heading', { name: 'Narrow the intervals' })).toBeVisible();
}

async function tabTo(page: Page, target: Locator) {
  const element = (await target.elementHandle())!;
  for (let presses = 0; presses < 20; presses++) {
    if (await element.evaluate((one) => one === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), 'utf8');
}

test('goes from a score to the raw reply of a real run, and replays it, by keyboard alone', async ({
  page,
  labUrl,
}) => {
  const run = await guidedRun();
  const file = await writeRunFile(run);
  const { steps } = new Map(run.traces).get('search/1/1/0')!;
  const call = steps.find((step) => step.kind === 'call')!;
  await openRun(page, labUrl, file);
  const press = (key: string) => page.keyboard.press(key);

  await tabTo(page, tab(page, 'Results'));
  await press('ArrowLeft');
  await tabTo(page, page.getByRole('treeitem', { selected: true }));
  await press('Home');
  await press('ArrowRight');
  await expect(node(page, 1)).toBeFocused();
  await expect(node(page, 1)).toHaveAccessibleName(/^#1, \d+\/\d+/);
  await press('Enter');
  await tabTo(page, marks(page, 1).first());
  await press('ArrowRight');
  await press('Enter');
  const raw = page.getByRole('dialog', { name: 'Problem 2, #1' }).locator('h4:has-text("Raw reply") + pre');
  expect(await raw.first().textContent()).toBe(call.reply.text);
  await press('Escape');
  await expect(marks(page, 1).nth(1)).toBeFocused();

  await page.getByRole('slider').press('Home');
  await expect(page.getByRole('treeitem')).toHaveCount(1);
  await expect(marks(page, 0)).toHaveCount(0);
  await button(page, 'Play').press('Enter');
  await expect(node(page, 1)).toBeVisible();
  await button(page, 'End').press('Enter');
  await expect(page.getByRole('group', { name: 'Replay' })).toContainText('won, and went on to the test');
});

test('shows markup as text, and passes axe, in every view of a run', async ({ page, labUrl }) => {
  const expectSound = async (holder: Locator) => {
    await expect(holder).toContainText(MARKUP);
    await expect(page.locator('.planted, [href*="planted"]')).toHaveCount(0);
    await expectAccessible(page);
  };
  const [stage, dialog] = [page.getByRole('tabpanel'), page.getByRole('dialog')];
  await openRun(page, labUrl, await writeRunFile(awkwardRun()));
  await button(page, 'Money').click();
  await button(page, 'Table: Validation beside test').click();
  await expect(page.getByRole('img', { name: /^Accuracy against money/ })).toBeVisible();
  await expectAccessible(page);
  expect(await downloaded(page, 'Download as CSV: The test problems')).toContain(`,"'=1+1",0,`);

  await tab(page, 'Operators').click();
  await page.getByRole('option', { name: 'Case 1, Repaired' }).click();
  await expectSound(page.getByRole('region', { name: 'The selected operator' }));

  await tab(page, 'Search').click();
  await expect(node(page, 2)).toHaveAccessibleName(/Crashed.*is not defined/);
  await expect(node(page, 3)).toHaveAccessibleName(/Refused/);
  await expect(node(page, 4)).toHaveAccessibleName(/Dropped early.*#1/);
  await expectSound(stage);
  const svg = await downloaded(page, 'Download as SVG: Search tree');
  expect(svg).toMatch(/^<svg[^>]*xmlns="http:\/\/www.w3.org\/2000\/svg"[^]*Dropped early/);
  expect(svg).not.toMatch(/var\(--|<b /);

  await marks(page, 1).first().click();
  await dialog.getByLabel('Typeset the maths').check();
  await expect(dialog.locator('math msqrt')).toBeVisible();
  await expect(dialog.getByText('Pens cost $5 and $10. Find').first()).toBeVisible();
  await expectSound(dialog);
  for (let i = 0; i < 3; i++) await button(page, 'Next ›').click();
  await expect(dialog.getByRole('list', { name: 'The episode' })).toContainText(
    /open box[^]*take key[^]*is won/,
  );
  await expectSound(dialog);
  await page.keyboard.press('Escape');

  await button(page, 'Compare').click();
  await dialog.getByLabel('First candidate').selectOption({ index: 2 });
  await expect(dialog).toContainText('these are its first calls on problem 1');
  await dialog.getByLabel('Second candidate').selectOption({
    label: (await dialog.getByRole('option', { name: /^#4:/ }).first().textContent())!.trim(),
  });
  await expect(dialog).toContainText(/Dropped early\s+After \d+ problems/);
  await expectSound(dialog);
});

test('leaves scroll, zoom, focus and selection alone while a run goes on', async ({
  page,
  context,
  labUrl,
  server,
}) => {
  // The server's own hold never lets go, so the later requests wait here.
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  let requests = 0;
  await context.route(`${server.model.baseUrl}/**`, async (route) => {
    if (++requests > 45) await released;
    await route.continue();
  });
  await page.setViewportSize({ width: 1024, height: 600 });
  await openLab(page, labUrl);
  const sizes = { rounds: 6, validationSize: 8, testSize: 2, cases: 1, paths: 1, overlap: 1, racing: false };
  await page.evaluate((settings) => void window.lab.search(settings), {
    task: 'starter',
    model: server.model,
    proposer: 'guided',
    ...sizes,
  });
  await expect.poll(() => requests).toBeGreaterThan(45);
  await page.evaluate(async () => void (location.hash = `#/runs/${(await window.lab.runs())[0]!.id}`));

  await node(page, 0).click();
  for (let i = 0; i < 2; i++) await button(page, 'Zoom in').click();
  await marks(page, 0).nth(2).focus();
  const [tree, detail] = [
    page.getByRole('tree'),
    page.getByRole('region', { name: 'The selected candidate' }),
  ];
  await tree.evaluate((svg) => svg.parentElement!.scrollTo(20, 0));
  await detail.evaluate((panel) => {
    panel.scrollTo(0, 25);
    scrollTo(0, 40);
    getSelection()!.selectAllChildren(panel.querySelector('h2')!);
  });
  const state = async () => ({
    stage: await page.getByRole('tab', { selected: true }).getAttribute('id'),
    selected: await page.getByRole('treeitem', { selected: true }).getAttribute('data-key'),
    zoom: await tree.evaluate((svg: SVGSVGElement) => svg.width.baseVal.value / svg.viewBox.baseVal.width),
    places: [await node(page, 0).boundingBox(), await marks(page, 0).nth(2).boundingBox()],
    scrolls: [
      await tree.evaluate((svg) => svg.parentElement!.scrollLeft),
      ...(await detail.evaluate((panel) => [panel.scrollTop, scrollY])),
    ],
    text: await page.evaluate(() => String(getSelection()).trim()),
  });
  // eslint-disable-next-line no-restricted-syntax -- The tree is drawn, since a node of it was clicked.
  const [before, candidates] = [await state(), await page.getByRole('treeitem').count()];
  expect(before).toMatchObject({ zoom: 1.5, scrolls: [20, 25, 40], text: 'Workflow #0' });
  await expectAccessible(page);

  release();
  await expect(page.getByText('The run is over.')).toBeVisible();
  await expect.poll(() => page.getByRole('treeitem').count()).toBeGreaterThan(candidates);
  expect(await state()).toEqual(before);
  await expect(marks(page, 0).nth(2)).toBeFocused();
});
