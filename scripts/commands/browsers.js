import { readFlags, returnToUsersFolder, runCommand } from '../project/command.js';
import { ensureBuilt } from '../project/set-up.js';
import { withTypeScript } from '../project/with-typescript.js';

const USAGE = `Usage: npm run browsers -- [firefox] [webkit] [--data DIR]

Runs the lab's main paths in Firefox and in WebKit, from a classroom pack on a plain static server.
Firefox needs geckodriver on the PATH. WebKit needs WebKitWebDriver and a display, which xvfb-run gives.

  --data DIR  A folder of data sets that holds MBPP, tried before any download.`;

await runCommand(async () => {
  returnToUsersFolder();
  const { flags, positionals } = readFlags(['data'], USAGE, 2);
  ensureBuilt();
  await withTypeScript(
    '/scripts/browsers/check.ts',
    (/** @type {typeof import('../browsers/check')} */ { check }) => check(positionals, flags.data),
  );
});
