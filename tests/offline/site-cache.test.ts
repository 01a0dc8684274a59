import { afterEach, expect, test, vi } from 'vitest';
import { SiteCache } from '../../src/offline/site-cache';
import { stubCaches } from './fake-caches';

const build = (pageUrl: string, version: string) =>
  new SiteCache(pageUrl, [
    { url: 'index.html', revision: version, part: 'app', bytes: 1 },
    { url: `assets/main-${version}.js`, revision: null, part: 'app', bytes: 1 },
    { url: 'assets/python-a.wasm', revision: null, part: 'python', bytes: 1 },
  ]);

afterEach(() => vi.unstubAllGlobals());

test('an update drops its own earlier files, and nothing of a model or of another lab on the host', async () => {
  const all = stubCaches();
  vi.stubGlobal('fetch', async () => new Response('x'));
  await (await caches.open('webllm/model')).put('https://weights.test/0.bin', new Response('x'));
  const [first, neighbour] = [build('https://host.test/lab/', '1'), build('https://host.test/lab/b/', '1')];
  await Promise.all([first.keep(['app', 'python']), neighbour.keep(['app'])]);

  const next = build('https://host.test/lab/#/runs', '2');
  await next.keep(await next.partsInUse());
  expect(await first.missing(['app'])).toEqual([]);
  await next.forgetOtherBuilds();

  expect(await first.missing(['app', 'python'])).toEqual(first.filesOf(['app']));
  expect(await next.missing(['app', 'python'])).toEqual([]);
  expect(await neighbour.missing(['app'])).toEqual([]);
  expect(all.get('webllm/model')!.size).toBe(1);
});

test('does not keep a front page that a host sends in place of a missing file', async () => {
  stubCaches();
  vi.stubGlobal('fetch', async () => new Response('<html>', { headers: { 'content-type': 'text/html' } }));
  const site = build('https://host.test/', '1');
  await expect(site.keep(['app'])).rejects.toThrow('the site has no assets/main-1.js');
  expect((await site.missing(['app'])).map(({ url }) => url)).toEqual(['assets/main-1.js']);
});
