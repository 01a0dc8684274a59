import type { Locator, Page } from '@playwright/test';
import type { ScriptedServer } from '../support/scripted-server';

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const node = (page: Page, id: number) => page.getByRole('treeitem', { name: new RegExp(`^#${id},`) });
export const tab = (page: Page, name: string) => page.getByRole('tab', { name });

export async function chooseServer(page: Page, { baseUrl, name }: ScriptedServer['model']) {
  await page.getByRole('radio', { name: 'Local server' }).check();
  await field(page, 'Server address').fill(baseUrl);
  await field(page, 'Model name').fill(name);
}
