import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

async function axeOn(page: Page) {
  // Left to itself, it sends the page all of axe's source for every check.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? 'undefined' : undefined;
  return new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
}

/** Contrast is the only rule that depends on the theme. */
export async function expectAccessible(page: Page) {
  const light = await (await axeOn(page)).analyze();
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await (await axeOn(page)).withRules('color-contrast').analyze();
  await page.emulateMedia({ colorScheme: 'light' });
  const serious = [...light.violations, ...dark.violations]
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
  expect(serious).toEqual([]);
}
