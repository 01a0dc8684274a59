import { soak } from '../../scripts/soak/soak';
import { expect, openLab, test } from './fixtures';

const SMALL = { task: 'starter', rounds: 1, validationSize: 4, testSize: 2, cases: 2, paths: 1 };

test('a short soak ends every run as an undisturbed one', async ({ browser }) => {
  const done = await soak(browser, { count: 6, seed: 1, root: process.env.A2FLOW_DIST, say: console.log });
  expect(new Set(done.map(({ kind }) => kind))).toEqual(new Set(['reload', 'search', 'sandbox']));
  expect(new Set(done.map(({ phase }) => phase))).toEqual(new Set(['extraction', 'search', 'test']));
});

test('a second tab watches a run, and can take it over when the first closes', async ({
  page,
  context,
  labUrl,
  server,
}) => {
  server.holdAfter = 5;
  await openLab(page, labUrl);
  await page.evaluate((given) => void window.lab.search(given), { ...SMALL, model: server.model });
  await expect.poll(() => page.evaluate(async () => (await window.lab.runs())[0]?.spent.calls)).toBe(5);
  const id = await page.evaluate(async () => (await window.lab.runs())[0]!.id);

  const second = await context.newPage();
  await openLab(second, `${labUrl}#/runs/${id}`);
  await expect(second.getByText('Another tab is running this')).toBeVisible();
  await expect(second.getByRole('button', { name: /^(Pause|Resume|Stop)$/ })).toHaveCount(0);
  await expect(second.evaluate((run) => window.lab.resume(run), id)).rejects.toThrow('another tab');

  await page.close();
  await expect(second.getByText(/^The page was closed/).first()).toBeVisible();
  server.holdAfter = Infinity;
  await second.getByRole('button', { name: 'Resume' }).click();
  await expect(second.getByText('Finished', { exact: true })).toBeVisible();
  const { spent } = await second.evaluate(async () => (await window.lab.runs())[0]!);
  expect(server.answered).toHaveLength(spent.calls);
});
