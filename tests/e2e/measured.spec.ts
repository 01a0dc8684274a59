import { middling } from '../support/middling-model';
import { scriptedServer } from '../support/scripted-server';
import { expectAccessible } from './accessible';
import { expect, openLab, test } from './fixtures';
import { button } from './locators';

test('shows the halving, the free combinations and the front, from which a cheaper point is picked', async ({
  page,
  labUrl,
}, info) => {
  const server = await scriptedServer(middling);
  await openLab(page, labUrl);
  const settings = { task: 'starter', model: server.model, rounds: 2, cases: 1, paths: 1, testSize: 40 };
  const { id, front, best, candidates } = await page.evaluate((given) => window.lab.search(given), settings);
  await page.goto(`${labUrl}#/runs/${id}`);

  await page.getByRole('tab', { name: 'Search' }).click();
  const halving = page.getByRole('table', { name: 'Ways to one answer' });
  await expect(halving.getByRole('row', { name: /Answer at once \d\/8 out$/ })).toBeVisible();
  await expect(halving.getByRole('row', { name: /^#[1-9].* \d\/8 \d+\/16 \d+\/32$/ }).first()).toBeVisible();
  const dots = page.getByRole('img', { name: /combinations by score and tokens/ }).locator('circle');
  await expect.poll(() => dots.count()).toBeGreaterThan(candidates);
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath('search.png'), fullPage: true });

  await page.getByRole('tab', { name: 'Results' }).click();
  const cheaper = front.findLast((point) => point.id !== best.id && point.validation < best.validation);
  await button(page, `Pick #${cheaper.id}`).click();
  await expect(page.getByText(`You picked it over #${best.id}`).first()).toBeVisible();
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath('results.png'), fullPage: true });
  await server.close();
});
