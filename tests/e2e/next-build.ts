import { cp, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** A copy of a build in which every script has a new name, and the page a new revision and a `data-next`. */
export async function nextBuild(from: string, to: string): Promise<void> {
  await cp(from, to, { recursive: true });
  const scripts = (await readdir(join(to, 'assets'))).filter((name) => name.endsWith('.js'));
  // Of the same length, so that the listed sizes hold.
  const renamed = (name: string) => `${name.slice(0, -4)}${name.at(-4) === '0' ? '1' : '0'}.js`;
  const anyScript = new RegExp(scripts.map((name) => name.replaceAll('.', '\\.')).join('|'), 'g');
  const list = JSON.parse(await readFile(join(to, 'site-files.json'), 'utf8'));
  const { revision } = list.find(({ url }) => url === 'index.html');

  const mentioning = ['index.html', 'service-worker.js', 'site-files.json'];
  for (const path of [...mentioning, ...scripts.map((name) => `assets/${name}`)]) {
    const text = (await readFile(join(to, path), 'utf8'))
      .replace(anyScript, renamed)
      .replace(revision, 'next');
    await writeFile(join(to, path), path === 'index.html' ? text.replace('<html', '<html data-next') : text);
  }
  for (const name of scripts) await rename(join(to, 'assets', name), join(to, 'assets', renamed(name)));
}
