import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import type { Settings } from '../../src/core/run/settings';
import { sum } from '../../src/core/run/statistics';
import type { Summary } from '../../src/core/run/summary';
import { allOf, splitsOf } from '../../tests/support/problems';
import { scriptFor } from '../../tests/support/scripted-model';
import { scriptedServer } from '../../tests/support/scripted-server';
import { openLab } from '../open-lab.js';
import { percent, whole, type Benchmark } from './benchmark';

const LATENCY_MS = 100;
const SLOTS = 6;

interface Rig {
  page: Page;
  /** When the scripted server sent each reply. */
  repliesAtMs: number[];
  search(settings: Partial<Settings>): Promise<{ summary: Summary; ms: number }>;
}

/** The real page in an empty profile, against the scripted model on loopback. */
async function withRig<T>(latencyMs: number, measure: (rig: Rig) => Promise<T>): Promise<T> {
  const script = scriptFor(allOf(await splitsOf('starter')));
  const repliesAtMs: number[] = [];
  const server = await scriptedServer((request) => {
    repliesAtMs.push(performance.now());
    return script(request);
  });
  server.latencyMs = latencyMs;
  const profile = await mkdtemp(join(tmpdir(), 'a2flow-bench-'));
  const { page, close } = await openLab({ profile, port: 0 });
  async function search(settings: Partial<Settings>): ReturnType<Rig['search']> {
    const startMs = performance.now();
    const summary = await page.evaluate((all) => window.lab.search(all), {
      task: 'starter',
      model: server.model,
      ...settings,
    });
    if (summary.status !== 'finished')
      throw new Error(`The run ended as ${summary.status}: ${summary.reason}`);
    return { summary, ms: performance.now() - startMs };
  }
  try {
    return await measure({ page, repliesAtMs, search });
  } finally {
    await Promise.all([close(), server.close()]);
    await rm(profile, { recursive: true, force: true });
  }
}

export const firstLoad: Benchmark = () =>
  withRig(0, async ({ page }) => {
    const scripts = new Set<string>();
    page.context().on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
    await page.reload({ waitUntil: 'networkidle' });
    const sizes = await Promise.all(
      [...scripts].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
    );
    return [`${whole(sum(sizes) / 1000)} kB of gzipped JavaScript in ${scripts.size} file(s)`];
  });

export const slots: Benchmark = () =>
  withRig(LATENCY_MS, async ({ search, repliesAtMs }) => {
    const { summary } = await search({ preset: 'standard', concurrency: SLOTS, rounds: 12, testSize: 50 });
    // Extraction is left out: its later stages wait for one another by design.
    const evaluating = repliesAtMs.slice(64 + 12 + 1 + 18 + 1);
    const spanMs = (evaluating.at(-1) ?? 0) - (evaluating[0] ?? 0) + LATENCY_MS;
    const busy = (evaluating.length * LATENCY_MS) / (SLOTS * spanMs);
    return [
      `${SLOTS} slots were busy for ${percent(busy)} of the time from round 1 to the end (${whole(summary.spent.calls)} calls)`,
    ];
  });

export const replay: Benchmark = () =>
  withRig(0, async ({ search, repliesAtMs }) => {
    await search({ preset: 'standard' });
    const made = repliesAtMs.length;
    const { summary, ms } = await search({ preset: 'standard' });
    const { calls } = summary.spent;
    return [
      `${whole((1000 * calls) / ms)} calls a second (${whole(calls)} calls, of which ${repliesAtMs.length - made} reached the server)`,
    ];
  });

/** The resident memory of the process that holds the page and its workers. */
async function pageMegabytes(page: Page): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' })
    .trim()
    .split(/\s+/);
  return Math.max(...kilobytes.map(Number)) / 1000;
}

/** Every scripted rewrite has two steps, so nine rounds and the start make 19 calls for each problem and pass. */
function sizedFor(calls: number): Partial<Settings> {
  const passes = Math.ceil(calls / 19 / 300);
  const validationSize = Math.round(calls / 19 / passes);
  return { preset: 'paper', rounds: 9, overlap: 9, cases: 4, passes, validationSize, testSize: 10 };
}

export const scale: Benchmark = async ({ size = 100_000 }) => {
  const measure = (wanted: number) =>
    withRig(0, async ({ page, search }) => {
      const { summary, ms } = await search(sizedFor(wanted));
      const megabytes = await pageMegabytes(page);
      const address = new URL(`#/runs/${summary.id}`, page.url()).href;
      await page.goto('about:blank');
      const startMs = performance.now();
      await page.goto(address);
      await page.getByText('unseen problems').first().waitFor();
      const seconds = (performance.now() - startMs) / 1000;
      const msPerCall = ms / summary.spent.calls;
      const line = `${whole(summary.spent.calls)} calls: ${msPerCall.toFixed(2)} ms a call, ${whole(megabytes)} MB at the end, opens in ${seconds.toFixed(1)} s`;
      return { msPerCall, line };
    });
  const [small, large] = [await measure(size / 10), await measure(size)];
  return [small.line, large.line, `time per call: ${(large.msPerCall / small.msPerCall).toFixed(2)}×`];
};
