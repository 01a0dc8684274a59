import type { Locator, Page } from '@playwright/test';
import { DIST_DIR } from '../../scripts/project/project.js';
import { CONTENTS } from '../../src/ui/state/lesson-contents';
import { expectAccessible } from './accessible';
import { expect, test } from './fixtures';
import { button, node, tab } from './locators';
import { plainServer } from './plain-server';

const moment = (page: Page) => page.getByRole('slider', { name: 'Moment in the search' });
const radios = (page: Page) => page.getByRole('radio');

test('a link and a reload keep the moment, the candidate, the stage, Present mode and a guess', async ({
  page,
  browser,
  labUrl,
}) => {
  await page.goto(labUrl);
  await moment(page).fill('6');
  await page.getByRole('button', { name: /^#2 / }).click();
  await button(page, 'Present').click();
  const student = await (await browser.newContext()).newPage();
  await student.goto(page.url());
  await expect(moment(student)).toHaveValue('6');
  await expect(student.getByRole('button', { name: /^#2 / })).toHaveAttribute('aria-pressed', 'true');
  await expect(button(student, 'Present')).toHaveAttribute('aria-pressed', 'true');

  await tab(page, 'Results').click();
  await student.goto(page.url());
  await expect(tab(student, 'Results')).toHaveAttribute('aria-selected', 'true');

  await page.getByRole('link', { name: 'Take the six lessons' }).click();
  await radios(page).first().check();
  await page.getByRole('link', { name: 'Reveal' }).click();
  await expect(page).toHaveURL(/reveal.*guess=0/);
  await page.reload();
  await student.goto(page.url());
  for (const one of [page, student]) {
    await expect(one.getByText('You predicted: Nothing')).toBeVisible();
    await expect(button(one, 'Present')).toHaveAttribute('aria-pressed', 'true');
  }
  await student.context().close();
});

test('a projector shows all of the narration beside the tree, and a clicker reaches Results', async ({
  page,
  labUrl,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`${labUrl}#/learn?present=1`);
  const story = page.getByRole('group', { name: 'Replay' }).locator('p');
  const last = Number(await moment(page).getAttribute('max'));
  for (let stop = 0; stop <= last; stop++) {
    await page.keyboard.press('PageDown');
    await expect(moment(page)).toHaveValue(String(stop));
    await expect(story).toBeInViewport({ ratio: 1 });
    expect(await story.evaluate((one) => one.scrollHeight - one.clientHeight)).toBeLessThanOrEqual(1);
  }
  await node(page, 0).click();
  await expect(page.getByRole('region', { name: 'The selected candidate' })).toContainText('#0');
  await expect(node(page, 0)).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press('PageDown');
  await expect(tab(page, 'Results')).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('PageUp');
  await expect(moment(page)).toHaveValue(String(last));

  await page.goto(`${labUrl}#/learn/parents/predict`);
  await radios(page).first().click();
  await expect(async () => {
    await page.keyboard.press('ArrowRight');
    expect(page.url()).toMatch(/reveal.*guess=0/);
  }).toPass({ intervals: [200] });
});

test.describe('on a phone', () => {
  test.use({
    viewport: { width: 375, height: 667 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: 'allow',
  });

  test('the evidence comes before the way onwards, and Back closes a dialog', async ({ page, labUrl }) => {
    await page.goto(`${labUrl}#/learn/workflows/predict`);
    await page.getByRole('link', { name: 'Reveal' }).tap();
    const top = async (one: Locator) => (await one.boundingBox())!.y;
    expect(await top(page.getByRole('region', { name: 'The run' }))).toBeLessThan(
      await top(page.getByRole('link', { name: 'Explain' })),
    );
    const pill = await page.getByRole('link', { name: /^2:/ }).boundingBox();
    expect(Math.min(pill!.width, pill!.height)).toBeGreaterThanOrEqual(44);

    const open = () =>
      page
        .getByRole('button', { name: /^Problem 1:/ })
        .first()
        .tap();
    await open();
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page).toHaveURL(/workflows\/reveal/);
    await open();
    await button(page, 'Close').tap();
    await page.evaluate(() => history.back());
    await expect(page).toHaveURL(/workflows\/predict/);
  });

  test('the keyboard alone does the lessons and beats the search, with the site stopped', async ({
    page,
  }) => {
    const site = await plainServer(DIST_DIR);
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await site.close();
    await page.reload();
    async function press(target: Locator, key = 'Enter') {
      await expect(target).toBeVisible();
      for (let tabs = 0; !(await target.evaluate((one) => one === document.activeElement)); tabs++) {
        expect(tabs).toBeLessThan(80);
        await page.keyboard.press('Tab');
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
      await page.keyboard.press(key);
    }
    const onwards = (name: string | RegExp) =>
      page.getByRole('region', { name: 'The lesson' }).getByRole('link', { name });

    await press(page.getByRole('link', { name: 'Take the six lessons' }));
    for (const { title } of CONTENTS) {
      await expect(page.getByRole('heading', { level: 1 })).toContainText(title);
      await press(radios(page).first(), 'Space');
      for (const name of ['Reveal', 'Explain', /^(Next|Beat the search)$/]) await press(onwards(name));
    }

    const scores = page.getByRole('list', { name: 'Search scores' }).getByRole('listitem');
    const start = await scores.last().locator('strong').innerText();
    await expect(scores.first()).toContainText(start);
    await press(page.getByLabel('Way to an answer'), 'ArrowDown');
    await expect(scores.first()).not.toContainText(start);
    await expect(page.getByRole('region', { name: 'The test' })).toHaveCount(0);
    await press(button(page, 'Hand it in for the test'));
    await page.reload();
    await expect(page.getByRole('region', { name: 'The test' })).toContainText('You handed in: ask #1.');
    await press(radios(page).first(), 'ArrowDown');
    await press(button(page, 'Hand it in for the test'));
    await expect(page.getByText('no longer a fair test')).toBeVisible();
    await expectAccessible(page);
  });
});
