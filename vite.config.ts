import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { exportRuntime } from './scripts/build/export-runtime.js';
import { loneEntry } from './scripts/build/lone-entry.js';
import { offlineSite } from './scripts/build/offline-site.js';
import { policyInPage } from './scripts/build/page-policy.js';

/** These replace browser globals or modules, or start programs, so each file gets a process of its own. */
const APART = ['tests/{models,offline,scripts}/**/*.test.{ts,js}', 'tests/core/search/strategy.test.ts'];

export default defineConfig({
  base: './',
  plugins: [svelte(), exportRuntime(), offlineSite(), policyInPage()],
  worker: { format: 'es', plugins: () => [loneEntry()] },
  // The large chunks are the engines, which load only when chosen.
  build: { target: 'es2023', chunkSizeWarningLimit: 7000, reportCompressedSize: false },
  test: {
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    setupFiles: 'tests/support/restore.ts',
    projects: [
      { extends: true, test: { name: 'apart', include: APART } },
      // Sharing a process, they load the source, QuickJS and Python once.
      {
        extends: true,
        test: { name: 'shared', include: ['tests/**/*.test.{ts,js}'], exclude: APART, isolate: false },
      },
    ],
  },
});
