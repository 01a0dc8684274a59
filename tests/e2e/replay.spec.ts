import { findingsOf, loadRecording } from '../support/recording';
import { scriptedServer } from '../support/scripted-server';
import { expect, exported, openLab, test } from './fixtures';

test("replays a real model's replies through the page to the same findings", async ({ page, labUrl }) => {
  const { settings, events, replay } = await loadRecording();
  const server = await scriptedServer(replay);
  const { model } = server;
  await openLab(page, labUrl);
  const summary = await page.evaluate((given) => window.lab.search(given), {
    ...settings,
    model,
    optimizer: model,
    extractor: model,
  });
  await server.close();
  expect(summary.reason).toBeUndefined();
  expect(findingsOf((await exported(page, summary.id)).events)).toEqual(findingsOf(events));
});
