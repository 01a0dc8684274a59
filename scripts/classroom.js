import { readFlags, returnToUsersFolder, runCommand } from './command.js';
import { DIST_DIR, PROJECT_DIR } from './project.js';
import { ensureBuilt } from './set-up.js';

const USAGE = `Usage: npm run classroom -- --out DIR [--tasks LIST] [--model LIST] [--data DIR]

Writes the site, with data sets and models, to a folder for any static server or a USB stick.

  --out DIR     A new or empty folder, or an earlier pack.
  --tasks LIST  Task ids, with commas between; gsm8k by default. Also "redistributable", "all" or "none".
  --model LIST  A .gguf file, the address of one, or a WebLLM model id. With commas between, several.
  --data DIR    A folder of data sets, tried before any download.`;

await runCommand(async () => {
  returnToUsersFolder();
  const { flags } = readFlags(['out', 'tasks', 'model', 'data'], USAGE);
  if (!flags.out) throw new Error(`Say where to write the pack, with --out.\n\n${USAGE}`);
  /** @param {string} text */
  const listOf = (text) => [...new Set(text.split(',').flatMap((entry) => entry.trim() || []))];

  ensureBuilt();
  // It shares the page's catalogue and checksums, which are TypeScript, and Node cannot load that by itself.
  const { createServer } = await import('vite');
  const vite = await createServer({
    root: PROJECT_DIR,
    configFile: false,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const { writePack } = await vite.ssrLoadModule('/scripts/pack/write-pack.ts');
    await writePack({
      site: DIST_DIR,
      out: flags.out,
      tasks: listOf(flags.tasks ?? 'gsm8k'),
      models: listOf(flags.model ?? ''),
      data: flags.data,
      say: console.error,
    });
    console.log(`The pack is in ${flags.out}. Its README.txt says how to use it.`);
  } finally {
    await vite.close();
  }
});
