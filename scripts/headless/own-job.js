/** @typedef {import('../remote-lab.js').Summary} Summary */
/** @typedef {{ table?: string, 'test-table'?: string, from?: string }} Sources */

/**
 * Imports the tables and the run that the flags name, and gives what is then to be run.
 * @param {ReturnType<typeof import('../remote-lab.js').remoteLab>} lab
 * @param {Record<string, unknown>} file The settings, with the options of `importDataset` under `import`.
 * @param {Sources & { retest: boolean }} sources
 * @returns {Promise<{ settings: object } | { earlier: string, start(): Promise<Summary> }>}
 */
export async function ownJob(
  lab,
  { import: options, ...given },
  { table, 'test-table': testFile, from, retest },
) {
  const earlier = from === undefined ? undefined : await lab.importRun(from);
  const imported = table
    ? await lab.importDataset(table, { ...Object(options), testFile })
    : earlier && testFile
      ? await lab.importTest(earlier.task, testFile)
      : undefined;
  for (const warning of imported?.warnings ?? []) console.error(warning);
  const settings = { ...given, ...(imported && { task: imported.id }) };
  if (!earlier) return { settings };
  return { earlier: earlier.id, start: () => (retest ? lab.retest : lab.searchOn)(earlier.id, settings) };
}

/** Finds flags that do not go together before a browser is opened. @param {Sources & { retest: boolean }} sources */
export function checkSources({ table, 'test-table': testFile, from, retest }) {
  if (retest && !from)
    throw new Error('--retest needs the run file whose winner is to be tested. Give it as --from.');
  if (testFile && !table && !from)
    throw new Error('--test-table needs rows to search on. Give --table, or a run as --from.');
}
