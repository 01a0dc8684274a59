import { statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { describeRun, followRun } from '../headless/follow-run.js';
import { brokenGates, minScoreFrom } from '../headless/gates.js';
import { checkSources, ownJob } from '../headless/own-job.js';
import { endpointIn, isExperiment, readSettings } from '../headless/read-settings.js';
import { formatOf, runExperiment } from '../headless/run-experiment.js';
import { writeExperiment } from '../headless/write-experiment.js';
import { portFrom, readFlags, returnToUsersFolder, runCommand } from '../project/command.js';
import { ensureBuilt } from '../project/set-up.js';
import { remoteLab } from '../remote-lab.js';

const USAGE = `Usage: npm run search -- settings.json [flags]
       npm run search -- experiment.json [flags]
       npm run search -- --resume ID [flags]

Runs a search in the real page, in a headless browser, and writes its run file.
Given an experiment, runs what is left of it and prints its table. Its runs, winners and figures go to a folder beside --out.

  --out FILE     The run file; <id>.a2flow.json.gz by default. For an experiment, the table: .md, .csv or .tex.
  --dry-run      Print the plan and its cost, and call no model.
  --table FILE   Your own rows, as the task. The settings file may hold the options of the import under "import".
  --test-table FILE  Your own test rows. With --from and no --table, they replace that run's test.
  --from FILE    A run file. Searches on from its winner, with whatever the settings file changes.
  --retest       With --from: only tests its winner again.
  --json         Print the summary as JSON.
  --min-score X  Exit with 3 if the test score is below X, from 0 to 1.
  --no-regression  Exit with 3 if the winner is clearly behind your prompt, or the winner of --from.
  --data DIR     A folder of data sets, tried before any download.
  --models DIR   A folder of model weights, served at ./models/.
  --profile DIR  Where the browser keeps runs and stored replies; .cache/profile by default.
  --port N       4281 by default. What the profile holds is found again only on the same port.
  --resume ID    Continue a run that the profile holds, with the settings that it began with.
  --endpoint URL With --resume: the server's address from now on. An imported run needs it, or a settings file.
  --concurrency N  With --resume: how many calls at once from now on.

A2FLOW_API_KEY gives the model's API key. Ctrl-C pauses the run and still writes the file.`;

await runCommand(async () => {
  returnToUsersFolder();
  const names = /** @type {const} */ ([
    'out',
    'data',
    'models',
    'profile',
    'port',
    'resume',
    'endpoint',
    'concurrency',
    'table',
    'test-table',
    'from',
    'min-score',
  ]);
  const { flags, positionals, on } = readFlags(names, USAGE, 1, [
    'dry-run',
    'retest',
    'json',
    'no-regression',
  ]);
  const { out, resume, data, models, profile } = flags;
  const port = flags.port ? portFrom(flags.port) : undefined;
  const dryRun = on.has('dry-run');
  const job = jobFor(positionals[0], flags);
  if (dryRun && resume) throw new Error('--dry-run shows the plan of a new run. Leave out --resume.');
  const sources = { ...flags, retest: on.has('retest') };
  const gates = { minScore: minScoreFrom(flags['min-score']), noRegression: on.has('no-regression') };
  checkSources(sources);
  if ((flags.table ?? flags.from) && 'experiment' in job)
    throw new Error('--table and --from start a new run, from a settings file.');
  if ('experiment' in job && (on.has('json') || gates.noRegression || gates.minScore !== undefined))
    throw new Error('--json, --min-score and --no-regression are for one run, not an experiment.');
  if (dryRun && flags.from) throw new Error('--dry-run shows the plan of a run with no --from.');
  if (out) checkOut(out);
  if (out && 'experiment' in job) formatOf(out);

  ensureBuilt();
  // Only now, because a fresh clone had no Playwright a moment ago.
  const { openLab } = await import('../open-lab.js');
  const { page, close } = await openLab({ data, models, profile, port });
  try {
    const lab = remoteLab(page);
    const pause = pauseOnSignal();
    if ('experiment' in job)
      await runExperiment(lab, job.experiment, {
        out,
        dryRun,
        pause,
        writeAll: (report, folder) => writeExperiment(page, report, folder),
      }).then(exitWith);
    else {
      const run = 'settings' in job ? await ownJob(lab, job.settings, sources) : job;
      if (dryRun && 'settings' in run) console.log((await lab.plan(run.settings)).text);
      else process.exitCode = await search(lab, run, { out, pause, json: on.has('json'), gates });
    }
  } finally {
    await close();
  }
});

/** @param {boolean} finished */
function exitWith(finished) {
  process.exitCode = finished ? 0 : 1;
}

/**
 * Gives the exit code.
 * @param {ReturnType<typeof remoteLab>} lab
 * @param {Parameters<typeof followRun>[1] & { earlier?: string }} job
 * @param {{ out?: string, pause: AbortSignal, json: boolean, gates: import('../headless/gates.js').Gates }} options
 */
async function search(lab, job, { out, pause, json, gates }) {
  const summary = await followRun(lab, job, { pause, onProgress: console.error });
  const say = json ? console.error : console.log;
  const finished = summary.status === 'finished';
  const against = job.earlier ? await lab.compare(job.earlier, summary.id) : null;
  const failures = finished ? brokenGates(summary, against, gates) : [];
  say(describeRun(summary));
  const file = resolve(out ?? `${summary.id}.a2flow.json.gz`);
  writeFileSync(file, await lab.exportRun(summary.id));
  say(`Wrote ${file}`);
  if (summary.status === 'paused') say(`To continue, add --resume ${summary.id} to the same command.`);
  if (json) console.log(JSON.stringify({ ...summary, against, failures, file }, null, 2));
  for (const failure of failures) console.error(failure);
  return !finished ? 1 : failures[0] ? 3 : 0;
}

/**
 * @param {string | undefined} settingsFile
 * @param {{ resume?: string, endpoint?: string, concurrency?: string }} flags
 * @returns {{ experiment: object } | { settings: Record<string, unknown> } | import('../remote-lab.js').Resumption}
 */
function jobFor(settingsFile, { resume: id, endpoint, concurrency }) {
  if (!id && (endpoint ?? concurrency))
    throw new Error(
      '--endpoint and --concurrency go with --resume. For a new run, put them in the settings file.',
    );
  if (concurrency && !/^\d+$/.test(concurrency))
    throw new Error(`--concurrency must be a whole number, not "${concurrency}".`);
  const apiKey = process.env.A2FLOW_API_KEY || undefined;
  const settings = settingsFile ? readSettings(settingsFile, apiKey) : undefined;
  if (settings && isExperiment(settings)) {
    if (id) throw new Error('An experiment continues by itself where it stopped. Leave out --resume.');
    return { experiment: settings };
  }
  if (id) {
    // A stored run holds no keys, so those in the settings file are needed again, each with the endpoint that it is for.
    const [model, optimizer, extractor, fallback, judge] = [
      'model',
      'optimizer',
      'extractor',
      'fallback',
      'judge',
    ].map((role) => Object(settings?.[role]));
    return {
      id,
      secrets: {
        apiKey: model.apiKey ?? apiKey,
        optimizerApiKey: optimizer.apiKey,
        extractorApiKey: extractor.apiKey,
        fallbackApiKey: fallback.apiKey,
        judgeApiKey: judge.apiKey,
      },
      changes: {
        endpoint: endpoint ?? endpointIn(model),
        optimizerEndpoint:
          endpoint && endpointIn(optimizer) === endpointIn(model) ? undefined : endpointIn(optimizer),
        extractorEndpoint:
          endpoint && endpointIn(extractor) === endpointIn(model) ? undefined : endpointIn(extractor),
        fallbackEndpoint:
          endpoint && endpointIn(fallback) === endpointIn(model) ? undefined : endpointIn(fallback),
        judgeEndpoint: endpoint && endpointIn(judge) === endpointIn(model) ? undefined : endpointIn(judge),
        concurrency: concurrency ? Number(concurrency) : undefined,
      },
    };
  }
  if (settings) return { settings };
  throw new Error(`Name a settings file, an experiment file, or a run to resume.\n\n${USAGE}`);
}

/**
 * Finds a bad path now, not after hours of searching.
 * @param {string} out
 */
function checkOut(out) {
  /** @param {string} path */
  const isFolder = (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (isFolder(out) || !isFolder(dirname(out))) {
    throw new Error(`--out must name a file in a folder that exists, not ${resolve(out)}.`);
  }
}

function pauseOnSignal() {
  const pause = new AbortController();
  let firstMs = 0;
  function onSignal() {
    // npm passes Ctrl-C on, so one press arrives twice.
    if (pause.signal.aborted && Date.now() - firstMs > 1000) process.exit(130);
    if (pause.signal.aborted) return;
    firstMs = Date.now();
    console.error('Pausing. Press Ctrl-C again to quit without the run file.');
    pause.abort();
  }
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  return pause.signal;
}
