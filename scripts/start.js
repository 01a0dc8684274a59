import { returnToUsersFolder, runCommand } from './command.js';
import { readSiteFlags, serveAndAnnounce } from './serve.js';
import { ensureBuilt } from './set-up.js';

await runCommand(async () => {
  returnToUsersFolder();
  const options = readSiteFlags();
  ensureBuilt();
  await serveAndAnnounce(options);
});
