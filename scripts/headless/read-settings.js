import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** @typedef {{ kind?: string, baseUrl?: string, url?: string, apiKey?: string }} Choice */

/**
 * Reads a settings file or an experiment file, which the page validates. `apiKey` is the key of the first model's
 * endpoint: it goes to each role that uses that endpoint and has no key of its own, and never to another provider.
 * @param {string} path
 * @param {string | undefined} apiKey
 * @returns {Record<string, unknown>}
 */
export function readSettings(path, apiKey) {
  const settings = parse(path);
  /** @type {Choice | undefined} */
  const model = settings.model ?? settings.models?.[0];
  if (!apiKey || !model || model.kind === 'webllm' || model.kind === 'wllama') return settings;
  for (const choice of [model, settings.optimizer, settings.extractor, settings.fallback, settings.judge]) {
    if (choice?.kind && choice.kind === model.kind && choice.baseUrl === model.baseUrl)
      choice.apiKey ||= apiKey;
  }
  return settings;
}

/** As `lab.resume` takes it. @param {Choice} choice */
export function endpointIn({ kind, baseUrl, url }) {
  return kind === 'webllm' || kind === 'wllama' ? url : (baseUrl ?? kind);
}

/** @param {Record<string, unknown>} file */
export function isExperiment(file) {
  return ['methods', 'tasks', 'models'].some((name) => name in file);
}

/** @param {string} path */
function parse(path) {
  let settings;
  try {
    settings = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw new Error(`Cannot read a settings file at ${resolve(path)}.`);
    // The parser's own message can quote the file, and with it a key.
    const where = /at position \d+/.exec(error.message)?.[0];
    throw new Error(`${path} is not valid JSON${where ? ` ${where}` : ''}.`);
  }
  if (settings === null || typeof settings !== 'object' || Array.isArray(settings)) {
    throw new Error(`${path} must hold one JSON object, such as {"task": "gsm8k", "model": {…}}.`);
  }
  return settings;
}
