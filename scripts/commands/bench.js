import { readSettings } from '../headless/read-settings.js';
import { readFlags, returnToUsersFolder, runCommand } from '../project/command.js';
import { ensureBuilt } from '../project/set-up.js';
import { withTypeScript } from '../project/with-typescript.js';

const USAGE = `Usage: npm run bench -- [NAME…] [flags]

With no model:   load, slots, replay, simulated, draws, dspy, scale, memory, responsive
With a model:    wins, table, table-winner, recording, memory-recording, rivals, held-out, quick, reuse, edits. All but rivals go on from where the profile's runs stopped.
In the browser:  device, batching, parity. Without --settings they download the model that set-up recommends.
By default:      load, slots, replay, device, draws, simulated

  --settings FILE  The task and the real model, as for "npm run search".
  --size N         Seeds (simulated, draws, dspy), calls (scale, memory), problems (responsive, reuse, wins, table, table-winner, recording, rivals, held-out), rounds (edits)
                   or the limit on a reply (batching, parity).
  --data DIR       A folder of data sets, tried before any download.
  --models DIR     A folder of models, served at ./models/.
  --profile DIR    Where the browser keeps stored replies; .cache/profile by default.
  --port N         4281 by default.

docs/results.md says what each one measures.`;

await runCommand(async () => {
  returnToUsersFolder();
  const { flags, positionals } = readFlags(
    ['settings', 'size', 'data', 'models', 'profile', 'port'],
    USAGE,
    Infinity,
  );
  const [size, port] = [flags.size, flags.port].map((flag) => {
    if (flag !== undefined && !/^[1-9]\d*$/.test(flag))
      throw new Error(`"${flag}" is not a whole number.\n\n${USAGE}`);
    return flag === undefined ? undefined : Number(flag);
  });
  // The page checks them, as it does every search's.
  const settings = /** @type {import('../bench/benchmark').Options['settings']} */ (
    flags.settings ? readSettings(flags.settings, process.env.A2FLOW_API_KEY || undefined) : undefined
  );

  ensureBuilt();
  await withTypeScript(
    '/scripts/bench/benchmarks.ts',
    (/** @type {typeof import('../bench/benchmarks')} */ { runBenchmarks }) =>
      runBenchmarks(positionals, {
        settings,
        size,
        port,
        data: flags.data,
        models: flags.models,
        profile: flags.profile,
      }),
  );
});
