import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { exportRuntime } from './scripts/export-runtime.js';
import { offlineSite } from './scripts/offline-site.js';
import { policyInPage } from './scripts/page-policy.js';

export default defineConfig({
  base: './',
  plugins: [svelte(), exportRuntime(), offlineSite(), policyInPage()],
  worker: { format: 'es' },
  // The large chunks are the engines, which load only when chosen.
  build: { target: 'es2023', chunkSizeWarningLimit: 7000 },
  test: { include: ['tests/**/*.test.{ts,js}'], testTimeout: 60_000 },
});
