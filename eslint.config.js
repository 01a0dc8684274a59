import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { folderOrder } from './scripts/build/folder-order.js';

/** Each folder may import only those before it. `.` stands for the files beside them. */
const FOLDER_ORDER = {
  src: 'core files threads tasks offline models sandbox experiments export storage lab ui .',
  'src/core':
    '. model replies settings nearness workflow log rollout extraction results search methods forecast summary',
  'src/core/methods': 'definitions .',
  'src/core/search': '. proposers measuring optimizers strategies',
  'src/core/search/optimizers': 'gepa dspy debflow mermaid breeder',
  'src/export': 'python . runtime',
  'src/files': '. tables',
  'src/lab': '. page worker',
  'src/lab/worker': '. runs experiments services',
  'src/models': '. journal engines providers pool',
  'src/models/engines': '. supervision webllm wllama choice',
  'src/models/engines/webllm': '. check loading',
  'src/models/providers': 'wire dialects .',
  'src/sandbox': 'bounds python quickjs .',
  'src/storage': 'run-file .',
  'src/tasks': 'data python scorers rows benchmarks games starter . own',
  'src/tasks/games': '. alfworld textcraft',
  'src/tasks/games/alfworld': 'games .',
  'src/tasks/own': 'scorers .',
  'src/ui':
    'wording state parts calling charts code data trace hands-on setup experiments offline runs run learn shell',
  'src/ui/learn': 'lessons scenes . beat class',
  'src/ui/run': 'operators story candidate results search .',
  'src/ui/setup': 'form model .',
};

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
  {
    files: ['tests/e2e/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'AwaitExpression > CallExpression > MemberExpression[property.name=/^(count|allTextContents|allInnerTexts|isVisible)$/]:not(CallExpression[callee.property.name=poll] *)',
          message:
            'This does not wait for the page to be drawn. Use expect.poll, or an assertion on the locator.',
        },
      ],
    },
  },
  {
    files: ['src/**'],
    plugins: { lab: { rules: { 'folder-order': folderOrder } } },
    rules: { 'lab/folder-order': ['error', FOLDER_ORDER] },
  },
  {
    files: ['src/core/**'],
    rules: {
      'no-restricted-imports': ['error', 'svelte', 'idb', 'comlink'],
      'no-restricted-globals': ['error', 'window', 'document', 'fetch', 'indexedDB', 'localStorage'],
    },
  },
);
