import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from './temp-folder.js';

const RUNNERS = {
  vitest: ['vitest', 'node_modules/vitest/vitest.mjs', 'run'],
  playwright: ['@playwright/test', 'node_modules/@playwright/test/cli.js', 'test'],
};

test.each(Object.entries(RUNNERS))('a skipped test fails a %s run', (name, [library, program, verb]) => {
  function run(kind) {
    const cwd = tempFolder({
      'a.test.mjs': `import { test } from '${library}'; test('one', () => {}); ${kind}('two', () => {});`,
    });
    symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
    const reporter = `--reporter=${resolve(`scripts/no-skips-${name}.js`)}`;
    return spawnSync(process.execPath, [resolve(program), verb, reporter], { cwd, encoding: 'utf8' });
  }
  expect(run('test').status).toBe(0);
  expect(run('test.skip')).toMatchObject({ status: 1, stderr: expect.stringMatching(/Skipped.*two/) });
});
