import { execFileSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../../src/core/fault';
import { plainServer } from '../../tests/e2e/plain-server';
import { allOf, splitsOf } from '../../tests/support/problems';
import { scriptFor } from '../../tests/support/scripted-model';
import { scriptedServer } from '../../tests/support/scripted-server';
import { tinyGguf } from '../../tests/support/tiny-gguf';
import { PROJECT_DIR } from '../project/project.js';
import { BROWSERS, withDriver, type Browser } from './drivers';
import { PATHS } from './paths';
import { Visit } from './visit';

/** Gives how many paths failed. */
async function checkIn(name: string, browser: Browser, pack: string): Promise<number> {
  const [first] = (await splitsOf('mbpp', join(pack, 'data'))).validation;
  const program = { answer: first?.answer ?? '', name: first?.tests?.public.entryPoint ?? '' };
  const site = await plainServer(pack);
  const server = await scriptedServer(scriptFor(allOf(await splitsOf('starter'))));
  let failed = 0;
  await withDriver(browser, async (driver) => {
    console.log(name, (await driver.getCapabilities()).getBrowserVersion());
    const stage = { visit: new Visit(driver, site.url), server, program, stopSite: site.close };
    for (const [title, follow] of Object.entries(PATHS)) {
      try {
        await follow(stage);
        console.log(`  ✓ ${title}`);
      } catch (error) {
        failed++;
        console.log(`  ✗ ${title}: ${messageOf(error)}`);
      }
    }
  }).finally(() => Promise.all([site.close(), server.close()]));
  return failed;
}

export async function check(names: string[], data?: string): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(BROWSERS, name));
  if (unknown) throw new Error(`There is no browser "${unknown}". Choose firefox or webkit.`);
  const folder = await mkdtemp(join(tmpdir(), 'a2flow-browsers-'));
  const [pack, model] = [join(folder, 'pack'), join(folder, 'tiny.gguf')];
  try {
    await writeFile(model, tinyGguf());
    const flags = ['--out', pack, '--model', model, '--tasks', 'mbpp', ...(data ? ['--data', data] : [])];
    execFileSync(process.execPath, [join(PROJECT_DIR, 'scripts/commands/classroom.js'), ...flags]);
    let failed = 0;
    for (const [name, browser] of Object.entries(BROWSERS)) {
      if (names.length === 0 || names.includes(name)) failed += await checkIn(name, browser, pack);
    }
    if (failed > 0) throw new Error(`${failed} of the paths failed.`);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
