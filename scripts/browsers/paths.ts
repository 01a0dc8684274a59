import assert from 'node:assert/strict';
import type { Summary } from '../../src/core/summary/summary';
import { SOLVE } from '../../src/core/workflow/operator';
import { CONTENTS } from '../../src/ui/state/lesson-contents';
import type { ScriptedServer } from '../../tests/support/scripted-server';
import type { Visit } from './visit';

export interface Stage {
  visit: Visit;
  /** A scripted model, which knows the starter task. */
  server: ScriptedServer;
  /** The right answer to MBPP's first validation problem, and its function's name. */
  program: { answer: string; name: string };
  stopSite: () => Promise<void>;
}

const SMALL = {
  task: 'starter',
  rounds: 2,
  validationSize: 4,
  confirmSize: 0,
  testSize: 4,
  cases: 1,
  paths: 1,
  nearness: 'words',
};
const ON_DEVICE = {
  ...{ ...SMALL, rounds: 1, validationSize: 2, testSize: 1, replyTokens: 24 },
  model: { kind: 'wllama', name: 'tiny', url: './models/tiny.gguf', contextTokens: 8192 },
  proposer: 'random',
  operators: [{ name: 'Rework', code: SOLVE.code }],
};

async function search(visit: Visit, settings: object): Promise<Summary> {
  const summary = await visit.ask<Summary>('lab.search(given)', settings);
  assert.equal(summary.status, 'finished', summary.reason);
  assert.ok(summary.spent.generatedTokens > 0, 'The model wrote nothing.');
  return summary;
}

async function lessons({ visit }: Stage): Promise<void> {
  await visit.open('#/learn');
  await visit.sees('Was it really better?');
  await visit.press('Step');
  await visit.sees('Scoring #0');
  await visit.press('About this run');
  await visit.sees('It is a real run');
  await visit.back();
  await visit.until('!document.querySelector("dialog")');
  await visit.press('Take the six lessons');
  for (const { slug, title } of CONTENTS) {
    await visit.until('document.querySelector("h1")?.innerText.includes(given)', title);
    for (const step of ['Reveal', 'Explain']) {
      await visit.press(step);
      await visit.until(
        'document.querySelector("[aria-current=step]")?.textContent === given',
        step.toLowerCase(),
      );
    }
    await visit.press(slug === CONTENTS.at(-1)?.slug ? 'Beat the search' : 'Next');
  }
  await visit.press('Second try');
  await visit.press('Hand it in for the test');
  await visit.sees('You handed in: ask #0, and where');
}

async function python({ visit, server, program }: Stage): Promise<void> {
  await visit.open('#/runs');
  // It scores only if the browser refuses it both the mock server and the page's storage.
  const probing = `${program.answer}
def probed(f):
  import js
  request = js.XMLHttpRequest.new()
  for attempt in [
    lambda: (request.open("GET", "${server.model.baseUrl}", False), request.send()),
    lambda: js.indexedDB.open("a2flow-lab"),
  ]:
    try: attempt()
    except Exception: continue
    return None
  return f
${program.name} = probed(${program.name})`;
  const outputs = [probing, 'def nothing(): pass'].map((output) => ({
    split: 'validation',
    index: 0,
    output,
  }));
  assert.deepEqual(await visit.ask('lab.score("mbpp", given)', outputs), [1, 0]);
  await search(visit, { task: 'mbpp', method: 'cot', testOnly: true, testSize: 2, model: server.model });
}

/** In this order, in one profile: the last needs what the others have stored. */
export const PATHS: Record<string, (stage: Stage) => Promise<void>> = {
  'the recording, the lessons and the exercises': lessons,

  async 'a search on a local server, with a reload in the middle'({ visit, server }) {
    const settings = new URLSearchParams(Object.entries(SMALL).map(([name, value]) => [name, String(value)]));
    await visit.open(`#/lab?${settings}&server=${server.model.baseUrl}&model=${server.model.name}`);
    await visit.press('Choose this model');
    const enough = server.answered.length + 30;
    let release = (): void => undefined;
    const released = new Promise<undefined>((resolve) => (release = () => resolve(undefined)));
    server.intercept = () => (server.answered.length < enough ? undefined : released);
    try {
      await visit.press('Start');
      await visit.sees('Ways to one answer');
      await visit.reload();
      await visit.sees('The page was closed');
    } finally {
      release();
    }
    await visit.press('Resume');
    await visit.sees('On 4 unseen problems');
  },

  'a Python task': python,

  async 'a search in wllama'({ visit }) {
    await visit.open('#/runs');
    await search(visit, ON_DEVICE);
  },

  async 'all of these but the server, after a start with the site stopped'(stage) {
    await stage.visit.open('#/runs');
    await stage.visit.until('navigator.serviceWorker.controller');
    await stage.stopSite();
    await stage.visit.reload();
    if (await stage.visit.ask('"FileSystemWritableFileStream" in window')) {
      // Another split, so that stored replies cannot answer in the model's place.
      await search(stage.visit, { ...ON_DEVICE, splitSeed: 7 });
    } else
      console.log('  – wllama is left out of the next: this browser has no file system to keep a model in');
    await python(stage);
    await lessons(stage);
  },
};
