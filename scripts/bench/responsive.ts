import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { z } from 'zod';
import { writeRunFile } from '../../src/storage/run-file';
import { syntheticRun } from '../../tests/ui/synthetic-run';
import { openLab } from '../open-lab.js';
import { whole, type Benchmark } from './benchmark';

const CANDIDATES = 200;
const LIMIT_MS = 100;
const SETTLE_MS = 700;
const OPENING_MS = 300_000;

/** Chromium's trace, in microseconds. `tdur` is the time on the processor. */
const traceSchema = z.object({
  traceEvents: z.array(
    z.object({
      name: z.string(),
      pid: z.number(),
      tid: z.number().optional(),
      dur: z.number().default(0),
      tdur: z.number().default(0),
      args: z.object({ name: z.unknown().optional() }).optional(),
    }),
  ),
});

/** The longest task on the page's main thread. On a busy machine the clock also counts its wait for a core. */
async function longestTask(page: Page, act: () => Promise<unknown>): Promise<{ ms: number; cpuMs: number }> {
  const browser = page.context().browser();
  await browser?.startTracing(page, {
    categories: ['-*', 'disabled-by-default-devtools.timeline', '__metadata'],
  });
  await act();
  await page.waitForTimeout(SETTLE_MS);
  const { traceEvents } = traceSchema.parse(JSON.parse(String(await browser?.stopTracing())));
  const mains = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === 'RunTask' && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) throw new Error('The trace holds no task of the page, so nothing was measured.');
  const most = (field: 'dur' | 'tdur'): number =>
    tasks.reduce((top, task) => Math.max(top, task[field]), 0) / 1000;
  return { ms: most('dur'), cpuMs: most('tdur') };
}

/** By CSS, since Playwright's search by role would itself be a long task of the page. */
function actionsOn(page: Page, id: string): Record<string, () => Promise<unknown>> {
  const click = (selector: string): Promise<void> => page.locator(selector).first().click();
  const repeat = async (selector: string, keys: string[]): Promise<void> => {
    await page.locator(selector).focus();
    for (const key of keys) await page.keyboard.press(key, { delay: 150 });
  };
  const openAndClose = async (selector: string, content: string): Promise<void> => {
    await click(selector);
    await page.locator(`dialog ${content}`).first().waitFor();
    await page.keyboard.press('Escape');
  };
  return {
    'open the run': async () => {
      await page.evaluate((hash) => void (location.hash = hash), `#/runs/${id}`);
      await page.locator('.verdict').waitFor({ timeout: OPENING_MS });
    },
    'plot every candidate': () => click('[aria-label="Scores from"] button:last-child'),
    'draw the tree': async () => {
      await click('#tab-Search');
      await page
        .locator('[role=treeitem]')
        .nth(CANDIDATES - 1)
        .waitFor();
    },
    'walk the tree': () =>
      repeat('[role=treeitem][aria-selected=true]', ['Home', 'ArrowDown', 'ArrowDown', 'End']),
    'open a trace': () => openAndClose('[role=toolbar] button', 'pre'),
    'compare two': () => openAndClose('.detail button:text-is("Compare")', 'select'),
    zoom: () => click('[aria-label="Zoom out"]'),
    scrub: () => repeat('[type=range]', ['PageDown', 'ArrowLeft', 'Home', 'End', 'PageDown']),
    play: async () => {
      await click('button.play');
      await page.waitForTimeout(4000);
    },
    'show the table': () => click('[aria-label="Table: Search tree"]'),
    'draw the funnel': async () => {
      await click('#tab-Operators');
      await page.locator('[data-key="merge/0"]').waitFor();
    },
    'follow a lineage': () => repeat('[data-key="merge/0"]', ['ArrowLeft', 'ArrowLeft']),
  };
}

export const responsive: Benchmark = async ({ size = 1000 }) => {
  const file = await writeRunFile(syntheticRun(CANDIDATES, size));
  const profile = await mkdtemp(join(tmpdir(), 'a2flow-bench-'));
  const { page, close } = await openLab({ profile, port: 0 });
  try {
    await page.setViewportSize({ width: 1366, height: 768 });
    const { id } = await page.evaluate(
      (base64) =>
        window.lab.importRun(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))])),
      Buffer.from(await file.arrayBuffer()).toString('base64'),
    );
    const lines = [
      `A synthetic run of ${CANDIDATES} candidates and ${whole(size)} problems. The longest task:`,
    ];
    let [worstMs, worstCpuMs] = [0, 0];
    for (const [name, act] of Object.entries(actionsOn(page, id))) {
      const { ms, cpuMs } = await longestTask(page, act);
      lines.push(`${name}: ${whole(ms)} ms (${whole(cpuMs)} ms on the processor)`);
      [worstMs, worstCpuMs] = [Math.max(worstMs, ms), Math.max(worstCpuMs, cpuMs)];
    }
    const judge = (ms: number): string =>
      `${whole(ms)} ms, ${ms <= LIMIT_MS ? 'within' : 'over'} ${LIMIT_MS}`;
    return [...lines, `worst by the clock: ${judge(worstMs)}; on the processor: ${judge(worstCpuMs)}`];
  } finally {
    await close();
    await rm(profile, { recursive: true, force: true });
  }
};
