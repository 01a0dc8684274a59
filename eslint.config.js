import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbidImports = (files, folders, message, packages = []) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      { paths: packages, patterns: [{ regex: `^(\\.\\./)+(${folders.join('|')})/`, message }] },
    ],
  },
});

export default defineConfig(
  { ignores: ['dist', '.cache', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**/*.ts', 'workers/**/*.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  forbidImports(
    ['src/{tasks,models,sandbox,storage,threads}/**'],
    ['lab', 'ui'],
    'Imports point towards core: this layer may not know the lab or its screens.',
  ),
  forbidImports(
    ['src/core/**'],
    ['tasks', 'models', 'sandbox', 'storage', 'threads', 'lab', 'ui'],
    'core is the method alone: pass the dependency in.',
    ['svelte', 'idb', 'comlink'],
  ),
  {
    files: ['src/core/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'fetch', 'indexedDB', 'localStorage'] },
  },
);
