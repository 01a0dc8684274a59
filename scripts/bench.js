import { readFlags, returnToUsersFolder, runCommand } from './command.js';
import { readSettings } from './read-settings.js';
import { ensureBuilt } from './set-up.js';
import { withTypeScript } from './with-typescript.js';

const USAGE = `Usage: npm run bench -- [NAME…] [flags]

With no model:  load, slots, replay, simulated (these four by default), scale, memory, responsive
With a model:   quick, reuse, edits, held-out

  --settings FILE  The task and the real model, as for "npm run search".
  --size N         Seeds (simulated), calls (scale, memory), problems (responsive, reuse, held-out) or rounds (edits).
  --data DIR       A folder of data sets, tried before any download.
  --profile DIR    Where the browser keeps the call journal; .cache/profile by default.
  --port N         4281 by default.

docs/performance.md says what each one measures.`;

await runCommand(async () => {
  returnToUsersFolder();
  const { flags, positionals } = readFlags(['settings', 'size', 'data', 'profile', 'port'], USAGE, Infinity);
  const [size, port] = [flags.size, flags.port].map((flag) => {
    if (flag !== undefined && !/^[1-9]\d*$/.test(flag))
      throw new Error(`"${flag}" is not a whole number.\n\n${USAGE}`);
    return flag === undefined ? undefined : Number(flag);
  });
  // The page checks them, as it does every search's.
  const settings = /** @type {import('./bench/benchmark').Options['settings']} */ (
    flags.settings ? readSettings(flags.settings, process.env.A2FLOW_API_KEY || undefined) : undefined
  );

  ensureBuilt();
  await withTypeScript(
    '/scripts/bench/benchmarks.ts',
    (/** @type {typeof import('./bench/benchmarks')} */ { runBenchmarks }) =>
      runBenchmarks(positionals, { settings, size, port, data: flags.data, profile: flags.profile }),
  );
});
