import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

it('docs/papers.md maps the papers to files that exist', () => {
  const root = new URL('../../../', import.meta.url);
  const files = readFileSync(new URL('docs/papers.md', root), 'utf8').match(/(?<=`)[\w/-]+\.[jt]s(?=`)/g)!;
  expect(files.length).toBeGreaterThan(30);
  expect(files.filter((file) => !existsSync(new URL(`src/core/${file}`, root)))).toEqual([]);
});
