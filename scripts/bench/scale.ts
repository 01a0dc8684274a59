import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { whole, type Benchmark } from './benchmark';
import { megabytesOf } from './gauges';
import { startLongRun } from './long-run';
import { withRig, type Rig } from './rig';

const SAMPLE_MS = 2000;

async function secondsToOpen(page: Page, id: string): Promise<number> {
  const address = new URL(`#/runs/${id}`, page.url()).href;
  await page.goto('about:blank');
  const startMs = performance.now();
  await page.goto(address);
  await page.waitForFunction(() => document.body.textContent.includes('unseen problems'));
  return (performance.now() - startMs) / 1000;
}

async function measure(rig: Rig, calls: number): Promise<{ msPerCall: number; lines: string[] }> {
  const megabytes = await megabytesOf(rig.page);
  const { rollouts, ended } = await startLongRun(rig, calls);
  const samples = [megabytes()];
  while (!(await Promise.race([ended, sleep(SAMPLE_MS)]))) samples.push(megabytes());

  const { summary, ms } = await ended;
  const msPerCall = ms / summary.spent.calls;
  const seconds = await secondsToOpen(rig.page, summary.id);
  const own = samples.map((sample) => sample.own);
  const lines = [
    `${whole(summary.spent.calls)} calls, ${whole(rollouts)} rollouts: ${msPerCall.toFixed(2)} ms a call, opens in ${seconds.toFixed(1)} s`,
    `  MB: ${whole(Math.max(...own))} at most (${whole(Math.max(...samples.map(({ resident }) => resident)))} with shared code)`,
  ];
  return { msPerCall, lines };
}

export const scale: Benchmark = async ({ size = 100_000 }) => {
  const small = await withRig(0, (rig) => measure(rig, size / 10));
  const large = await withRig(0, (rig) => measure(rig, size));
  return [
    ...small.lines,
    ...large.lines,
    `time per call: ${(large.msPerCall / small.msPerCall).toFixed(2)}×`,
  ];
};
