/**
 * WebKit runs a worker's first file again when a chunk imports it, which gives the worker a second, empty self.
 * So what the chunks share is kept out of that file.
 * @returns {import('vite').Plugin}
 */
export function loneEntry() {
  return {
    name: 'lone-entry',
    // Vite overrides this among a worker's own options.
    options: (options) => ({ ...options, preserveEntrySignatures: 'strict' }),
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const imported = new Set(
        chunks.flatMap(({ imports, dynamicImports }) => [...imports, ...dynamicImports]),
      );
      const shared = chunks.find(({ isEntry, fileName }) => isEntry && imported.has(fileName));
      if (shared) this.error(`A chunk imports ${shared.fileName}, which WebKit would then run twice.`);
    },
  };
}
