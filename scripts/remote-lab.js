import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { constants, gzipSync } from 'node:zlib';

const SLICE_BYTES = 8 * 2 ** 20;

/** @typedef {{ apiKey?: string, optimizerApiKey?: string, extractorApiKey?: string, fallbackApiKey?: string, judgeApiKey?: string }} Secrets */

/** @typedef {{ endpoint?: string, optimizerEndpoint?: string, extractorEndpoint?: string, fallbackEndpoint?: string, judgeEndpoint?: string, concurrency?: number }} Changes */

/** @typedef {{ id: string, secrets: Secrets, changes?: Changes }} Resumption */

/** @typedef {{ id: string, warnings: string[] }} Imported */

/** @typedef {import('../src/experiments/report').Report} Report */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {'running' | 'paused' | 'finished' | 'stopped' | 'failed'} status
 * @property {string} [reason]
 * @property {boolean} [reconnecting]
 * @property {string} task
 * @property {string} progress
 * @property {string[]} operators
 * @property {number} candidates
 * @property {{ code: string, validation?: number, test?: number }} [best]
 * @property {import('../src/core/summary/summary').Summary['test']} [test]
 * @property {{ calls: number, tokens: number }} spent
 * @property {{ calls: number, tokens: number }} [reused]
 */

/**
 * The page's `window.lab`, for use from Node. A rejection carries the page's own message.
 * @param {import('@playwright/test').Page} page
 */
export function remoteLab(page) {
  /**
   * @param {string} method
   * @param {unknown[]} args
   */
  async function call(method, ...args) {
    const { value, message } = await page.evaluate(
      async ({ method, args }) => {
        /** @param {unknown} value @returns {unknown} */
        const withFiles = (value) => {
          const { sentBytes, name, testFile } = Object(value);
          if (sentBytes)
            return new File([Uint8Array.from(atob(sentBytes), (byte) => byte.charCodeAt(0))], name);
          return testFile ? { ...Object(value), testFile: withFiles(testFile) } : value;
        };
        try {
          return { value: await Object(Reflect.get(window, 'lab'))[method](...args.map(withFiles)) };
        } catch (error) {
          return { message: error instanceof Error ? error.message : String(error) };
        }
      },
      { method, args },
    );
    if (message !== undefined) throw new Error(message);
    return value;
  }

  return {
    /** @type {(settings: unknown) => Promise<{ text: string, settings: import('../src/core/settings/settings').RunSettings }>} */
    plan: (settings) => call('plan', settings),
    /** @type {(settings: unknown) => Promise<Summary>} */
    search: (settings) => call('search', settings),
    /** @type {(id: string, changes: object) => Promise<Summary>} */
    retest: (id, changes) => call('retest', id, changes),
    /** @type {(id: string, changes: object) => Promise<Summary>} */
    searchOn: (id, changes) => call('searchOn', id, changes),
    /** @type {(first: string, second: string) => Promise<import('../src/core/results/between-runs').Apart | null>} */
    compare: (first, second) => call('compare', first, second),
    /** @type {(path: string) => Promise<Summary>} */
    importRun: (path) => call('importRun', fileAt(path)),
    /** @type {(path: string, options?: { testFile?: string }) => Promise<Imported>} Both files are given by their paths. */
    importDataset: (path, { testFile, ...options } = {}) =>
      call('importDataset', fileAt(path), { ...options, ...(testFile && { testFile: fileAt(testFile) }) }),
    /** @type {(task: string, path: string) => Promise<Imported>} */
    importTest: (task, path) => call('importTest', task, fileAt(path)),
    /** @type {(id: string, secrets: Secrets, changes?: Changes) => Promise<Summary>} */
    resume: (id, secrets, changes) => call('resume', id, secrets, changes),
    /** @type {(id: string) => Promise<unknown>} */
    pause: (id) => call('pause', id),
    /** @type {() => Promise<Summary[]>} */
    runs: () => call('runs'),
    /** @type {(id: string) => Promise<Buffer>} Always gzipped. */
    exportRun: (id) => exportRun(page, id),
    /** @type {(spec: unknown) => Promise<Report>} */
    planExperiment: (spec) => call('planExperiment', spec),
    /** @type {(id: string) => Promise<Report>} */
    resumeExperiment: (id) => call('resumeExperiment', id),
    /** @type {(id: string) => Promise<Report>} */
    pauseExperiment: (id) => call('pauseExperiment', id),
    /** @type {(id: string) => Promise<Report>} */
    readExperiment: (id) => call('readExperiment', id),
    /** @type {(id: string, format: string, options?: { layout?: string }) => Promise<string>} */
    exportExperiment: (id, format, options) => call('exportExperiment', id, format, options),
    /** @type {(id: string, candidate?: number, options?: { format?: string }) => Promise<string>} */
    exportWorkflow: (id, candidate, options) => call('exportWorkflow', id, candidate, options),
  };
}

/** In the form that crosses to the page. @param {string} path */
function fileAt(path) {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new Error(`There is no file at ${resolve(path)}.`);
  if (statSync(path).size === 0) throw new Error(`${path} is empty.`);
  return { name: basename(path), sentBytes: readFileSync(path, 'base64') };
}

/**
 * @param {import('@playwright/test').Page} page
 * @param {string} id
 */
async function exportRun(page, id) {
  /** @type {import('@playwright/test').JSHandle<Blob>} */
  const file = await page.evaluateHandle((id) => Reflect.get(window, 'lab').exportRun(id), id);
  const size = await file.evaluate((blob) => blob.size);
  const slices = [];
  // In slices, because a long run's file is more than one message to the browser can carry.
  for (let start = 0; start < size; start += SLICE_BYTES) {
    const dataUrl = await file.evaluate(
      (blob, [from, to]) =>
        new Promise((resolve, reject) => {
          const reader = new FileReader();
          reader.onload = () => resolve(reader.result);
          reader.onerror = () => reject(reader.error);
          reader.readAsDataURL(blob.slice(from, to));
        }),
      [start, start + SLICE_BYTES],
    );
    slices.push(Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'));
  }
  await file.dispose();
  const bytes = Buffer.concat(slices);
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) return bytes;
  // The lab left it plain because, packed in full, it would be refused as a small file that unpacks to a huge one.
  return gzipSync(bytes, { strategy: constants.Z_HUFFMAN_ONLY });
}
