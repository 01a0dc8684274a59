import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Plugins that write `third-party-licences.txt` for every package in the site. Vite's `build.license` reads only
 * the page's own bundle, and most of our libraries are in workers.
 * @returns {{ page: import('vite').Plugin, worker: () => import('vite').Plugin }}
 */
export function licenceNotices() {
  /** @type {Set<string>} */
  const folders = new Set();
  /** @param {Iterable<string>} moduleIds */
  function collect(moduleIds) {
    for (const id of moduleIds) {
      const folder = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/.][^/]*/.exec(id.replaceAll('\\', '/'))?.[0];
      if (folder) folders.add(folder);
    }
  }
  return {
    worker: () => ({
      name: 'licence-notices:worker',
      generateBundle() {
        collect(this.getModuleIds());
      },
    }),
    page: {
      name: 'licence-notices',
      generateBundle() {
        collect(this.getModuleIds());
        const notices = [...new Set([...folders].map(noticeOf))].sort();
        const source = ['This site includes the following packages.', ...notices].join(
          `\n\n${'='.repeat(80)}\n`,
        );
        this.emitFile({ type: 'asset', fileName: 'third-party-licences.txt', source: `${source}\n` });
      },
    },
  };
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
