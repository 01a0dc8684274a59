import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Settings } from '../../src/core/run/settings';
import { whole, type Benchmark } from './benchmark';
import { withRig, type Rig } from './rig';

const ROUNDS = 9;
const SAMPLE_MS = 2000;
const PARTS = 5;

/** Every scripted rewrite has two steps, so the rounds and the start make 19 calls for each problem and pass. */
function sizedFor(calls: number): Partial<Settings> & { passes: number; validationSize: number } {
  const passes = Math.ceil(calls / 19 / 300);
  const validationSize = Math.round(calls / 19 / passes);
  return { preset: 'paper', rounds: ROUNDS, overlap: ROUNDS, cases: 4, passes, validationSize, testSize: 10 };
}

/** An executor that answers inside the search worker. HTTP costs more than the lab does, and would hide a slowdown. */
async function inlineExecutor({ page, model }: Rig): Promise<typeof model> {
  const baseUrl = `${model.baseUrl}/inline`;
  await page.evaluate(() => window.lab.runs());
  const worker = page.workers().find((started) => started.url().includes('search'));
  if (!worker) throw new Error('The search worker did not start.');
  await worker.evaluate((inline) => {
    const network = fetch;
    self.fetch = async (url, init) => {
      if (!String(url).startsWith(inline)) return network(url, init);
      const { seed } = JSON.parse(String(init?.body)) as { seed: number };
      const working = Array.from({ length: 20 }, (_, i) => `Step ${i} comes to ${seed % (i + 97)}.`);
      const message = { role: 'assistant', content: `${working.join('\n')}\nAnswer: ${seed % 40}` };
      const usage = { prompt_tokens: 200, completion_tokens: 150 };
      return Response.json({ choices: [{ index: 0, message, finish_reason: 'stop' }], usage });
    };
  }, baseUrl);
  return { ...model, baseUrl };
}

interface Megabytes {
  /** What the process alone holds, which is near what Chromium's task manager shows. */
  own: number;
  /** With the browser's code and shared memory. */
  resident: number;
}

/** Reads the memory of the process that holds the page and its workers. Linux only. */
async function megabytesOf(page: Page): Promise<() => Megabytes> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  return () => {
    const statuses = ids
      .map((id) => `/proc/${id}/status`)
      .filter(existsSync)
      .map((path) => readFileSync(path, 'utf8'));
    if (statuses.length === 0) throw new Error('This benchmark reads memory from /proc, so it needs Linux.');
    const most = (field: RegExp) =>
      Math.max(...statuses.map((status) => Number(field.exec(status)?.[1] ?? 0) / 1000));
    return { own: most(/RssAnon:\s*(\d+)/), resident: most(/VmRSS:\s*(\d+)/) };
  };
}

/** Shows the run that has just been started, as a user would have it. */
async function watchNewestRun(page: Page): Promise<void> {
  await page.evaluate(async () => {
    let newest;
    while (!(newest = (await window.lab.runs())[0]));
    location.hash = `#/runs/${newest.id}`;
  });
}

/** The least in each part of the run, which is what garbage collection could not free. */
function floorsOf(samples: number[]): number[] {
  const size = Math.ceil(samples.length / PARTS);
  const parts = Array.from({ length: PARTS }, (_, i) => samples.slice(i * size, (i + 1) * size));
  return parts.filter((part) => part.length > 0).map((part) => Math.min(...part));
}

async function secondsToOpen(page: Page, id: string): Promise<number> {
  const address = new URL(`#/runs/${id}`, page.url()).href;
  await page.goto('about:blank');
  const startMs = performance.now();
  await page.goto(address);
  await page.waitForFunction(() => document.body.textContent.includes('unseen problems'));
  return (performance.now() - startMs) / 1000;
}

async function measure(rig: Rig, calls: number): Promise<{ msPerCall: number; lines: string[] }> {
  const sizes = sizedFor(calls);
  const model = await inlineExecutor(rig);
  const megabytes = await megabytesOf(rig.page);
  const searching = rig.search({ ...sizes, model, optimizer: rig.model, extractor: rig.model });
  await Promise.race([searching, watchNewestRun(rig.page)]);
  const samples: Megabytes[] = [];
  do samples.push(megabytes());
  while (!(await Promise.race([searching, sleep(SAMPLE_MS)])));

  const { summary, ms } = await searching;
  const rollouts = summary.candidates * sizes.validationSize * sizes.passes;
  const msPerCall = ms / summary.spent.calls;
  const seconds = await secondsToOpen(rig.page, summary.id);
  const own = samples.map((sample) => sample.own);
  const lines = [
    `${whole(summary.spent.calls)} calls, ${whole(rollouts)} rollouts: ${msPerCall.toFixed(2)} ms a call, opens in ${seconds.toFixed(1)} s`,
    `  MB: ${whole(Math.max(...own))} at most (${whole(Math.max(...samples.map(({ resident }) => resident)))} with shared code); in each fifth of the run at least ${floorsOf(own.slice(1)).map(whole).join(', ')}`,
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
