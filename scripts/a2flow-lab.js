#!/usr/bin/env node
import { runCommand } from './command.js';
import { readSiteFlags, serveAndAnnounce } from './serve.js';

await runCommand(() => serveAndAnnounce(readSiteFlags()));
