import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { dataFile, ensureData } from '../support/data-folder';
import { fileHost, sends, TEXT } from './file-host';

let folder: string;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'a2flow-data-'));
  vi.stubEnv('A2FLOW_DATA', undefined);
});

afterEach(async () => {
  vi.unstubAllEnvs();
  await rm(folder, { recursive: true });
});

it('downloads a verified copy into the cache, once', async () => {
  const { file, requested } = await fileHost({ '/pinned': sends('wrong'), '/one': sends(TEXT) });
  expect([await ensureData(folder, [file]), await ensureData(folder, [file])]).toEqual([folder, folder]);
  expect(await readFile(join(folder, file.file), 'utf8')).toBe(TEXT);
  expect(requested).toEqual(['/pinned', '/one']);
});

it('lets tests skip when a file cannot be had', async () => {
  expect(await ensureData(folder, [(await fileHost({})).file])).toBeUndefined();
  expect(dataFile('no/such.jsonl')).toBeUndefined();
});

it('allows no skip when A2FLOW_DATA is set', async () => {
  vi.stubEnv('A2FLOW_DATA', folder);
  expect(() => dataFile('no/such.jsonl')).toThrow(/is missing/);
  await expect(ensureData()).rejects.toThrow(/gsm8k_validate\.jsonl is missing/);
});
